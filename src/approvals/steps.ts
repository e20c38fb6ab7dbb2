import { XiaoerError } from '../core/errors.js';
import type { Behaviour } from '../shop/settings/schema.js';
import type { Tx } from '../storage/store.js';
import { notifyStaff } from '../threads/notices.js';
import { goodsComeBack } from './actions.js';
import { finishCase, queueAction } from './carry-out.js';
import { awaitsParcel, type Case, changeCase, isOpen, type LogEntry, lockCase } from './cases.js';
import { tellCustomer } from './wording.js';

/** `refunded` and `done` both say that the action has happened; the case's amount decides which it becomes. */
export const MOVES = ['sent_back', 'inspected', 'refunded', 'done', 'rejected'] as const;
export type Move = (typeof MOVES)[number];

export interface MoveRequest {
  step: Move;
  actor: string;
  /** Goes to the customer and into the log. */
  message?: string;
  trackingNo?: string;
}

/** Staff or the shop's server move a case on, and the customer is told. Repeating a move changes nothing. */
export async function moveCase(tx: Tx, settings: Behaviour, seen: Case, request: MoveRequest): Promise<Case> {
  const item = await lockCase(tx, seen);
  const { step, actor, message: note, trackingNo } = request;
  const finishes = step === 'refunded' || step === 'done';
  const finished = item.step === 'refunded' || item.step === 'done';
  if (item.step === step || (finishes && finished)) return item;
  const obstacle = obstacleTo(step, item);
  if (obstacle) throw new XiaoerError('conflict', `case ${item.id} cannot become ${step}: ${obstacle}`);

  const entry = { actor, note };
  let moved: Case;
  if (finishes) moved = await finishCase(tx, item, entry);
  else if (step === 'sent_back') moved = await recordParcel(tx, item, trackingNo, entry);
  else if (step === 'inspected') moved = await passInspection(tx, item, entry);
  else moved = await changeCase(tx, item, { step }, { ...entry, event: step });
  await tellCustomer(tx, settings, moved, { message: note });
  return moved;
}

function obstacleTo(step: Move, item: Case): string | undefined {
  if (!isOpen(item)) return `it is ${item.step}`;
  if (item.approval === 'pending') return 'it waits for review';
  if (item.action === 'sending') return 'its action is being sent';
  if (step === 'rejected') return undefined;
  if (step === 'sent_back' || step === 'inspected') {
    if (!goodsComeBack(item.type)) return `no goods come back in a ${item.type}`;
    return awaitsParcel(item) || item.step === 'sent_back' ? undefined : `it is ${item.action ?? item.step}`;
  }
  if (goodsComeBack(item.type) && item.step !== 'inspected') return 'the goods have not been inspected';
  return item.action === 'stalled' && item.cleared_as === null ? 'the order has not been checked; retry it' : undefined;
}

export function recordParcel(
  tx: Tx,
  item: Case,
  trackingNo: string | undefined,
  entry: Omit<LogEntry, 'event'>,
): Promise<Case> {
  const details = trackingNo === undefined ? undefined : { tracking_no: trackingNo };
  return changeCase(tx, item, { step: 'sent_back', details }, { ...entry, event: 'sent_back' });
}

/** A return goes on to its refund. An exchange waits for someone to send the replacement. */
async function passInspection(tx: Tx, item: Case, entry: Omit<LogEntry, 'event'>): Promise<Case> {
  const refunds = item.type === 'return';
  if (refunds) await queueAction(tx, item);
  else await notifyStaff(tx, item.shop, { type: 'case.todo', id: item.id });
  const change = refunds ? ({ action: 'sending', cleared_as: null } as const) : ({ action: 'todo' } as const);
  return changeCase(tx, item, { ...change, step: 'inspected' }, { ...entry, event: 'inspected' });
}

/** The caller has locked the case and found it withdrawable. */
export async function withdrawCase(tx: Tx, item: Case): Promise<Case> {
  const { shop, id, approval, approval_id } = item;
  const waiting = approval === 'pending' && approval_id !== null;
  await notifyStaff(tx, shop, waiting ? { type: 'approval.decided', id: approval_id } : { type: 'case.withdrawn', id });
  const change = { step: 'withdrawn', approval: waiting ? 'withdrawn' : approval } as const;
  return changeCase(tx, item, change, { event: 'withdrawn', actor: 'customer' });
}

/** Sends a stalled action again, under the same key. */
export async function retryCase(tx: Tx, seen: Case, actor: string): Promise<Case> {
  const item = await lockCase(tx, seen);
  if (item.action === 'sending') return item;
  if (item.action !== 'stalled') throw new XiaoerError('conflict', `case ${item.id} has no stalled action`);
  await queueAction(tx, item);
  return changeCase(tx, item, { action: 'sending' }, { event: 'retried', actor });
}
