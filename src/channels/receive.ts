import type { Inbox } from '../conversation/inbox.js';
import type { Shop } from '../conversation/shop.js';
import type { Tx } from '../storage/store.js';
import { loadCues } from '../text/cues.js';
import { normalize } from '../text/normalize.js';
import { rateTicket } from '../threads/feedback.js';
import { postMessage, recentMessages } from '../threads/messages.js';
import { findThread, getThread } from '../threads/threads.js';
import { changeOutbox, flushOutbox, mayPush, oldestUnsent, voiceIn } from './outbox.js';
import { maskPayload, recordPayload, settlePayload } from './payloads.js';
import { fetchPhotos } from './photos.js';
import type { Arrival, Received } from './port.js';
import { numberedSuggestions } from './text/render.js';

const CUES = loadCues('channels', ['number', 'more']);
const BEST_SCORE = 5;

/** What every channel does with a verified message. Each step is safe to repeat. */
export async function receive(inbox: Inbox, shop: Shop, channel: string, arrival: Arrival): Promise<Received> {
  const { threadId, userId, messageId, address, trust, photos = [] } = arrival;
  const body = maskPayload(arrival.payload);
  const { arrivals, text } = await shop.store.write((tx) => admit(tx, shop, arrival, body));
  if (text === undefined) return { arrivals };
  // Pictures come first, so that each has the index of its id.
  const attachments = [...photos.map(() => ({ type: 'image' as const })), ...(arrival.attachments ?? [])];
  const receipt = await inbox.accept(shop, {
    ...{ channel, threadId, userId, messageId, address, trust, text },
    attachments: attachments.length > 0 ? attachments : undefined,
  });
  if (photos.length > 0) {
    const job = { threadId, seq: receipt.seq, photos };
    await shop.store.write((tx) => fetchPhotos.enqueue(tx, shop.id, job, { key: `${threadId}:${receipt.seq}` }));
  }
  return { arrivals, receipt };
}

/** Reopens the way to the customer, and gives the text for the turn unless none is needed. */
async function admit(tx: Tx, shop: Shop, arrival: Arrival, body: string): Promise<{ arrivals: number; text?: string }> {
  const { threadId, userId: user_id, allowance, reserveUntil } = arrival;
  const thread = { shop: shop.id, id: threadId, user_id };
  const key = { shop: shop.id, thread_id: threadId, message_id: arrival.messageId };
  const { arrivals, settled } = await recordPayload(tx, { ...key, user_id, body });
  const outbox = await changeOutbox(tx, thread, reserveUntil ? { reserved_until: reserveUntil } : {});
  if (settled) return { arrivals };

  if (allowance && arrivals === 1) {
    const sends_until = tx.now + allowance.lasts;
    // A menu click's minute does not replace a message's two days.
    if (!mayPush(outbox, tx.now) || sends_until >= (outbox.sends_until ?? 0))
      await changeOutbox(tx, thread, { sends_left: allowance.sends, sends_until });
  }
  const unsent = await oldestUnsent(tx.db, thread);
  if (unsent) await flushOutbox.enqueue(tx, shop.id, { threadId });
  const said = normalize(arrival.text.slice(0, 100));
  const wantsMore = CUES.more.test(said) && (unsent || (await findThread(tx.db, thread))?.waiting);
  const text = wantsMore ? undefined : await readNumber(tx, shop, arrival, said, arrivals);
  if (text === undefined) await settlePayload(tx, key);
  return { arrivals, text };
}

/** A lone number stands in for a button of the last message: it picks a suggestion, or it is stored as a rating. */
async function readNumber(
  tx: Tx,
  shop: Shop,
  { threadId, text }: Arrival,
  said: string,
  arrivals: number,
): Promise<string | undefined> {
  if (!CUES.number.test(said)) return text;
  const number = Number(/\d/.exec(said));
  const key = { shop: shop.id, id: threadId };
  const [last] = await recentMessages(tx.db, key, 1);
  if (last?.delivery !== 'sent') return text;
  if (!last.extras.askRating || number > BEST_SCORE || arrivals > 1)
    return numberedSuggestions(last)[number - 1] ?? text;
  const thread = await getThread(tx.db, key);
  await rateTicket(tx, thread, { score: number });
  await postMessage(tx, thread, { role: 'bot', text: voiceIn(shop, thread).say('channel.rated') });
  return undefined;
}
