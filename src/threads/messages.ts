import { defineJob } from '../storage/jobs.js';
import { type Page, type PageRequest, readCursor, toPage } from '../storage/page.js';
import { prepared } from '../storage/prepared.js';
import type { Db, Tx } from '../storage/store.js';
import type { MessageExtras } from './content.js';
import type { MessageRow, ThreadRow } from './tables.js';
import { THREAD_TOPIC, type ThreadKey } from './threads.js';

export interface Message extends Omit<MessageRow, 'extras'> {
  extras: MessageExtras;
}

export interface Outgoing {
  role: 'bot' | 'staff';
  text: string;
  author?: string;
  traceId?: string;
  extras?: MessageExtras;
}

/** Pushes one stored message through its thread's channel. */
export const deliverMessage = defineJob<{ threadId: string; seq: number }>('deliver-message');

export function toMessage(row: MessageRow): Message {
  return { ...row, extras: row.extras ? JSON.parse(row.extras) : {} };
}

const insertOnce = prepared((db, row: MessageRow) =>
  db
    .insertInto('messages')
    .values(row)
    .onConflict((conflict) => conflict.doNothing()),
);

/** False if the thread already has a message with this `message_id`. */
export async function insertMessage(tx: Tx, row: MessageRow): Promise<boolean> {
  return Boolean((await insertOnce(tx.db, row)).numAffectedRows);
}

/** Says something to the customer outside a turn. A thread that has been erased hears nothing. */
export async function postMessage(tx: Tx, { shop, id }: ThreadKey, message: Outgoing): Promise<void> {
  const thread = await tx.db
    .updateTable('threads')
    .set((eb) => ({ last_seq: eb('last_seq', '+', 1), updated_at: tx.now }))
    .where('shop', '=', shop)
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirst();
  if (!thread) return;
  await storeOutgoing(tx, thread, message);
  tx.publish({ topic: THREAD_TOPIC, shop, id });
}

/** Stores `message` at the thread's `last_seq`, which the caller has just raised. */
export async function storeOutgoing(tx: Tx, thread: ThreadRow, message: Outgoing): Promise<void> {
  const { shop, id: threadId, last_seq: seq, address } = thread;
  await insertMessage(tx, {
    shop,
    thread_id: threadId,
    seq,
    role: message.role,
    text: message.text,
    message_id: null,
    author: message.author ?? null,
    trace_id: message.traceId ?? null,
    extras: message.extras ? JSON.stringify(message.extras) : null,
    delivery: address ? 'pending' : null,
    created_at: tx.now,
  });
  if (address) await deliverMessage.enqueue(tx, shop, { threadId, seq }, { lane: `thread:${threadId}` });
}

const messagesOf = (db: Db, { shop, id }: ThreadKey) =>
  db.selectFrom('messages').selectAll().where('shop', '=', shop).where('thread_id', '=', id);

/** Oldest first. A message's `seq` is also the cursor for what follows it. */
export async function listMessages(db: Db, thread: ThreadKey, { limit, cursor }: PageRequest): Promise<Page<Message>> {
  const [after = 0] = readCursor(cursor, 1) ?? [];
  const rows = await messagesOf(db, thread)
    .where('seq', '>', Math.min(after, 2 ** 31 - 1))
    .orderBy('seq')
    .limit(limit + 1)
    .execute();
  return toPage(rows, limit, (row) => [row.seq], toMessage);
}

/** The last `count` messages, oldest first. */
export async function recentMessages(db: Db, thread: ThreadKey, count: number): Promise<Message[]> {
  const rows = await messagesOf(db, thread).orderBy('seq', 'desc').limit(count).execute();
  return rows.reverse().map(toMessage);
}

export async function nextWaitingMessage(db: Db, thread: ThreadRow): Promise<Message | undefined> {
  const row = await messagesOf(db, thread)
    .where('seq', '>', thread.handled_seq)
    .where('role', '=', 'customer')
    .orderBy('seq')
    .limit(1)
    .executeTakeFirst();
  return row && toMessage(row);
}
