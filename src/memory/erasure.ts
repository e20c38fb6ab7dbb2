import type { Tx } from '../storage/store.js';
import type { Erasure, TableSet } from '../storage/table-set.js';
import { THREAD_TOPIC } from '../threads/threads.js';
import { lockMemory } from './facts.js';

/** Tells every replica to drop what it has cached of customers' words. It does not say whose. */
export const ERASED_TOPIC = 'customer-erased';

/** Removes one customer, under every id that they are known by, from every table. */
export async function eraseCustomer(tx: Tx, tableSets: TableSet[], shop: string, userIds: string[]): Promise<Erasure> {
  // Taking the threads first waits for a turn that is committing, and fences out one that is still deciding.
  const threads = await tx.db
    .updateTable('threads')
    .set((eb) => ({ version: eb('version', '+', 1) }))
    .where('shop', '=', shop)
    .where('user_id', 'in', userIds)
    .returning('id')
    .execute();
  for (const user_id of userIds.toSorted()) await lockMemory(tx, { shop, user_id });
  const erasure: Erasure = { shop, userIds, threadIds: threads.map((thread) => thread.id) };
  // Later sets may find their rows through earlier ones, so they go first.
  for (const set of tableSets.toReversed()) await set.erase?.(tx, erasure);
  for (const { id } of threads) tx.publish({ topic: THREAD_TOPIC, shop, id });
  tx.publish({ topic: ERASED_TOPIC, shop, id: '' });
  return erasure;
}
