import { SECOND } from '../core/clock.js';
import { XiaoerError } from '../core/errors.js';
import { prepared } from '../storage/prepared.js';
import type { Db, Tx } from '../storage/store.js';
import { maskSecrets } from '../text/mask.js';
import type { Attachment, MessageExtras, PageContext, Trust } from '../threads/content.js';
import { insertMessage, type Message } from '../threads/messages.js';
import type { ThreadRow } from '../threads/tables.js';

/** What every channel turns its own payload into. */
export interface InboundMessage {
  channel: string;
  threadId: string;
  userId: string;
  /** May be empty when there is an attachment. */
  text: string;
  trust: Trust;
  /** The channel's id for it. The same id in a thread is the same message. */
  messageId?: string;
  /** Where the channel pushes replies to. */
  address?: string;
  context?: PageContext;
  attachments?: Attachment[];
}

export const LONGEST_MESSAGE = 4000;
export const THREAD_LEASE = 6 * SECOND;
const MOST_WAITING_IN_THREAD = 100;

/** Undoes the write that met a message which is already stored. */
export class Duplicate extends Error {}

type Arrival = Pick<ThreadRow, 'shop' | 'id' | 'user_id' | 'channel' | 'address' | 'lease_token' | 'lease_until'>;

/** Gives no row if the thread is another user's. */
const extendThread = prepared((db, { now, wallTime, ...arrival }: Arrival & { now: number; wallTime: number }) =>
  db
    .insertInto('threads')
    .values({
      ...arrival,
      version: 0,
      last_seq: 1,
      handled_seq: 0,
      waiting: 1,
      staff_joined: 0,
      created_at: now,
      updated_at: now,
    })
    .onConflict((conflict) =>
      conflict
        .columns(['shop', 'id'])
        .doUpdateSet((eb) => {
          const free = eb('threads.lease_token', 'is', null).or('threads.lease_until', '<', wallTime);
          const ifFree = <Column extends 'lease_token' | 'lease_until'>(column: Column) =>
            eb
              .case()
              .when(free)
              .then(eb.ref(`excluded.${column}`))
              .else(eb.ref(`threads.${column}`))
              .end()
              .$castTo<ThreadRow[Column]>();
          return {
            address: eb.fn.coalesce('excluded.address', 'threads.address'),
            last_seq: eb('threads.last_seq', '+', 1),
            waiting: eb('threads.waiting', '+', 1),
            lease_token: ifFree('lease_token'),
            lease_until: ifFree('lease_until'),
            updated_at: now,
          };
        })
        .whereRef('threads.user_id', '=', 'excluded.user_id'),
    )
    .returningAll(),
);

/** Stores the message at the end of its thread, and takes the thread's lease with `token` if it is free. */
export async function storeInbound(
  tx: Tx,
  shop: string,
  inbound: InboundMessage,
  token: string,
): Promise<{ thread: ThreadRow; message: Message }> {
  const { threadId: id, userId: user_id, channel, address = null, context, attachments, trust } = inbound;
  const wallTime = Date.now();
  const lease = { lease_token: token, lease_until: wallTime + THREAD_LEASE };
  const {
    rows: [thread],
  } = await extendThread(tx.db, { shop, id, user_id, channel, address, ...lease, now: tx.now, wallTime });
  if (!thread) throw new XiaoerError('forbidden', 'thread_id: this thread belongs to another user');

  const extras: MessageExtras = {
    context: context?.url ? { ...context, url: maskSecrets(context.url) } : context,
    attachments,
    trust: trust === 'customer' ? undefined : trust,
  };
  const text = maskSecrets(
    inbound.text.toWellFormed().replaceAll('\0', '').trim().slice(0, LONGEST_MESSAGE),
  ).toWellFormed();
  const message: Message = {
    shop,
    thread_id: id,
    seq: thread.last_seq,
    role: 'customer',
    text,
    message_id: inbound.messageId ?? null,
    author: null,
    trace_id: null,
    extras,
    delivery: null,
    created_at: tx.now,
  };
  if (!(await insertMessage(tx, { ...message, extras: JSON.stringify(extras) }))) throw new Duplicate();
  if (thread.waiting > MOST_WAITING_IN_THREAD)
    throw new XiaoerError('rate_limited', `this thread already has ${MOST_WAITING_IN_THREAD} messages waiting`);
  return { thread, message };
}

export async function seqOfStored(db: Db, shop: string, { threadId, messageId }: InboundMessage): Promise<number> {
  const row = await db
    .selectFrom('messages')
    .select('seq')
    .where((eb) => eb.and({ shop, thread_id: threadId, message_id: messageId }))
    .executeTakeFirstOrThrow();
  return row.seq;
}

/** Takes over threads whose messages wait under a lease that has run out, as after a crash. */
export async function adoptAbandoned(tx: Tx, shops: string[], token: string): Promise<ThreadRow[]> {
  return tx.db
    .updateTable('threads')
    .set({ lease_token: token, lease_until: Date.now() + THREAD_LEASE })
    .where('waiting', '>', 0)
    .where('lease_until', '<', Date.now())
    .where('shop', 'in', shops)
    .returningAll()
    .execute();
}

export async function anyAbandoned(db: Db, shops: string[]): Promise<boolean> {
  const rows = await db
    .selectFrom('threads')
    .select('shop')
    .where('waiting', '>', 0)
    .where('lease_until', '<', Date.now())
    .execute();
  return rows.some((row) => shops.includes(row.shop));
}

export async function renewLeases(tx: Tx, tokens: string[]): Promise<void> {
  await tx.db
    .updateTable('threads')
    .set({ lease_until: Date.now() + THREAD_LEASE })
    .where('waiting', '>', 0)
    .where('lease_token', 'in', tokens)
    .execute();
}
