import { XiaoerError } from '../core/errors.js';
import type { Behaviour } from '../shop/settings/schema.js';
import type { Db, Tx } from '../storage/store.js';
import { notifyStaff } from '../threads/notices.js';
import { queueAction } from './carry-out.js';
import { appendToLog, type Case, changeCase, getApproval, listCases, lockCase } from './cases.js';
import { tellCustomer } from './wording.js';

export interface Review {
  decision: 'approve' | 'reject';
  /** The name that the log shows. */
  reviewer: string;
  /** Goes to the customer and into the log. */
  message?: string;
}

/** The thread's one waiting request or, so that a decision can be repeated, its latest. */
export async function approvalInThread(db: Db, shop: string, thread_id: string): Promise<Case> {
  const waiting = await listCases(db, shop, { where: { thread_id, approval: 'pending' }, limit: 20 });
  if (waiting.items.length > 1) {
    const ids = waiting.items.map((item) => item.approval_id).join(', ');
    throw new XiaoerError('conflict', `thread_id: several requests are waiting; name one as interrupt_id: ${ids}`);
  }
  const [found] = waiting.items.length > 0 ? waiting.items : await lastDecided(db, shop, thread_id);
  if (!found) throw new XiaoerError('not_found', `thread ${thread_id} has no request to review`);
  return found;
}

async function lastDecided(db: Db, shop: string, thread_id: string): Promise<Case[]> {
  return (await listCases(db, shop, { where: { thread_id }, only: 'approvals', limit: 1 })).items;
}

/** Repeating a decision changes nothing. One that contradicts an earlier one or a withdrawal is a conflict. */
export async function review(tx: Tx, settings: Behaviour, request: Case, given: Review): Promise<Case> {
  const item = await lockCase(tx, request);
  const { decision, reviewer: actor, message } = given;
  const approval = decision === 'approve' ? 'approved' : 'rejected';
  const standing = item.step === 'withdrawn' ? item.step : item.approval;
  if (standing === approval) return item;
  if (standing !== 'pending') throw new XiaoerError('conflict', `request ${item.approval_id} was already ${standing}`);
  const decided =
    decision === 'approve'
      ? await approve(tx, item, actor, message)
      : await changeCase(tx, item, { approval, step: 'rejected' }, { event: approval, actor, note: message });
  await notifyStaff(tx, item.shop, { type: 'approval.decided', id: item.approval_id ?? item.id });
  await tellCustomer(tx, settings, decided, { message });
  return decided;
}

/** The only place where a locked request becomes approved. */
export async function approve(tx: Tx, item: Case, actor: string, note?: string): Promise<Case> {
  await queueAction(tx, item);
  const change = { approval: 'approved', step: 'reviewed', action: 'sending' } as const;
  return changeCase(tx, item, change, { event: 'approved', actor, note });
}

export async function nudgeReviewers(tx: Tx, shop: string, id: string, overdue: boolean): Promise<void> {
  const item = await lockCase(tx, await getApproval(tx.db, shop, id));
  if (item.approval !== 'pending') return;
  if (overdue) await changeCase(tx, item, { escalated_at: tx.now }, { event: 'escalated', actor: 'xiaoer' });
  else await appendToLog(tx, item, { event: 'reminded', actor: 'xiaoer' });
  await notifyStaff(tx, shop, { type: overdue ? 'approval.overdue' : 'approval.reminder', id });
}
