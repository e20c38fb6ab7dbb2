import type { Ask, Command, Intent } from '../dialogue/commands.js';
import { handoffFor, mentionsStaffHarmlessly } from './alarms.js';
import { core, DIALOGUE, SHOPPING } from './cues.js';
import { type Reading, type Said, SETTLED, signalled } from './reading.js';
import type { Guess } from './router.js';
import { isQuestion, lengthOf } from './stance.js';

/** Below this, a guess is not acted on: the shop's knowledge is searched, which admits it when it has nothing. */
const PLAUSIBLE = 0.45;
/** Small talk in answer to a question, or starting a shop's own flow, ends the matter without a search. */
export const CONVINCING = 0.6;
const WANTS_PERSON = 0.8;
/** Characters or English words. So few leave no room for a product and a question about it. */
const SHORT_REMARK = 5;
export const MOST_ORDERS = 3;

/** What the classifier's guess comes to. It only ever asks, chats or fetches a person. */
export function readGuess(said: Said, guess: Guess): Reading {
  const { meaning, intent, confidence } = guess;
  if (intent === 'handoff') return readWishForPerson(said, confidence);
  if (said.orders.length > 0 && !isAboutGoods(said, guess)) {
    if ('topic' in meaning && (meaning.topic === 'eligibility' || meaning.topic === 'case')) {
      return { commands: askOfEachOrder(said, meaning), intent, confidence, by: 'classifier' };
    }
    const flow = 'topic' in meaning ? meaning.flow : undefined;
    if (intent !== 'aftersale') return signalled('order', ...askOfEachOrder(said, { topic: 'order', flow }));
    return signalled(intent, ...askOfEachOrder(said, { topic: 'eligibility', flow: 'return' }));
  }
  const [as, command] = commandFor(said, guess);
  return { commands: [command], intent: as, confidence: as === 'unknown' ? 0 : confidence, by: 'classifier' };
}

/** "RTX4090有货吗" holds something shaped like an order id. */
function isAboutGoods({ normalized }: Said, { intent, confidence }: Guess): boolean {
  if (intent !== 'shopping' || confidence < CONVINCING || DIALOGUE.own.test(normalized)) return false;
  return isQuestion(normalized) || SHOPPING.search.test(normalized);
}

/** In words that no cue lists. If it is doubtful, knowledge is searched, and a miss there offers a person. */
function readWishForPerson({ text, normalized }: Said, confidence: number): Reading {
  const sure = confidence >= WANTS_PERSON && !mentionsStaffHarmlessly(text);
  const command: Command = sure ? handoffFor('requested', text, normalized) : { type: 'ask', topic: 'knowledge', text };
  return { commands: [command], intent: sure ? 'handoff' : 'policy', confidence, by: 'classifier' };
}

function commandFor(said: Said, { meaning, intent, confidence, familiar }: Guess): [Intent, Command] {
  const { text, normalized, skus } = said;
  const sku = skus.length === 1 ? skus[0] : undefined;
  const product: Ask = { type: 'ask', topic: 'product', text, sku };
  const knowledge: Ask = { type: 'ask', topic: 'knowledge', text };
  const chat = 'smalltalk' in meaning && confidence >= CONVINCING ? meaning.smalltalk : undefined;
  // Praise may name a product. A question that names one is not declined for what else it asks.
  const onlyChats = chat && chat !== 'greeting' && !(chat === 'offtopic' && isQuestion(normalized));
  if (skus.length > 0 && !onlyChats && (!familiar || 'smalltalk' in meaning || confidence < PLAUSIBLE)) {
    return ['shopping', product];
  }
  // "有没有更便宜的" asks for another product, though it reads like haggling.
  const inView = said.state.skus.length > 0 || Boolean(said.context.sku ?? said.context.url);
  const wantsCheaper = DIALOGUE.cheaper_one.test(normalized) || SHOPPING.too_dear.test(core(normalized));
  if (inView && wantsCheaper && intent !== 'aftersale') return ['shopping', product];
  // What it is for may sound like anything.
  if (
    wantsAdvice(normalized) &&
    (confidence < CONVINCING || intent === 'shopping') &&
    !('topic' in meaning && meaning.topic === 'open')
  )
    return ['shopping', product];
  if (!familiar) return ['unknown', { type: 'unclear', text }];
  if ('smalltalk' in meaning) {
    const sure = confidence >= (isQuestion(normalized) ? CONVINCING : PLAUSIBLE);
    // "扫地机器人噪音大吗" does not ask who is answering.
    const ofSomethingElse = lengthOf(normalized) > SHORT_REMARK && !DIALOGUE.addresses_bot.test(normalized);
    if (meaning.smalltalk === 'identity' && ofSomethingElse) return ['shopping', product];
    return [intent, sure ? { type: 'smalltalk', kind: meaning.smalltalk, text } : knowledge];
  }
  // A guess that may be wrong gives way to the shop's FAQ, unless an order is under discussion.
  const doubtful = confidence < SETTLED && said.state.orderIds.length === 0;
  const ofOrderInView = meaning.aboutCarrier && said.state.orderIds.length > 0 && DIALOGUE.own.test(normalized);
  const aboutDelivery = meaning.aboutDelivery || ofOrderInView || meaning.topic === 'order';
  if (aboutDelivery && isOwn(said))
    return ['order', { type: 'ask', topic: 'order', flow: meaning.flow, text, sku, general: doubtful }];
  if (aboutDelivery && DIALOGUE.in_general.test(normalized)) return [intent, knowledge];
  if (confidence < PLAUSIBLE) return [intent, intent === 'shopping' ? product : knowledge];
  if (meaning.topic === 'product') return [intent, { ...product, general: DIALOGUE.how_to.test(normalized) }];
  // A product's name can sound like a promotion, as "礼品卡" does. Knowledge is still tried after the catalogue.
  if (intent === 'shopping' && sku && meaning.topic === 'knowledge') return [intent, product];
  if (meaning.topic === 'knowledge' || meaning.topic === 'open')
    return [intent, { ...knowledge, topic: meaning.topic }];
  return [intent, askOfEachOrder(said, meaning)[0] as Ask];
}

/** "推荐买什么", which names no kind of goods. */
export function wantsAdvice(normalized: string): boolean {
  return SHOPPING.recommend.test(normalized) && SHOPPING.any_kind.test(normalized);
}

export function askOfEachOrder(said: Said, { topic, flow }: Pick<Ask, 'topic' | 'flow'>): Ask[] {
  const { text, orders, skus } = said;
  const ask: Ask = { type: 'ask', topic, flow, text };
  if (orders.length > 0) return orders.slice(0, MOST_ORDERS).map(({ id }) => ({ ...ask, orderId: id }));
  return [{ ...ask, sku: skus.length === 1 ? skus[0] : undefined, general: !isOwn(said) }];
}

/** About the customer's own order: named or called "mine", or else in view while the wording is not general. */
export function isOwn({ normalized, orders, state, context }: Said): boolean {
  if (orders.length > 0 || DIALOGUE.own.test(normalized) || DIALOGUE.look_up.test(core(normalized))) return true;
  const inView = state.orderIds.length > 0 || Boolean(context.order_id);
  return inView && !DIALOGUE.in_general.test(normalized) && !DIALOGUE.how_to.test(normalized);
}
