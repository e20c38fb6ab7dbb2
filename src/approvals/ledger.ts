import type { Order, OrderItem, OrderStatus } from '../commerce/order.js';
import type { Money } from '../core/money.js';
import { paysBack } from './actions.js';
import { type Case, type CaseItem, isDropped, isOpen } from './cases.js';

/** An order as its source gives it, with our own cases on it, newest first. */
export interface OrderFile {
  order: Order;
  cases: Case[];
}

export interface Balance {
  /** Undefined when the source does not say. */
  paid: Money | undefined;
  /** Through Xiaoer or elsewhere. */
  refunded: Money;
  /** Held by open cases, including those whose outcome is unknown. */
  reserved: Money;
  /** What may still be promised. */
  left: Money;
  /** What is left even if the source's figure leaves out refunds of ours that it seems to hold. */
  surelyLeft: Money;
}

const total = (amounts: (Money | null | undefined)[]): Money =>
  amounts.reduce<Money>((sum, amount) => sum + (amount ?? 0), 0);

export function totalIfKnown(items: { amount?: Money }[]): Money | undefined {
  const amounts = items.map((item) => item.amount);
  return amounts.length === 0 || amounts.includes(undefined) ? undefined : total(amounts);
}

const paidFor = (order: Order): Money | undefined => order.amount ?? totalIfKnown(order.items);

export function refundedAtSource(order: Order): Money {
  const stated = Math.max(order.refundedAmount ?? 0, total(order.items.map((item) => item.refundedAmount)));
  return order.status === 'refunded' ? Math.max(stated, paidFor(order) ?? 0) : stated;
}

/**
 * Our refunds that the source's figure does not include. It includes one only if it was read afterwards and has grown
 * by that much since the refund was cleared. Where it has grown by more, all of that may be a refund made elsewhere,
 * and ours are in doubt.
 */
function notShown(order: Order, settled: Case[]): { missing: Money; doubtful: Money } {
  const shown = refundedAtSource(order);
  let explained = 0;
  let missing = 0;
  for (const refund of settled.toSorted((a, b) => (a.refunded_before ?? 0) - (b.refunded_before ?? 0))) {
    const amount = refund.amount ?? 0;
    const withIt = Math.max(explained, refund.refunded_before ?? 0) + amount;
    const readAfterwards = order.asOf === undefined || order.asOf >= (refund.closed_at ?? 0);
    if (readAfterwards && shown >= withIt) explained = withIt;
    else missing += amount;
  }
  return { missing, doubtful: shown === explained ? 0 : total(settled.map(({ amount }) => amount)) - missing };
}

export function balanceOf({ order, cases }: OrderFile): Balance {
  const paying = cases.filter((item) => paysBack(item.type));
  const paid = paidFor(order);
  const settled = paying.filter((item) => item.step === 'refunded');
  const { missing, doubtful } = notShown(order, settled);
  const refunded = Math.min(refundedAtSource(order) + missing, paid ?? Infinity);
  const reserved = total(paying.filter(isOpen).map((item) => item.amount));
  const left = Math.max(0, (paid ?? 0) - refunded - reserved);
  return { paid, refunded, reserved, left, surelyLeft: Math.max(0, left - doubtful) };
}

/** The source's status, brought up to date with what we have done since. */
export function statusOf(file: OrderFile): OrderStatus {
  const { order, cases } = file;
  if (order.status === 'cancelled') return order.status;
  if (cases.some((item) => item.type === 'cancel' && !isOpen(item) && !isDropped(item))) return 'cancelled';
  const { paid, refunded } = balanceOf(file);
  return paid && refunded >= paid ? 'refunded' : order.status;
}

export const sameGoods = (a: CaseItem, b: CaseItem): boolean => a.sku === b.sku && a.name === b.name;

/** Cases that have a claim on their items: any that pays back, and others while they are open. */
export function claimsOn(cases: Case[]): Case[] {
  return cases.filter((item) => (paysBack(item.type) ? !isDropped(item) : isOpen(item)));
}

/** Each row of the order with the quantity and amount that no case has claimed and nobody has refunded. */
export function unclaimedRows({ order, cases }: OrderFile): OrderItem[] {
  const claims = claimsOn(cases).flatMap((item) => item.items.map((claimed) => ({ ...claimed })));
  return order.items.map((row) => {
    let quantity = row.quantity;
    // An order can list the same goods on several rows, so each claim is used up once.
    for (const claim of claims.filter((claimed) => sameGoods(claimed, row))) {
      const taken = Math.min(quantity, claim.quantity);
      quantity -= taken;
      claim.quantity -= taken;
    }
    const paid = row.amount ?? (order.items.length === 1 ? order.amount : undefined);
    if (paid === undefined) return { ...row, quantity };
    const amount = Math.min(Math.ceil((paid * quantity) / row.quantity), paid - (row.refundedAmount ?? 0));
    return { ...row, quantity: paid > 0 && amount <= 0 ? 0 : quantity, amount: Math.max(0, amount) };
  });
}

export function asShown(file: OrderFile): Order {
  if (file.cases.length === 0) return file.order;
  return { ...file.order, status: statusOf(file), refundedAmount: balanceOf(file).refunded };
}
