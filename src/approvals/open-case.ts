import { userIdsOf } from '../commerce/identity/links.js';
import { provenOrderIds } from '../commerce/identity/proofs.js';
import type { Order } from '../commerce/order.js';
import { MINUTE } from '../core/clock.js';
import { XiaoerError } from '../core/errors.js';
import { newId } from '../core/ids.js';
import { type Money, toDecimal } from '../core/money.js';
import { afterWorkingTime } from '../shop/hours.js';
import type { Behaviour } from '../shop/settings/schema.js';
import { nextNumber } from '../storage/counters.js';
import { defineJob } from '../storage/jobs.js';
import type { Tx } from '../storage/store.js';
import { notifyStaff } from '../threads/notices.js';
import { latestPrivateThread } from '../threads/private-thread.js';
import type { ThreadRow } from '../threads/tables.js';
import { getThread, setHolder } from '../threads/threads.js';
import { type CaseType, paysBack } from './actions.js';
import { appendToLog, type Case, casesOfOrders, type Details, isOpen, lockOrder, toCase } from './cases.js';
import { balanceOf, type OrderFile, statusOf } from './ledger.js';
import { type Allowed, approvesItself } from './policy.js';
import { approve } from './review.js';
import { needsApproval } from './risk.js';
import { tellCustomer } from './wording.js';

export const nudgeJob = defineJob<{ id: string; overdue: boolean }>('nudge-reviewers');

interface NewCase extends Omit<Allowed, 'kind'> {
  shop: string;
  type: CaseType;
  details: Details;
  userId: string | undefined;
  threadId: string | undefined;
}

/** The order with its cases as they are now. No other case on it changes until the transaction ends. */
export async function lockOrderFile(tx: Tx, shop: string, order: Order): Promise<OrderFile> {
  await lockOrder(tx, shop, order.id);
  return { order, cases: await casesOfOrders(tx.db, shop, [order.id]) };
}

/** Storing the case is what reserves its amount. */
async function storeCase(tx: Tx, file: OrderFile, fresh: NewCase, actor: string): Promise<Case> {
  const { shop, type, ground, amount, items, details, userId, threadId } = fresh;
  const { order } = file;
  const row = await tx.db
    .insertInto('cases')
    .values({
      shop,
      id: await nextNumber(tx, shop, 'AS'),
      type,
      step: 'requested',
      ...(needsApproval(type) ? { approval_id: newId('ap'), approval: 'pending' } : { action: 'todo' }),
      ground,
      order_id: order.id,
      order_status: statusOf(file),
      order_paid: balanceOf(file).paid,
      items: JSON.stringify(items),
      amount,
      user_id: userId,
      buyer_id: order.userId ?? userId,
      thread_id: threadId,
      details: JSON.stringify(details),
      created_at: tx.now,
      updated_at: tx.now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  const item = toCase(row);
  await appendToLog(tx, item, { event: 'requested', actor });
  return item;
}

/** A customer's request that the policy allowed for the locked `file`. */
export async function openCase(tx: Tx, settings: Behaviour, file: OrderFile, fresh: NewCase): Promise<Case> {
  const item = await storeCase(tx, file, fresh, 'customer');
  const { shop, approval_id: id } = item;
  if (id === null) {
    await notifyStaff(tx, shop, { type: 'case.todo', id: item.id });
    return item;
  }
  if (approvesItself(item, file, settings)) return approve(tx, item, 'policy');

  const { hours, timezone, approvals } = settings;
  const after = (minutes: number): number =>
    (hours && afterWorkingTime(hours, timezone, tx.now, minutes * MINUTE)) ?? tx.now + minutes * MINUTE;
  await notifyStaff(tx, shop, { type: 'approval.requested', id });
  await nudgeJob.enqueue(tx, shop, { id, overdue: false }, { runAt: after(approvals.remind_minutes) });
  await nudgeJob.enqueue(tx, shop, { id, overdue: true }, { runAt: after(approvals.escalate_minutes) });
  return item;
}

export interface StaffCase {
  order: Order;
  type: 'refund' | 'return' | 'coupon';
  amount: Money;
  reason: string;
  /** Where the customer hears of it. Default: their latest private thread. */
  threadId?: string;
  staff: string;
}

async function mayHearOf({ db, now }: Tx, { shop, user_id }: ThreadRow, order: Order): Promise<boolean> {
  if (order.userId === undefined || (await userIdsOf(db, shop, user_id)).includes(order.userId)) return true;
  return (await provenOrderIds(db, shop, user_id, now)).includes(order.id);
}

async function threadToTell(tx: Tx, shop: string, { order, threadId }: StaffCase): Promise<ThreadRow | undefined> {
  if (threadId === undefined)
    return order.userId ? latestPrivateThread(tx.db, shop, await userIdsOf(tx.db, shop, order.userId)) : undefined;
  const thread = await getThread(tx.db, { shop, id: threadId });
  if (await mayHearOf(tx, thread, order)) return thread;
  throw new XiaoerError('conflict', `thread_id: order ${order.id} belongs to another customer`);
}

/** Approved by whoever opens it, under the same cap as a customer's request. Opening it twice gives the first. */
export async function openStaffCase(tx: Tx, settings: Behaviour, shop: string, given: StaffCase): Promise<Case> {
  const { order, type, amount, reason, staff } = given;
  const thread = await threadToTell(tx, shop, given);
  if (thread) await setHolder(tx, thread, {});
  const file = await lockOrderFile(tx, shop, order);
  const same = file.cases.find(
    (item) =>
      item.ground === 'staff' &&
      item.type === type &&
      item.amount === amount &&
      item.details?.reason === reason &&
      (isOpen(item) || tx.now - item.created_at < 10 * MINUTE) &&
      item.step !== 'rejected',
  );
  if (same) return same;

  const status = statusOf(file);
  const { paid, left } = balanceOf(file);
  if (status === 'unpaid' || status === 'cancelled' || status === 'refunded')
    throw new XiaoerError('conflict', `order ${order.id} is ${status}`);
  if (paid === undefined) throw new XiaoerError('conflict', `what was paid for order ${order.id} is not known`);
  const cap = paysBack(type) ? left : paid;
  if (amount > cap)
    throw new XiaoerError('conflict', `amount: at most ${toDecimal(cap)} of the ${toDecimal(paid)} paid is left`);

  const [userId, threadId] = [thread?.user_id ?? order.userId, thread?.id];
  const fresh: NewCase = { shop, type, ground: 'staff', items: [], amount, details: { reason }, userId, threadId };
  const item = await approve(tx, await storeCase(tx, file, fresh, staff), staff, reason);
  await tellCustomer(tx, settings, item);
  return item;
}
