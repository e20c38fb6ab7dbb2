import { listCases } from '../../approvals/cases.js';
import { approvalInThread, review } from '../../approvals/review.js';
import { MOVES, moveCase } from '../../approvals/steps.js';
import type { Services } from '../../conversation/services.js';
import type { Shop } from '../../conversation/shop.js';

const STAFF_NAME = 'scenario';

/** What a scenario's staff do to requests and cases. */
export async function reviewInThread(
  { store }: Services,
  shop: Shop,
  threadId: string,
  decision: 'approve' | 'reject',
  message?: string,
): Promise<void> {
  const request = await approvalInThread(store.db, shop.id, threadId);
  await store.write((tx) => review(tx, shop.settings, request, { decision, reviewer: STAFF_NAME, message }));
}

export async function moveCaseInThread(
  { store }: Services,
  shop: Shop,
  threadId: string,
  written: string,
  message?: string,
): Promise<void> {
  const step = MOVES.find((move) => move === written);
  if (!step) throw new Error(`case: expected one of ${MOVES.join(', ')}`);
  const [item] = (await listCases(store.db, shop.id, { where: { thread_id: threadId }, limit: 1 })).items;
  if (!item) throw new Error('the thread has no case');
  await store.write((tx) => moveCase(tx, shop.settings, item, { step, actor: STAFF_NAME, message }));
}

export async function countWaitingApprovals({ store }: Services, shop: Shop): Promise<number> {
  return (await listCases(store.db, shop.id, { where: { approval: 'pending' }, limit: 200 })).items.length;
}
