import { isDeepStrictEqual } from 'node:util';
import type { OrderItem, OrderStatus } from '../commerce/order.js';
import type { Money } from '../core/money.js';
import { localTime } from '../core/time-zone.js';
import type { Behaviour } from '../shop/settings/schema.js';
import { normalize } from '../text/normalize.js';
import { type CaseType, concernsItems, type Ground, goodsComeBack, paysBack } from './actions.js';
import { type Case, type CaseItem, type Details, isDropped, isOpen } from './cases.js';
import { balanceOf, claimsOn, type OrderFile, sameGoods, statusOf, totalIfKnown, unclaimedRows } from './ledger.js';

/** A row of the order by its position; without a quantity, all of it. */
export interface RowPick {
  row: number;
  quantity?: number;
}

/** What a customer asks for. */
export interface Wish {
  type: CaseType;
  /** Default: every row that the policy allows. */
  picks?: RowPick[];
  /** The goods are said to be faulty, wrong or missing. */
  fault?: boolean;
  /** A refund for goods that need not come back. */
  keepGoods?: boolean;
  /** The customer asks for no more than this. It can only lower the amount. */
  atMost?: Money;
  details?: Details;
}

export interface Allowed {
  kind: 'allowed';
  ground: Ground;
  items: CaseItem[];
  amount?: Money;
  /** The end of the last day to return, and the window's length. */
  window?: { until: number; days: number };
  /** A waiting request that this one corrects. */
  replaces?: Case;
}

export type Refusal =
  | { kind: 'refused'; why: OrderStatus | 'nothing_left' }
  | { kind: 'refused'; why: 'category'; category: string }
  | { kind: 'refused'; why: 'window'; until: number; days: number };

export type Verdict =
  | Allowed
  | Refusal
  | { kind: 'instead'; type: CaseType }
  | { kind: 'existing'; case: Case }
  | { kind: 'staff'; why: 'fault' | 'unknown_amount' | 'unknown_delivery' | 'unknown_refunds' };

/** For each status, the ground on which a request goes on, or the request that fits instead. The rest are refused. */
const BY_STATUS: Record<CaseType, Partial<Record<OrderStatus, Ground | { instead: CaseType }>>> = {
  refund: { paid: 'unshipped', shipped: 'in_transit', delivered: { instead: 'return' } },
  return: { paid: { instead: 'refund' }, shipped: { instead: 'refund' }, delivered: 'in_window' },
  cancel: { unpaid: 'unpaid', paid: 'unshipped', shipped: { instead: 'refund' }, delivered: { instead: 'return' } },
  exchange: { delivered: 'in_window' },
  reship: { shipped: 'fault', delivered: 'fault' },
  change_address: { unpaid: 'unpaid', paid: 'unshipped' },
  note: { unpaid: 'discretion', paid: 'discretion', shipped: 'discretion', delivered: 'discretion' },
  invoice: { paid: 'discretion', shipped: 'discretion', delivered: 'discretion' },
  coupon: { paid: 'discretion', shipped: 'discretion', delivered: 'discretion' },
  chase: { paid: 'unshipped', shipped: 'in_transit' },
};

/** Settings give amounts in yuan or dollars. */
const fromUnits = (units: number): Money => Math.round(units * 100);

/** The shop's rules applied to one wish. It is pure, so it runs once to answer and again under the order's lock. */
export function assess(wish: Wish, file: OrderFile, settings: Behaviour, now: number): Verdict {
  const status = statusOf(file);
  const ground =
    wish.keepGoods && (status === 'delivered' || status === 'shipped') ? 'fault' : BY_STATUS[wish.type][status];
  if (ground === undefined) return { kind: 'refused', why: status };
  if (typeof ground === 'object') return { kind: 'instead', type: ground.instead };
  return concernsItems(wish.type)
    ? assessItems(wish, ground, file, settings, now)
    : assessService(wish, ground, file, settings);
}

/** As `assess`, going on to the request that fits the order's status. */
export function assessFitting(
  wish: Wish,
  file: OrderFile,
  settings: Behaviour,
  now: number,
): { type: CaseType; verdict: Exclude<Verdict, { kind: 'instead' }> } {
  const verdict = assess(wish, file, settings, now);
  return verdict.kind === 'instead'
    ? assessFitting({ ...wish, type: verdict.type }, file, settings, now)
    : { type: wish.type, verdict };
}

function assessService({ type, details }: Wish, ground: Ground, file: OrderFile, { policy }: Behaviour): Verdict {
  const earlier = file.cases.filter((item) => item.type === type && !isDropped(item));
  const same = earlier.find(
    (item) => type === 'coupon' || (isOpen(item) && (type === 'chase' || isDeepStrictEqual(item.details, details))),
  );
  if (same) return { kind: 'existing', case: same };
  const { paid = Infinity } = balanceOf(file);
  const amount = type === 'coupon' ? Math.min(fromUnits(policy.coupon_amount), paid) : undefined;
  const replaces = type === 'note' ? undefined : earlier.find((item) => item.step === 'requested');
  return { kind: 'allowed', ground, items: [], amount, replaces };
}

function assessItems(wish: Wish, ground: Ground, file: OrderFile, settings: Behaviour, now: number): Verdict {
  const { order, cases } = file;
  const rows = unclaimedRows(file);
  // A cancellation takes the whole order.
  const picks = (wish.type !== 'cancel' && wish.picks) || rows.map((_, row): RowPick => ({ row }));
  const named = picks.flatMap(({ row, quantity }) => (rows[row] ? [partOf(rows[row], quantity)] : []));
  let chosen = named.filter((row) => row.quantity > 0);

  const rivals = claimsOn(cases).filter((item) => item.items.some((a) => named.some((b) => sameGoods(a, b))));
  const repeated = rivals.find((item) => item.step === 'requested' && asksForSame(item, wish.type, chosen));
  const allClaimed = named.length > 0 && chosen.length === 0;
  const blocking = repeated ?? (allClaimed || wish.type === 'cancel' ? rivals[0] : undefined);
  if (blocking) return { kind: 'existing', case: blocking };
  if (allClaimed) return { kind: 'refused', why: 'nothing_left' };

  let window: Allowed['window'];
  if (goodsComeBack(wish.type)) {
    const terms = chosen.map((row) => termsOf(row, order.deliveredAt, settings, now));
    const refusal = terms.find((term) => term?.kind === 'refused');
    const passing = chosen.filter((_, index) => terms[index]?.kind !== 'refused');
    if (refusal && wish.fault) return { kind: 'staff', why: 'fault' };
    if (refusal && (wish.picks || passing.length === 0)) return refusal;
    if (order.deliveredAt === undefined) return { kind: 'staff', why: 'unknown_delivery' };
    if (chosen.length === 0) return { kind: 'staff', why: 'unknown_amount' };
    chosen = passing;
    window = terms.filter((term) => term?.kind === 'open').sort((a, b) => a.until - b.until)[0];
  }

  const items = chosen.map(({ sku, name, quantity, amount }) => ({ sku, name, quantity, amount }));
  if (!paysBack(wish.type) || ground === 'unpaid') return { kind: 'allowed', ground, items, window };

  const { paid, left, surelyLeft } = balanceOf(file);
  const whole = chosen.length === rows.length && chosen.every((row, at) => row.quantity === order.items[at]?.quantity);
  // The whole of an undelivered order gives back its postage too.
  const worth = whole && statusOf(file) !== 'delivered' ? paid : (totalIfKnown(items) ?? (whole ? paid : undefined));
  if (worth === undefined || paid === undefined) return { kind: 'staff', why: 'unknown_amount' };
  const amount = Math.min(worth, left, wish.atMost ?? Infinity);
  if (amount > surelyLeft) return { kind: 'staff', why: 'unknown_refunds' };
  if (amount > 0) return { kind: 'allowed', ground, items, amount, window };
  const holder = left === 0 && cases.find((item) => paysBack(item.type) && isOpen(item));
  return holder ? { kind: 'existing', case: holder } : { kind: 'refused', why: 'nothing_left' };
}

export function partOf(row: OrderItem, quantity = row.quantity): OrderItem {
  if (quantity >= row.quantity) return row;
  return { ...row, quantity, amount: row.amount && Math.floor((row.amount * quantity) / row.quantity) };
}

function asksForSame({ type, items }: Case, wished: CaseType, chosen: CaseItem[]): boolean {
  const covered = (row: CaseItem): boolean =>
    items.some((item) => sameGoods(item, row) && item.quantity === row.quantity);
  return type === wished && items.length === chosen.length && chosen.every(covered);
}

type Terms = Refusal | { kind: 'open'; until: number; days: number };

/** The days in which a category may come back with no reason given. Undefined when it follows the general rule. */
export function ownReturnRule(category: string, { policy }: Behaviour): number | 'never' | undefined {
  const covers = (listed: string): boolean => normalize(category).includes(normalize(listed));
  if (policy.no_return_categories.some(covers)) return 'never';
  const [closest] = Object.entries(policy.category_days)
    .filter(([listed]) => covers(listed))
    .sort(([a], [b]) => b.length - a.length);
  return closest?.[1];
}

/** Whether a row may come back with no reason given. Undefined when the delivery date is unknown. */
function termsOf(row: OrderItem, deliveredAt: number | undefined, settings: Behaviour, now: number): Terms | undefined {
  const { policy, timezone } = settings;
  const { category = '' } = row;
  const days = ownReturnRule(category, settings) ?? policy.return_days;
  if (days === 'never') return { kind: 'refused', why: 'category', category };
  if (deliveredAt === undefined) return undefined;
  const until = localTime(deliveredAt, timezone).plus({ days }).endOf('day').toMillis();
  return now <= until ? { kind: 'open', until, days } : { kind: 'refused', why: 'window', until, days };
}

/** Whether an approved action still makes sense for the order as it is now. */
export function stillFits(item: Case, { order, cases }: OrderFile): boolean {
  // Requests that have not been cleared to go must not stop one that has its turn.
  const others = cases.filter((other) => other.id !== item.id && other.refunded_before !== null);
  const file = { order, cases: others };
  const status = statusOf(file);
  const { left, surelyLeft } = balanceOf(file);
  // Staff who name an amount themselves can look up what is in doubt.
  if (paysBack(item.type) && (item.amount ?? 0) > (item.ground === 'staff' ? left : surelyLeft)) return false;
  if (paysBack(item.type) && item.items.some((claimed) => refundedElsewhere(claimed, file))) return false;
  if (item.type === 'cancel') return status === item.order_status;
  if (item.ground === 'staff' || item.ground === 'fault') return ['paid', 'shipped', 'delivered'].includes(status);
  return typeof BY_STATUS[item.type][status] === 'string';
}

function refundedElsewhere(claimed: CaseItem, file: OrderFile): boolean {
  const rows = unclaimedRows(file).filter((row) => sameGoods(row, claimed));
  return rows.some((row) => row.refundedAmount) && (totalIfKnown(rows) ?? Infinity) < (claimed.amount ?? 0);
}

/** Only what the policy entitles the customer to, and never in slices that add up to more than the limit. */
export function approvesItself({ type, ground, amount }: Case, file: OrderFile, { approvals }: Behaviour): boolean {
  if ((approvals.auto_approve_actions as CaseType[]).includes(type)) return true;
  if (!paysBack(type) || ground === 'fault' || approvals.auto_approve_under === undefined) return false;
  const { refunded, reserved } = balanceOf(file);
  return refunded + reserved + (amount ?? 0) < fromUnits(approvals.auto_approve_under);
}
