import { Voice } from '../shop/replies.js';
import type { Behaviour } from '../shop/settings/schema.js';
import type { Db } from '../storage/store.js';
import { clip } from '../text/normalize.js';
import { recentMessages } from '../threads/messages.js';
import type { ThreadKey } from '../threads/threads.js';
import type { Pack } from './pack.js';
import { type HandoffReason, isUrgent } from './reasons.js';

const MESSAGES_IN_PACK = 20;

export interface PackFacts extends Pick<Pack, 'order_ids' | 'notes' | 'mood' | 'draft' | 'trace_id'> {
  reason: HandoffReason;
}

const NEXT_STEPS: Partial<Record<HandoffReason, string>> = {
  anger: 'calm',
  negative: 'calm',
  unresolved: 'answer',
  guard: 'answer',
  model_unavailable: 'answer',
  failed_checks: 'order',
  needs_staff: 'order',
};

function lastOfEach<T>(items: T[], keyOf: (item: T) => string): T[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}

/** Written in the shop's language, since staff read it. */
export async function buildPack(
  db: Db,
  settings: Behaviour,
  thread: ThreadKey,
  { reason, ...facts }: PackFacts,
): Promise<Pack> {
  const voice = new Voice(settings, settings.language);
  const messages = await recentMessages(db, thread, MESSAGES_IN_PACK);
  const textsOf = (role: string): string[] =>
    messages.filter((message) => message.role === role && message.text).map((message) => message.text);
  const words = textsOf('customer');
  return {
    ...facts,
    customer_words: words,
    summary: voice.sentences([
      voice.say('handoff.summary', {
        reason: voice.say(`handoff.reason.${reason}`),
        words: clip(words.slice(-3).join(' / '), 150),
      }),
      facts.order_ids.length > 0 && voice.say('handoff.summary_orders', { orders: voice.list(facts.order_ids) }),
    ]),
    cards: lastOfEach(
      messages.flatMap((message) => message.extras.cards ?? []),
      (card) => card.type + card.id,
    ),
    sources: lastOfEach(
      messages.flatMap((message) => message.extras.sources ?? []),
      (source) => source.chunk_id,
    ),
    tried: textsOf('bot').map((text) => clip(text, 200)),
    next_step: voice.say(`handoff.next.${NEXT_STEPS[reason] ?? (isUrgent(reason) ? 'risk' : 'ask')}`),
  };
}
