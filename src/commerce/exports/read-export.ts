import { XiaoerError } from '../../core/errors.js';
import type { Problem } from '../../core/problems.js';
import { isRelativeDate } from '../../files/sheet/dates.js';
import { isBlank, readCode } from '../../files/sheet/numbers.js';
import { ProblemList } from '../../files/sheet/problems.js';
import {
  findHeader,
  type Header,
  headerKey,
  opensSummary,
  placeOf,
  type SheetRow,
  streamSheets,
} from '../../files/sheet/read.js';
import { amountsOf } from './amounts.js';
import { contradictionIn, withoutRepeatedSubOrders } from './assemble.js';
import { type IdRange, widenRange } from './id-range.js';
import { canonicalId, type Line, type OrderLines, orderKey } from './line.js';
import { createLineReader, type ReadingRules, type ReportRow } from './read-line.js';
import { aliasesFor, type Field } from './vocabulary.js';

export interface ExportFile {
  name: string;
  bytes: Uint8Array;
  rules: ReadingRules;
}

export interface ExportSummary {
  orders: number;
  /** How many of them name no customer, and can only be proved by phone. */
  withoutCustomer: number;
  hasStatuses: boolean;
  hasOwnColumns: boolean;
  isTimeless: boolean;
  range: IdRange;
  problems: Problem[];
}

/** One order's rows, ready to store. */
export interface StoredOrder {
  key: string;
  userId: string | null;
  /** Absent when unknown or relative. */
  createdAt?: number;
  /** JSON: see `OrderLines`. */
  data: string;
}

export type ExportPiece = { orders: StoredOrder[] } | { summary: ExportSummary };

const ORDERS_PER_BATCH = 500;
const LONGEST_ID = 128;

function headerOf(rows: SheetRow[], rules: ReadingRules): Header<Field> | undefined {
  const header =
    findHeader(rows, aliasesFor(rules, 'shopify'), ['order_id', 'payment_status']) ??
    findHeader(rows, aliasesFor(rules, 'usual'), ['order_id']);
  if (!header) return undefined;
  // A column that the shop has named leaves no room for the built-in readings of the same fact.
  const isMapped = (field: keyof ReadingRules['columns']): boolean =>
    header.titles.some((title) => title && headerKey(title) === headerKey(rules.columns[field] ?? ''));
  for (const field of Object.keys(rules.columns) as (keyof ReadingRules['columns'])[])
    if (isMapped(field)) header.columns[field].length = 1;
  // Where there are two, as with an id and an e-mail address, one is not a stand-in for the other.
  header.columns.user_id.splice(1);
  return header;
}

/** Reads one sheet's rows into orders. Rows of one order need not be adjacent. */
class SheetReader {
  readonly #name: string;
  readonly #header: Header<Field>;
  readonly #report: ReportRow;
  readonly #readLine: (row: SheetRow) => Line;
  readonly #open = new Map<string, OrderLines>();
  #last: OrderLines | undefined;
  /** The previous row, if it had no order id. */
  #stray: SheetRow | undefined;

  constructor(name: string, header: Header<Field>, rules: ReadingRules, problems: ProblemList) {
    this.#name = name;
    this.#header = header;
    this.#report = (row, cause) => problems.add(placeOf(name, row), cause);
    this.#readLine = createLineReader(header, rules, this.#report);
  }

  get isFull(): boolean {
    return this.#open.size > ORDERS_PER_BATCH;
  }

  add(row: SheetRow): void {
    const written = this.#header.cell(row, 'order_id');
    const isHeaderAgain = row.cells.every((cell, column) => cell === this.#header.titles[column]);
    if (isHeaderAgain || opensSummary(isBlank(written) ? (row.cells.find(Boolean) ?? '') : written)) return;
    if (isBlank(written)) {
      this.#addWithoutId(row);
      return;
    }
    this.#orderFor(written, row)?.lines.push(this.#readLine(row));
    // An order's first row always has its status.
    if (this.#stray && this.#header.cell(this.#stray, 'status')) this.#doubtIfStrayFits();
    this.#stray = undefined;
  }

  /** Takes the orders read so far. The last may have more rows to come, so it stays unless the sheet has ended. */
  take(hasEnded: boolean): OrderLines[] {
    const orders = [...this.#open.values()].filter((order) => hasEnded || order !== this.#last);
    for (const { orderId, lines } of orders) {
      this.#open.delete(orderKey(orderId));
      this.#check(orderId, withoutRepeatedSubOrders(lines));
    }
    return orders;
  }

  #orderFor(written: string, row: SheetRow): OrderLines | undefined {
    try {
      if (written.length > LONGEST_ID) throw new XiaoerError('invalid', `it is longer than ${LONGEST_ID} characters`);
      const key = orderKey(readCode(written));
      this.#last = this.#open.get(key) ?? { orderId: canonicalId(written), sheet: this.#name, lines: [] };
      this.#open.set(key, this.#last);
    } catch (error) {
      if (!(error instanceof XiaoerError)) throw error;
      this.#last = undefined;
      this.#report(row.number, `order id: ${error.message}. The row is left out`);
    }
    return this.#last;
  }

  /** It may be an item of the order above, as when merged cells are saved as csv, or of the one below. */
  #addWithoutId(row: SheetRow): void {
    const fields: Field[] = ['item', 'sku', 'amount', 'loose_amount', 'status'];
    if (fields.every((field) => isBlank(this.#header.cell(row, field)))) return;
    this.#report(
      row.number,
      "the order id is empty. The row is left out, and the same customer's orders beside it count as having unknown amounts",
    );
    this.#stray = row;
    this.#doubtIfStrayFits();
  }

  #doubtIfStrayFits(): void {
    if (!this.#stray || !this.#last) return;
    const customer = this.#header.cell(this.#stray, 'user_id');
    if (customer && this.#last.lines.every(({ userId }) => userId !== customer)) return;
    this.#last.lines.push({ row: this.#stray.number, fault: 'amounts' });
  }

  #check(orderId: string, lines: Line[]): void {
    const report = (cause: string): void => this.#report(lines.at(-1)?.row ?? 0, `order ${orderId} ${cause}`);
    const { status, payment_status } = this.#header.columns;
    const lacksStatus = status.length + payment_status.length > 0 && !lines.some((line) => line.status || line.fault);
    const contradiction = lacksStatus ? 'has no status' : contradictionIn(lines);
    const { doubt, paid } = amountsOf(lines);
    if (contradiction) report(`${contradiction}. The order is left out`);
    else if (doubt) report(`${doubt}. Its amounts count as unknown`);
    else if (doubt === undefined && paid === undefined && lines.some((line) => line.amount ?? line.looseAmount))
      report('has a row with no amount. Its total counts as unknown');
  }
}

function toStored(order: OrderLines, summary: ExportSummary): StoredOrder {
  const { lines } = order;
  const key = orderKey(order.orderId);
  const userId = lines.find((line) => line.userId)?.userId ?? null;
  const createdAt = lines.find((line) => line.createdAt)?.createdAt;
  summary.orders++;
  if (userId === null) summary.withoutCustomer++;
  summary.hasStatuses ||= lines.some((line) => line.status);
  summary.isTimeless ||= lines.some((line) =>
    [line.createdAt, line.deliveredAt, line.eta].some((when) => typeof when === 'string' && isRelativeDate(when)),
  );
  widenRange(summary.range, key);
  return { key, userId, createdAt: typeof createdAt === 'number' ? createdAt : undefined, data: JSON.stringify(order) };
}

/** A file's orders in batches, and last its summary. Throws with the cause if the file cannot be used at all. */
export async function* readExport({ name, bytes, rules }: ExportFile): AsyncGenerator<ExportPiece> {
  const problems = new ProblemList(name);
  const summary: ExportSummary = {
    orders: 0,
    withoutCustomer: 0,
    hasStatuses: false,
    hasOwnColumns: false,
    isTimeless: false,
    range: {},
    problems: [],
  };
  const take = (from: SheetReader, hasEnded: boolean): ExportPiece => ({
    orders: from.take(hasEnded).map((order) => toStored(order, summary)),
  });
  let reader: SheetReader | undefined;
  let sheetName: string | undefined;
  let hasHeader = false;

  for await (const sheet of streamSheets(name, bytes)) {
    let { rows } = sheet;
    if (sheet.name !== sheetName) {
      if (reader) yield take(reader, true);
      sheetName = sheet.name;
      const header = headerOf(rows, rules);
      reader = header && new SheetReader(sheetName, header, rules, problems);
      if (!header) continue;
      hasHeader = true;
      summary.hasOwnColumns ||= header.titles.some((title) => headerKey(title) === headerKey('order_id'));
      rows = rows.slice(header.index + 1);
    }
    for (const row of rows) {
      reader?.add(row);
      if (reader?.isFull) yield take(reader, false);
    }
  }
  if (reader) yield take(reader, true);
  if (!hasHeader)
    throw new XiaoerError(
      'invalid',
      sheetName === undefined
        ? 'the file is empty'
        : 'no column holds order ids; title it order_id or 订单号, or name it under exports.columns in shop.yaml',
    );
  yield { summary: { ...summary, problems: problems.all() } };
}
