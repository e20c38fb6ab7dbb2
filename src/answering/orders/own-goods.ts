import type { Ask } from '../../dialogue/commands.js';
import { type Deciding, need } from '../../dialogue/needs.js';
import type { Turn } from '../../dialogue/turn.js';
import { normalize } from '../../text/normalize.js';
import { DIALOGUE } from '../../understanding/cues.js';
import { isAboutAnOrder } from '../../understanding/follow-ups.js';
import { flowNamedIn } from '../../understanding/stance.js';
import { namedIn } from './goods.js';

/**
 * "草莓能退吗" and "那草莓呢" read as general questions. If no knowledge answers one and the customer has bought those
 * goods, this gives it as a question about their order.
 */
export function* asAboutOwnGoods({ state: { lastAsk } }: Turn, { text, chunkId }: Ask): Deciding<Ask | undefined> {
  const plain = normalize(text);
  const flow = DIALOGUE.spoken_of.test(plain) ? undefined : flowNamedIn(plain);
  const followed = isAboutAnOrder(lastAsk) && DIALOGUE.follow_up.test(plain) ? lastAsk : undefined;
  if (chunkId || (!flow && !followed) || (yield* need('searchKnowledge', text)).decision === 'answer') return undefined;
  const own = yield* need('ownOrders');
  const bought = own.status === 'found' ? own.orders.flatMap((order) => order.items) : [];
  if (namedIn(text, bought).length === 0) return undefined;
  return {
    type: 'ask',
    text,
    ...(followed && !flow ? { topic: followed.topic, flow: followed.flow } : { topic: 'eligibility', flow }),
  };
}
