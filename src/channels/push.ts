import type { Shop } from '../conversation/shop.js';
import { SECOND } from '../core/clock.js';
import { messageOf } from '../core/errors.js';
import { digest } from '../core/ids.js';
import { noteRefusedMessage } from '../operations/desk/failures.js';
import type { Tx } from '../storage/store.js';
import { raiseAlert, resolveAlert } from '../threads/alerts.js';
import type { Message } from '../threads/messages.js';
import type { Outlets } from './hub.js';
import { queueNotice } from './notices/dispatch.js';
import { flushOutbox, mayPush, nameOf, Outbox, oldestUnsent, voiceIn } from './outbox.js';
import { callsForAlert, isFinal, Unanswered } from './platform.js';
import type { Channel, Push } from './port.js';
import { cutToBytes } from './text/cut.js';

/** Longer than a channel may take over one send. */
const PUSH_LEASE = 35 * SECOND;
const ALERT = 'channel';

export interface Delivery {
  shop: Shop;
  outlets: Outlets;
  threadId: string;
}

interface Part extends Push {
  channel: Channel;
  message: Message;
  rest: string;
  lease: number;
}

/** Pushes a thread's unsent messages in order, one part at a time, until none is left or the platform takes no more. */
export async function pushUnsent(delivery: Delivery, attempt: number): Promise<void> {
  const { shop, threadId } = delivery;
  const { store } = shop;
  while (await oldestUnsent(store.db, { shop: shop.id, id: threadId })) {
    const part = await store.write((tx) => takePart(tx, delivery));
    if (!part) return;
    const { channel, address, text, key } = part;
    let outcome: 'sent' | 'held';
    try {
      outcome = await channel.send({ address, text, key });
    } catch (error) {
      if (isFinal(error)) {
        await store.write((tx) => giveUp(tx, delivery, part, messageOf(error)));
        continue;
      }
      await store.write((tx) => giveBack(tx, delivery, part, error, attempt));
      throw error;
    }
    await store.write((tx) => settle(tx, delivery, part, outcome));
    if (outcome === 'held') return;
  }
}

/** After the last retry, what is unsent waits for the customer's next message. */
export async function holdUnsent(tx: Tx, delivery: Delivery): Promise<void> {
  const outbox = await Outbox.lock(tx, delivery.shop, delivery.threadId);
  if (outbox) await markUndelivered(tx, delivery, outbox, 'held');
}

async function takePart(tx: Tx, delivery: Delivery): Promise<Part | undefined> {
  const { shop, outlets, threadId } = delivery;
  const outbox = await Outbox.lock(tx, shop, threadId);
  const next = await outbox?.next();
  if (!outbox || !next) return undefined;
  const { thread, row } = outbox;
  const busyFor = Math.max(row.reserved_until, row.pushing_until) - Date.now();
  // Whoever has the outbox sees to what is in it. This job is for the case that their process dies.
  if (busyFor > 0) return void (await flushOutbox.enqueue(tx, shop.id, { threadId }, { runAt: tx.now + busyFor }));
  const channel = outlets.channels.get(thread.channel);
  if (!channel || !thread.address || !mayPush(row, tx.now))
    return void (await markUndelivered(tx, delivery, outbox, 'held'));
  const lease = Date.now() + PUSH_LEASE;
  // A lease that was never ended belongs to a process that died while pushing.
  await outbox.change({ pushing_until: lease, in_doubt: row.pushing_until > 0 ? 1 : row.in_doubt });
  const { head, rest } = cutToBytes(next.text, channel.longest);
  const key = digest(JSON.stringify([shop.id, threadId, nameOf(next.message), rest.length])).slice(0, 32);
  return { channel, address: thread.address, text: head, key, message: next.message, rest, lease };
}

/** Ends the lease, unless it ran out and someone else has taken over. */
async function release(tx: Tx, { shop, threadId }: Delivery, { lease }: Part): Promise<Outbox | undefined> {
  const outbox = await Outbox.lock(tx, shop, threadId);
  if (outbox?.row.pushing_until !== lease) return undefined;
  await outbox.change({ pushing_until: 0 });
  return outbox;
}

async function giveBack(tx: Tx, delivery: Delivery, part: Part, error: unknown, attempt: number): Promise<void> {
  const outbox = await release(tx, delivery, part);
  if (error instanceof Unanswered) await outbox?.change({ in_doubt: 1 });
  if (!outbox || !callsForAlert(error, attempt)) return;
  const { shop } = delivery;
  const { channel } = outbox.thread;
  const text = voiceIn(shop).say('notice.channel_down', { channel, cause: messageOf(error) });
  await raiseAlert(tx, shop.id, ALERT, text, channel);
}

/** The message becomes a to-do for staff, and those behind it go on. */
async function giveUp(tx: Tx, delivery: Delivery, part: Part, cause: string): Promise<void> {
  const outbox = await release(tx, delivery, part);
  if (!outbox) return;
  await outbox.change({ in_doubt: 0 });
  await markUndelivered(tx, delivery, outbox, 'failed', part.message);
  await noteRefusedMessage(tx, delivery.shop.id, delivery.threadId, part.message.seq, cause);
}

async function settle(tx: Tx, delivery: Delivery, part: Part, outcome: 'sent' | 'held'): Promise<void> {
  const outbox = await release(tx, delivery, part);
  if (!outbox) return;
  if (outcome === 'held') return markUndelivered(tx, delivery, outbox, outcome);
  await outbox.advance(part.message, part.rest);
  if (outbox.row.sends_left) await outbox.change({ sends_left: outbox.row.sends_left - 1 });
  await resolveAlert(tx, delivery.shop.id, ALERT, outbox.thread.channel);
}

/** Staff who wrote from a chat app see no delivery marks, so they are told. */
async function markUndelivered(
  tx: Tx,
  { shop, outlets }: Delivery,
  outbox: Outbox,
  state: 'held' | 'failed',
  message?: Message,
): Promise<void> {
  const id = outbox.thread.ticket_id;
  for (const { role, seq } of await outbox.mark(state, message))
    if (role === 'staff' && id) await queueNotice(tx, shop.id, outlets, { type: 'ticket.undelivered', id, seq }, seq);
}
