import type { Money } from '../../core/money.js';
import type { Line } from './line.js';

/** What an order's rows in one sheet say about money. `rows` is in the order of the lines. */
export interface Amounts {
  paid?: Money;
  refunded?: Money;
  rows: { paid?: Money; refunded?: Money }[];
  /** Why no amount can be trusted. Empty when a bad cell was the reason and is already reported. */
  doubt?: string;
}

type Column = (Money | undefined)[];
interface Figures {
  total?: Money;
  rows: Column;
}

const isKnown = (amount: Money | undefined): amount is Money => amount !== undefined;
const sum = (column: Column): Money => column.reduce<Money>((total, amount) => total + (amount ?? 0), 0);
const repeats = (column: Column): boolean => column.length > 1 && column.every((amount) => amount === column[0]);
const onFirstRowOnly = (column: Column): boolean => column.length > 1 && !column.slice(1).some(isKnown);

/** Rows that differ cannot be a repeated total. Equal rows can be either, and only unit prices can tell. */
function resolveLoose(lines: Line[]): Figures | undefined {
  const rows = lines.map((line) => line.looseAmount);
  const [first] = rows;
  if (!rows.some(isKnown)) return { rows };
  if (rows.length === 1 || (onFirstRowOnly(rows) && !lines[0]?.subOrderId)) return { total: first, rows: [] };
  if (!first || !repeats(rows) || lines.some((line) => line.sharesAmount)) return { rows };
  const listed = lines.map(({ unitPrice, quantity = 1 }) => (isKnown(unitPrice) ? unitPrice * quantity : undefined));
  if (!listed.every(isKnown)) return undefined;
  if (first === sum(listed)) return { total: first, rows: [] };
  return repeats(listed) && first <= (listed[0] as Money) ? { rows } : undefined;
}

function hasRepeatedRow(lines: Line[]): boolean {
  return lines.length > 1 && new Set(lines.map((line) => JSON.stringify({ ...line, row: 0 }))).size < lines.length;
}

/** A total is taken once and rows are added up. Whatever cannot be told for certain is left unknown. */
export function amountsOf(lines: Line[]): Amounts {
  const doubt = (cause: string): Amounts => ({ rows: lines.map(() => ({})), doubt: cause });
  const stated = (pick: (line: Line) => Money | undefined): Money[] => [...new Set(lines.map(pick).filter(isKnown))];
  if (lines.some((line) => line.fault)) return doubt('');
  if (hasRepeatedRow(lines)) return doubt('has two identical rows; remove the copy, or join them with a quantity');
  const totals = stated((line) => line.orderAmount);
  const refundTotals = stated((line) => line.orderRefunded);
  if (totals.length > 1 || refundTotals.length > 1) return doubt('has different totals on its rows');

  const hasRowAmounts = lines.some((line) => isKnown(line.amount));
  const figures = hasRowAmounts ? { rows: lines.map((line) => line.amount) } : resolveLoose(lines);
  if (!figures && totals.length === 0)
    return doubt(
      "has one amount on every row, which may be each row's or the order's; name its column as amount or order_amount under exports.columns",
    );
  const { total, rows }: Figures = figures ?? { rows: [] };
  const counted = rows.filter((_, index) => !lines[index]?.sharesAmount);
  const paid = totals[0] ?? total ?? (counted.length > 0 && counted.every(isKnown) ? sum(counted) : undefined);
  const rowsFit = !lines.some((line) => line.sharesAmount) && !(isKnown(paid) && sum(rows) > paid);
  const paidFor = (line: Line, index: number): Money | undefined => {
    if (rowsFit && isKnown(rows[index])) return rows[index];
    return lines.length === 1 && isKnown(paid) ? Math.max(paid - (line.postage ?? 0), 0) : undefined;
  };

  const looseRefunds = lines.map((line) => line.looseRefunded);
  if (looseRefunds[0] && repeats(looseRefunds) && !(rowsFit && rows.some(isKnown)))
    return doubt("has one refund on every row, which may be each row's or the order's");
  const isClosed = (line: Line): boolean => line.status === 'refunded' || line.status === 'cancelled';
  const goesOn = lines.some((line) => line.status && !isClosed(line));
  const settled = lines.map((line, index) => {
    const wentBack = line.status === 'refunded' || (goesOn && isClosed(line));
    const refunded = line.refunded || line.looseRefunded || (wentBack ? paidFor(line, index) : undefined);
    const isMissing = goesOn && (wentBack || line.wasRefunded) && !isKnown(refunded);
    return { paid: paidFor(line, index), refunded, isMissing };
  });
  if (!refundTotals[0] && settled.some((row) => row.isMissing))
    return doubt('has a refunded row whose amount is not given');
  const refunded = Math.max(refundTotals[0] ?? 0, sum(settled.map((row) => row.refunded)));
  return { paid, refunded: refunded || undefined, rows: settled.map(({ isMissing, ...row }) => row) };
}
