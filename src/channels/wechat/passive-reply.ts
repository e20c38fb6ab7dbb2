import { setTimeout as sleep } from 'node:timers/promises';
import type { Shop } from '../../conversation/shop.js';
import type { Tx } from '../../storage/store.js';
import { flushOutbox, Outbox } from '../outbox.js';
import { cutToBytes } from '../text/cut.js';

/** Bytes in one text message. */
export const LONGEST = 2048;
const BETWEEN = '\n\n';
const POLL = 25;

export interface PassiveRequest {
  threadId: string;
  /** The wall time at which the callback must answer, and the reservation that it made. */
  deadline: number;
  reservation: number;
  signal: AbortSignal;
  canPush: boolean;
}

/**
 * Takes as much of what is unsent as one passive reply holds, and leaves the rest to be pushed. It is marked as sent
 * under the same lock that a push takes, so no text goes out both ways.
 */
export async function takePassiveReply(shop: Shop, request: PassiveRequest): Promise<string> {
  for (;;) {
    const text = await shop.store.write((tx) => take(tx, shop, request));
    if (text !== undefined) return text;
    await sleep(POLL);
  }
}

/** Gives nothing while it is worth waiting for a push to end. */
async function take(tx: Tx, shop: Shop, request: PassiveRequest): Promise<string | undefined> {
  const { threadId, deadline, reservation, signal, canPush } = request;
  const outbox = await Outbox.lock(tx, shop, threadId);
  if (!outbox) return '';
  const pushing = outbox.row.pushing_until > Date.now();
  if (pushing && Date.now() < deadline && !signal.aborted) return undefined;
  if (outbox.row.reserved_until === reservation) await outbox.change({ reserved_until: 0 });

  // What a push may have carried is left to the push's own retry.
  const pushed = pushing || (canPush && outbox.row.pushing_until + outbox.row.in_doubt > 0);
  const working = outbox.thread.waiting > 0;
  const hint = canPush ? '' : outbox.voice.say(working ? 'channel.still_working' : 'channel.more');
  const room = LONGEST - Buffer.byteLength(hint && BETWEEN + hint);
  const texts = pushed || signal.aborted ? [] : await fill(outbox, room);
  const more = (await outbox.next()) !== undefined;
  if (more) await flushOutbox.enqueue(tx, shop.id, { threadId });
  return [...texts, (more || working) && hint].filter(Boolean).join(BETWEEN);
}

/** Whole messages while they fit; only the first may be cut. */
async function fill(outbox: Outbox, bytes: number): Promise<string[]> {
  const texts: string[] = [];
  for (let next = await outbox.next(); next; next = await outbox.next()) {
    if (texts.length > 0 && Buffer.byteLength([...texts, next.text].join(BETWEEN)) > bytes) break;
    const { head, rest } = cutToBytes(next.text, bytes);
    await outbox.advance(next.message, rest);
    texts.push(head);
    if (rest) break;
  }
  return texts;
}
