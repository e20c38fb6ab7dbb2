import type { ActionRequest } from '../commerce/backend/contract.js';
import type { Commerce } from '../commerce/commerce.js';
import type { Order } from '../commerce/order.js';
import { toDecimal } from '../core/money.js';
import type { ShopContext } from '../shop/context.js';
import type { Behaviour } from '../shop/settings/schema.js';
import { defineJob } from '../storage/jobs.js';
import type { Tx } from '../storage/store.js';
import { notifyStaff } from '../threads/notices.js';
import { goodsComeBack, paysBack } from './actions.js';
import { type Case, casesOfOrders, changeCase, getCase, intercepts, type LogEntry, lockCase } from './cases.js';
import { refundedAtSource } from './ledger.js';
import { stillFits } from './policy.js';
import { tellCustomer } from './wording.js';

export const carryOutJob = defineJob<{ id: string }>('carry-out-case');

type Workplace = ShopContext & { commerce: Commerce };

/** One order's actions go one at a time, so each is checked against the result of the one before. */
export function queueAction(tx: Tx, { shop, id, order_id }: Case): Promise<void> {
  return carryOutJob.enqueue(tx, shop, { id }, { lane: `order:${order_id}` });
}

/** The action only announces a return or an exchange; the goods come back before anything else happens. */
const announcesParcel = ({ type, step }: Case): boolean => goodsComeBack(type) && step === 'reviewed';

const isDue = ({ approval, action }: Case): boolean =>
  approval === 'approved' && (action === 'sending' || action === 'stalled');

/** Ends a locked case whose action has happened. */
export async function finishCase(
  tx: Tx,
  item: Case,
  entry: Omit<LogEntry, 'event'>,
  reference?: string,
): Promise<Case> {
  const step = paysBack(item.type) && item.amount !== null ? 'refunded' : 'done';
  return changeCase(tx, item, { step, reference }, { ...entry, event: step });
}

/** Does an approved case's action. It is safe to repeat: a throw leaves the amount reserved and the key unchanged. */
export async function carryOut(shop: Workplace, id: string): Promise<void> {
  const { store, commerce, settings } = shop;
  const seen = await getCase(store.db, shop.id, id);
  if (!isDue(seen)) return;
  // Once the action may have gone out, the order may show its effect, and a second check would refuse it.
  const order = seen.cleared_as === null ? await commerce.order(seen.order_id) : undefined;

  const item = await store.write(async (tx) => {
    const locked = await lockCase(tx, seen);
    if (!isDue(locked) || locked.step !== seen.step) return undefined;
    const cleared = locked.cleared_as === null ? await recheck(tx, settings, locked, order) : locked;
    if (!cleared) return undefined;
    // An earlier send that got no answer may have worked, and staff must know that before they pay by hand.
    if (!commerce.takesActions || cleared.details === null)
      return leaveToStaff(tx, settings, cleared, locked.cleared_as === null ? 'todo' : 'stalled');
    if (cleared.action === 'sending') return cleared;
    return changeCase(tx, cleared, { action: 'sending' }, { event: 'retried', actor: 'xiaoer' });
  });
  if (!item) return;

  const outcome = await commerce.act(keyOf(item), requestOf(item));
  await store.write(async (tx) => {
    const locked = await lockCase(tx, item);
    if (!isDue(locked) || locked.step !== item.step) return;
    if ('refused' in outcome) return stop(tx, settings, locked, 'refused', outcome.refused);
    const { reference } = outcome;
    const moved = announcesParcel(locked)
      ? await changeCase(tx, locked, { action: null, reference }, { event: 'accepted', actor: 'backend' })
      : await finishCase(tx, locked, { actor: 'backend' }, reference);
    await tellCustomer(tx, settings, moved);
  });
}

async function recheck(tx: Tx, settings: Behaviour, item: Case, order: Order | undefined): Promise<Case | undefined> {
  const cases = await casesOfOrders(tx.db, item.shop, [item.order_id]);
  if (!order || !stillFits(item, { order, cases })) {
    const found = order ? `is ${order.status}, with ${toDecimal(refundedAtSource(order))} refunded` : 'is gone';
    return void (await stop(tx, settings, item, 'stopped', `The order ${found}.`));
  }
  const refunded_before = paysBack(item.type) && !announcesParcel(item) ? refundedAtSource(order) : undefined;
  return changeCase(tx, item, { cleared_as: order.status, refunded_before }, { event: 'cleared', actor: 'xiaoer' });
}

async function stop(
  tx: Tx,
  settings: Behaviour,
  item: Case,
  event: 'stopped' | 'refused',
  note: string,
): Promise<void> {
  const actor = event === 'refused' ? 'backend' : 'xiaoer';
  const stopped = await changeCase(tx, item, { step: 'rejected' }, { event, actor, note });
  await notifyStaff(tx, item.shop, { type: 'case.stopped', id: item.id });
  await tellCustomer(tx, settings, stopped, { say: `case.${event}` });
}

/** With no server to send to, or an erased request that can no longer be sent as it was approved. */
async function leaveToStaff(tx: Tx, settings: Behaviour, item: Case, action: 'todo' | 'stalled'): Promise<undefined> {
  if (announcesParcel(item)) {
    const opened = await changeCase(tx, item, { action: null }, { event: 'accepted', actor: 'xiaoer' });
    return void (await tellCustomer(tx, settings, opened));
  }
  await changeCase(tx, item, { action }, { event: action, actor: 'xiaoer' });
  await notifyStaff(tx, item.shop, { type: `case.${action}`, id: item.id });
}

/** The retries are used up. The amount stays reserved until staff retry it or say what happened. */
export async function markStalled(tx: Tx, shop: string, id: string, cause: string): Promise<void> {
  const item = await lockCase(tx, await getCase(tx.db, shop, id));
  if (item.action !== 'sending') return;
  await changeCase(tx, item, { action: 'stalled' }, { event: 'stalled', actor: 'xiaoer', note: cause });
  await notifyStaff(tx, shop, { type: 'case.stalled', id });
}

/** A return's refund is its second action, under a key of its own. */
function keyOf({ approval_id, step }: Case): string {
  return step === 'inspected' ? `${approval_id}-refund` : `${approval_id}`;
}

/** Made only from what cannot change between retries. */
function requestOf(item: Case): ActionRequest {
  const type = item.step === 'inspected' ? 'refund' : item.type;
  const decimal = (amount: number | null | undefined): string | undefined =>
    amount === null || amount === undefined ? undefined : toDecimal(amount);
  return {
    ...item.details,
    type,
    order_id: item.order_id,
    user_id: item.buyer_id ?? '',
    case_id: item.id,
    amount: decimal(item.amount),
    items: item.items.length > 0 ? item.items.map((row) => ({ ...row, amount: decimal(row.amount) })) : undefined,
    intercept: intercepts(item) || undefined,
  };
}
