import type { Db } from '../storage/store.js';
import { toMessage } from './messages.js';
import type { ThreadRow } from './tables.js';

const MOST_TRIED = 20;

/** Where one of these users last wrote with nobody else reading: not a group, and not an unsigned message. */
export async function latestPrivateThread(db: Db, shop: string, userIds: string[]): Promise<ThreadRow | undefined> {
  const threads = await db
    .selectFrom('threads')
    .selectAll()
    .where('shop', '=', shop)
    .where('user_id', 'in', userIds)
    .orderBy('updated_at', 'desc')
    .limit(MOST_TRIED)
    .execute();
  for (const thread of threads) {
    const last = await db
      .selectFrom('messages')
      .selectAll()
      .where((eb) => eb.and({ shop, thread_id: thread.id, role: 'customer' }))
      .orderBy('seq', 'desc')
      .limit(1)
      .executeTakeFirst();
    if (last && toMessage(last).extras.trust !== 'public') return thread;
  }
  return undefined;
}
