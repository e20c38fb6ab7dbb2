import { resolveCustomer } from '../commerce/identity/customer.js';
import { MINUTE } from '../core/clock.js';
import { resumeState } from '../dialogue/state.js';
import { isUrgent } from '../handoff/reasons.js';
import { WINDOW_TURNS } from '../memory/context.js';
import { type Mention, noteMentions } from '../memory/facts.js';
import { summarise } from '../memory/summary.js';
import { Voice } from '../shop/replies.js';
import { defineJob } from '../storage/jobs.js';
import { findThread } from '../threads/threads.js';
import type { FinishedTurn, TurnObserver } from './commit.js';
import { mayRemember, ownerOf } from './lookups/memory.js';
import type { Shop } from './shop.js';
import { findTurn } from './turn-records.js';

const IMPORTANCE = { product: 0.4, order: 0.6, ticket: 0.6, complaint: 0.9, orderWithRequest: 0.9 };
const MESSAGES_IN_WINDOW = 2 * WINDOW_TURNS;
/** Without a model no prompt waits for the summary, so one run can cover a whole conversation. */
const UNHURRIED = 25 * MINUTE;

/** Names the conversation by one of its turns, so that the job holds nothing that could identify a customer. */
export const summariseConversation = defineJob<{ traceId: string }>('summarise-conversation');

/** A turn that brings up nothing new writes nothing. */
export const rememberTurns: TurnObserver = {
  async onCommit(tx, finished) {
    const { scope } = finished;
    if (!mayRemember(scope)) return;
    const { shop, state, thread, message, release, trace } = scope;
    const mentions = newMentions(finished);
    if (mentions.length > 0) await noteMentions(tx, ownerOf(scope), state.conversationId, mentions);

    const windowOf = (seq: number): number => Math.floor(seq / MESSAGES_IN_WINDOW);
    if (windowOf(message.seq) === windowOf(thread.handled_seq)) return;
    const timing = { key: state.conversationId, runAt: tx.now + (release.models ? 0 : UNHURRIED) };
    await summariseConversation.enqueue(tx, shop.id, { traceId: trace.id }, timing);
  },
};

function newMentions({ scope: { state, thread, now }, decided, reply }: FinishedTurn): Mention[] {
  const shown = reply.cards.filter((card) => card.type === 'product').map((card) => card.id);
  const skus = [...new Set([...state.skus, ...shown])];
  if (state.orderIds.length + skus.length === 0 && !reply.ticket_id) return [];
  const before = resumeState(thread.state, now);
  const mentions: Mention[] = [];
  for (const [place, subject] of [...new Set(state.orderIds)].entries()) {
    const requested = reply.interrupted && place === 0;
    if (requested || !before.orderIds.includes(subject))
      mentions.push({ kind: 'order', subject, importance: requested ? IMPORTANCE.orderWithRequest : IMPORTANCE.order });
  }
  for (const subject of skus.filter((sku) => !before.skus.includes(sku)))
    mentions.push({ kind: 'product', subject, importance: IMPORTANCE.product });
  if (reply.ticket_id && reply.ticket_id !== thread.ticket_id) {
    // Only that there was a complaint. Its reason may be a matter of health or money.
    const reason = decided.handoff?.reason;
    const kind = reason && reason !== 'privacy' && isUrgent(reason) ? 'complaint' : 'ticket';
    mentions.push({ kind, subject: reply.ticket_id, importance: IMPORTANCE[kind] });
  }
  return mentions;
}

export async function summariseAround(shop: Shop, traceId: string): Promise<void> {
  const { store } = shop;
  const turn = await findTurn(store.db, shop.id, traceId);
  const thread = turn && (await findThread(store.db, { shop: shop.id, id: turn.thread_id }));
  if (!turn || !thread) return;
  const customer = await resolveCustomer(store.db, shop.id, thread.user_id, 'visitor');
  const { settings, models } = await shop.releaseFor(customer.id);
  const voice = new Voice(settings, thread.language ?? settings.language);
  const owner = { shop: shop.id, user_id: customer.id };
  await summarise(store, { owner, threadId: thread.id, id: turn.conversation_id, voice, models }, shop.clock.now());
}
