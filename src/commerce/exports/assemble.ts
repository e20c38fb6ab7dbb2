import { type DateReader, isRelativeDate } from '../../files/sheet/dates.js';
import { ORDER_STATUSES, type Order, type OrderItem, type OrderStatus, type Shipment } from '../order.js';
import { amountsOf } from './amounts.js';
import type { Line, OrderLines, When } from './line.js';

/** An order's rows in one sheet of one export. */
export interface Sighting extends OrderLines {
  /** When the export was made. */
  madeAt: number;
  /** `madeAt` is only a file's modification time, which copying resets. */
  isFileTime: boolean;
  /** Its dates are relative, so it never ages. */
  isTimeless: boolean;
}

/** Files that were copied together carry no sign of which is newer. */
const COPIED_TOGETHER_MS = 5000;

function distinct<T>(values: (T | undefined)[]): T[] {
  return [...new Set(values)].filter((value) => value !== undefined);
}

/** Sub-orders move on their own: an order is as open as its open rows, and `shipped` while only some have arrived. */
function statusOf(lines: Line[]): OrderStatus | 'conflict' | undefined {
  const all = distinct(lines.map((line) => line.status));
  const open = all.filter((status) => status !== 'cancelled' && status !== 'refunded');
  if (open.length === 0) return all.includes('refunded') ? 'refunded' : all[0];
  if (open.length === 1) return open[0];
  return open.includes('unpaid') ? 'conflict' : 'shipped';
}

/** Why an order's rows cannot all be true. */
export function contradictionIn(lines: Line[]): string | undefined {
  if (lines.length === 1) return undefined;
  if (distinct(lines.map((line) => line.userId)).length > 1) return 'belongs to different customers on its rows';
  return statusOf(lines) === 'conflict' ? 'is both paid and unpaid on its rows' : undefined;
}

function newestFirst(a: Sighting, b: Sighting): number {
  const progress = ({ lines }: Sighting): number => ORDER_STATUSES.indexOf(statusOf(lines) as OrderStatus);
  const together = a.isFileTime && b.isFileTime && Math.abs(a.madeAt - b.madeAt) < COPIED_TOGETHER_MS;
  return (together && progress(b) - progress(a)) || b.madeAt - a.madeAt;
}

function shipmentsOf(lines: Line[]): Shipment[] {
  const sent = lines.filter((line) => line.trackingNo);
  const parcels = new Map(
    (sent.length > 0 ? sent : lines.filter((line) => line.carrier)).map((line) => [line.trackingNo, line.carrier]),
  );
  const onlyCarrier = distinct(lines.map((line) => line.carrier));
  return [...parcels].map(([trackingNo, carrier]) => ({
    carrier: carrier ?? (onlyCarrier.length === 1 ? onlyCarrier[0] : undefined),
    trackingNo,
    events: [],
  }));
}

/** The row does not say what each cost. Titles can hold separators too, so a cut counts only if the number comes out. */
function goodsListedIn(titles: string, kinds: number): OrderItem[] {
  const cuts = [...'，,;；|、'].map((separator) => titles.split(separator).flatMap((name) => name.trim() || []));
  return (cuts.find((names) => names.length === kinds) ?? [titles]).map((name) => ({ name, quantity: 1 }));
}

/** The items and the money. An items sheet says more than an orders sheet's single row, however old it is. */
function contentsOf(sightings: Sighting[]): Pick<Order, 'items' | 'amount' | 'refundedAmount'> {
  const sheets = sightings.map(({ lines }) => ({ lines, amounts: amountsOf(lines) }));
  type Sheet = (typeof sheets)[number];
  const itemises = ({ lines }: Sheet): boolean => lines.some((line) => line.sku || line.amount !== undefined);
  const describesOrder = (sheet: Sheet): boolean =>
    !itemises(sheet) || sheet.lines.some((line) => (line.orderAmount ?? line.userId ?? line.createdAt) !== undefined);
  const names = ({ lines }: Sheet): boolean => lines.some((line) => line.item);
  const detailed = sheets.find(itemises) ?? sheets.find(names);

  // The newest word on money counts, even when that word is "unknown". A sheet of bare items leaves out the postage.
  const priced = sheets.filter(({ amounts }) => amounts.doubt !== undefined || amounts.paid !== undefined);
  const [newest] = priced;
  const trusted = newest?.amounts.doubt === undefined;
  const amount = trusted ? (priced.find(describesOrder) ?? newest)?.amounts.paid : undefined;
  // Money that went back stays back, even if a later export has no column for it.
  const refunded = Math.max(...sheets.map(({ amounts }) => amounts.refunded ?? 0));
  const rows = detailed?.amounts.rows ?? [];
  const rowsFit =
    trusted && rows.reduce((total, row) => total + (row.paid ?? 0), 0) <= (amount ?? Number.POSITIVE_INFINITY);

  const items = (detailed?.lines ?? []).flatMap(({ item, sku, category, quantity = 1, kinds }, index): OrderItem[] => {
    if (item && kinds) return goodsListedIn(item, kinds);
    const name = item ?? sku;
    const row = rowsFit ? rows[index] : undefined;
    return name ? [{ sku, name, category, quantity, amount: row?.paid, refundedAmount: row?.refunded }] : [];
  });
  return { items, amount, refundedAmount: refunded || undefined };
}

/** A sub-order that one sheet lists twice is one item. */
export function withoutRepeatedSubOrders(lines: Line[]): Line[] {
  if (!lines[0]?.subOrderId) return lines;
  return [
    ...new Map(lines.map((line) => [line.subOrderId ? `${line.subOrderId} ${line.sku}` : line.row, line])).values(),
  ];
}

/**
 * Joins what every export says about one order. The newest that knows a fact gives it. If the newest is unreadable
 * there is no order: an older status would be a guess.
 */
export function assembleOrder(found: Sighting[], readDate: DateReader): Order | undefined {
  const sightings = found.map((one) => ({ ...one, lines: withoutRepeatedSubOrders(one.lines) })).sort(newestFirst);
  const isUnreadable = ({ lines }: Sighting): boolean =>
    lines.some((line) => line.fault === 'order') || contradictionIn(lines) !== undefined;
  const current = sightings.find((one) => isUnreadable(one) || statusOf(one.lines));
  if (!current || isUnreadable(current)) return undefined;

  const usable = sightings.filter((one) => !contradictionIn(one.lines));
  const lines = usable.flatMap((one) => one.lines);
  const fact = <Key extends keyof Line>(key: Key): Line[Key] | undefined =>
    lines.find((line) => line[key] !== undefined)?.[key];
  const resolve = (when: When | undefined): When | undefined =>
    typeof when === 'string' && isRelativeDate(when) ? readDate(when) : when;
  const status = statusOf(current.lines) as OrderStatus;
  const deliveries = (usable.find((one) => one.lines.some((line) => line.deliveredAt))?.lines ?? []).map((line) =>
    Number(resolve(line.deliveredAt) ?? 0),
  );
  return {
    id: current.orderId,
    userId: fact('userId'),
    status,
    ...contentsOf(usable),
    createdAt: resolve(fact('createdAt')) as number | undefined,
    deliveredAt:
      deliveries.length > 0 && (status === 'delivered' || status === 'refunded') ? Math.max(...deliveries) : undefined,
    eta: resolve(fact('eta')),
    phone: fact('phone'),
    shipments: usable.map((one) => shipmentsOf(one.lines)).find((shipments) => shipments.length > 0) ?? [],
    asOf: current.isTimeless ? undefined : current.madeAt,
  };
}
