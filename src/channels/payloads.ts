import type { Db, Tx } from '../storage/store.js';
import { maskContacts } from '../text/contacts.js';
import { maskSecrets } from '../text/mask.js';
import { clip } from '../text/normalize.js';
import type { ThreadKey } from '../threads/threads.js';
import type { PayloadRow } from './tables.js';

type PayloadKey = Pick<PayloadRow, 'shop' | 'thread_id' | 'message_id'>;

const LONGEST_VALUE = 5000;

/** Masking is slow enough to be kept out of the transaction. */
export function maskPayload(payload: unknown): string {
  return JSON.stringify(payload ?? null, (_key, value) =>
    typeof value === 'string' ? maskContacts(maskSecrets(clip(value, LONGEST_VALUE))) : value,
  );
}

/** Stores a payload the first time, and counts its arrivals. */
export function recordPayload(
  tx: Tx,
  payload: PayloadKey & Pick<PayloadRow, 'user_id' | 'body'>,
): Promise<Pick<PayloadRow, 'arrivals' | 'settled'>> {
  return tx.db
    .insertInto('channel_payloads')
    .values({ ...payload, arrivals: 1, settled: 0, created_at: tx.now })
    .onConflict((conflict) =>
      conflict
        .columns(['shop', 'thread_id', 'message_id'])
        .doUpdateSet((eb) => ({ arrivals: eb('channel_payloads.arrivals', '+', 1) })),
    )
    .returning(['arrivals', 'settled'])
    .executeTakeFirstOrThrow();
}

export async function settlePayload(tx: Tx, key: PayloadKey): Promise<void> {
  await tx.db
    .updateTable('channel_payloads')
    .set({ settled: 1 })
    .where((eb) => eb.and(key))
    .execute();
}

/** Newest first. */
export function recentPayloads(db: Db, { shop, id }: ThreadKey, count: number): Promise<PayloadRow[]> {
  return db
    .selectFrom('channel_payloads')
    .selectAll()
    .where((eb) => eb.and({ shop, thread_id: id }))
    .orderBy('created_at', 'desc')
    .limit(count)
    .execute();
}
