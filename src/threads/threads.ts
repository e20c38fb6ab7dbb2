import { XiaoerError } from '../core/errors.js';
import { prepared } from '../storage/prepared.js';
import type { Db, Tx } from '../storage/store.js';
import type { ThreadRow } from './tables.js';

export interface ThreadKey {
  shop: string;
  id: string;
}

/** Published with the thread's id whenever it gains a message or a reply. */
export const THREAD_TOPIC = 'thread';

const rowsOfKey = prepared((db, { shop, id }: ThreadKey) =>
  db.selectFrom('threads').selectAll().where('shop', '=', shop).where('id', '=', id),
);

export async function findThread(db: Db, { shop, id }: ThreadKey): Promise<ThreadRow | undefined> {
  return (await rowsOfKey(db, { shop, id })).rows[0];
}

export async function getThread(db: Db, key: ThreadKey): Promise<ThreadRow> {
  const thread = await findThread(db, key);
  if (!thread) throw new XiaoerError('not_found', `there is no thread ${key.id}`);
  return thread;
}

/** Changes who holds the thread. A turn that is in progress notices at its commit and decides again. */
export async function setHolder(
  tx: Tx,
  { shop, id }: ThreadKey,
  holder: Partial<Pick<ThreadRow, 'ticket_id' | 'staff_joined'>>,
): Promise<void> {
  await tx.db
    .updateTable('threads')
    .set((eb) => ({ ...holder, version: eb('version', '+', 1) }))
    .where('shop', '=', shop)
    .where('id', '=', id)
    .execute();
}
