import type { Services } from '../../conversation/services.js';
import type { Shop } from '../../conversation/shop.js';

/** What a scenario's staff do to requests and cases. */
export async function reviewInThread(
  _services: Services,
  _shop: Shop,
  _threadId: string,
  _decision: 'approve' | 'reject',
  _message?: string,
): Promise<void> {
  throw new Error('no request is waiting');
}

export async function moveCaseInThread(
  _services: Services,
  _shop: Shop,
  _threadId: string,
  _step: string,
  _message?: string,
): Promise<void> {
  throw new Error('the thread has no case');
}

export async function countWaitingApprovals(_services: Services, _shop: Shop): Promise<number> {
  return 0;
}
