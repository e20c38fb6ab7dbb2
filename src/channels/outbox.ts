import type { Shop } from '../conversation/shop.js';
import { Voice } from '../shop/replies.js';
import { defineJob } from '../storage/jobs.js';
import type { Db, Tx } from '../storage/store.js';
import { type Message, toMessage } from '../threads/messages.js';
import type { ThreadRow } from '../threads/tables.js';
import { findThread, THREAD_TOPIC, type ThreadKey } from '../threads/threads.js';
import { IS_UNSENT, type OutboxRow } from './tables.js';
import { renderMessage } from './text/render.js';

/** Pushes what a thread has waiting. It has no lane, so it never queues behind a send that is backing off. */
export const flushOutbox = defineJob<{ threadId: string }>('flush-outbox');

export function voiceIn(shop: Shop, thread?: Pick<ThreadRow, 'language'>): Voice {
  return new Voice(shop.settings, thread?.language ?? shop.settings.language);
}

/** Changes the thread's row, making it if need be, and holds it until the transaction ends. */
export function changeOutbox(
  tx: Tx,
  { shop, id, user_id }: ThreadKey & { user_id: string },
  change: Partial<OutboxRow> = {},
): Promise<OutboxRow> {
  const changed = { ...change, updated_at: tx.now };
  return tx.db
    .insertInto('channel_outboxes')
    .values({ shop, thread_id: id, user_id, welcomed: 0, reserved_until: 0, pushing_until: 0, in_doubt: 0, ...changed })
    .onConflict((conflict) => conflict.columns(['shop', 'thread_id']).doUpdateSet(changed))
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function oldestUnsent(db: Db, { shop, id }: ThreadKey): Promise<Message | undefined> {
  const row = await db
    .selectFrom('messages')
    .selectAll()
    .where((eb) => eb.and({ shop, thread_id: id }))
    .where(IS_UNSENT)
    .orderBy('seq')
    .limit(1)
    .executeTakeFirst();
  return row && toMessage(row);
}

export const mayPush = ({ sends_left, sends_until }: OutboxRow, now: number): boolean =>
  sends_left === null || (sends_left > 0 && now < (sends_until ?? 0));

/** A thread that has expired starts its numbers again, so a number alone does not name a message. */
export const nameOf = ({ seq, created_at }: Message): string => `${seq}:${created_at}`;

/** One thread's unsent messages, locked for a transaction. Pushes and callback responses both take from here. */
export class Outbox {
  readonly thread: ThreadRow;
  readonly voice: Voice;
  readonly #tx: Tx;
  row: OutboxRow;

  private constructor(tx: Tx, shop: Shop, thread: ThreadRow, row: OutboxRow) {
    this.#tx = tx;
    this.thread = thread;
    this.voice = voiceIn(shop, thread);
    this.row = row;
  }

  /** An erased thread has none. */
  static async lock(tx: Tx, shop: Shop, id: string): Promise<Outbox | undefined> {
    const thread = await findThread(tx.db, { shop: shop.id, id });
    return thread && new Outbox(tx, shop, thread, await changeOutbox(tx, thread));
  }

  async change(change: Partial<OutboxRow>): Promise<void> {
    this.row = await changeOutbox(this.#tx, this.thread, change);
  }

  /** The oldest unsent message, with the text that is left of it. */
  async next(): Promise<{ message: Message; text: string } | undefined> {
    const message = await oldestUnsent(this.#tx.db, this.thread);
    if (!message) return undefined;
    const { rest_of, rest, welcomed } = this.row;
    return { message, text: (rest_of === nameOf(message) && rest) || renderMessage(this.voice, message, welcomed > 0) };
  }

  /** Records that all of `message` but `rest` has gone out. */
  async advance(message: Message, rest: string): Promise<void> {
    const welcomed = message.role === 'bot' ? 1 : this.row.welcomed;
    await this.change({ welcomed, in_doubt: 0, rest_of: rest ? nameOf(message) : null, rest: rest || null });
    if (!rest) await this.mark('sent', message);
  }

  /** Marks one message or, without one, all that are pending. Gives those that it changed. */
  async mark(delivery: 'sent' | 'held' | 'failed', message?: Message): Promise<Pick<Message, 'seq' | 'role'>[]> {
    const { shop, id } = this.thread;
    const changed = await this.#tx.db
      .updateTable('messages')
      .set({ delivery })
      .where((eb) => eb.and({ shop, thread_id: id, ...(message ? { seq: message.seq } : { delivery: 'pending' }) }))
      .where(IS_UNSENT)
      .returning(['seq', 'role'])
      .execute();
    if (changed.length > 0) this.#tx.publish({ topic: THREAD_TOPIC, shop, id });
    return changed;
  }
}
