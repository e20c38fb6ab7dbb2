import type { Ask, Command, Intent } from '../dialogue/commands.js';
import { memoryCommandIn } from '../memory/requests.js';
import { isBare } from './answers.js';
import { DIALOGUE, REQUESTS } from './cues.js';
import { FLOW_INTENTS } from './labels.js';
import { type Reading, type Said, signalled } from './reading.js';
import type { Guess, Router } from './router.js';
import { flowNamedIn, isDemanded, isQuestion, lengthOf, type Stance, stanceOf } from './stance.js';

/** Below this, a guess is not acted on: the shop's knowledge is searched, which admits it when it has nothing. */
const PLAUSIBLE = 0.45;
/** Small talk and starting a flow end the matter without a search, so they need more. */
const CONVINCING = 0.6;
/** A longer refusal, such as "我不退货，只想问问保修", has more to say. */
const REFUSAL_ALONE = 6;

/** Reads one request on its own terms: exact cues first, and the classifier for the rest. */
export async function readRequest(said: Said, router: Router): Promise<Reading> {
  const { text, normalized } = said;
  const orderId = said.orders[0]?.id;
  if (REQUESTS.injection.test(normalized)) return signalled('chitchat', { type: 'smalltalk', kind: 'offtopic', text });
  const memory = memoryCommandIn(text);
  if (memory === 'remember') return signalled('chitchat', { type: 'remember', text });
  if (memory === 'ask') return signalled('chitchat', { type: 'ask', topic: 'memory', text });
  if (orderId && isBare(normalized)) return signalled('order', ...askOfEachOrder(said, { topic: 'order' }));

  const stance = stanceOf(normalized);
  if (stance === 'withdrawal') return signalled('aftersale', { type: 'cancel', text, orderId });
  if (stance === 'progress' || (REQUESTS.how_long.test(normalized) && said.state.orderIds.length > 0)) {
    const intent = (await router.guess(normalized)).intent === 'invoice' ? 'invoice' : 'aftersale';
    return signalled(intent, { type: 'ask', topic: 'case', text, orderId, general: !isOwn(said) });
  }

  const guess = await router.guess(normalized);
  if (stance === 'refusal' && lengthOf(normalized) <= REFUSAL_ALONE && !REQUESTS.fault.test(normalized) && !orderId) {
    return signalled('chitchat', { type: 'smalltalk', kind: 'acknowledge', text });
  }
  if (guess.ownFlow && guess.ownFlow.share >= CONVINCING && !DIALOGUE.how_to.test(normalized)) {
    const command: Command =
      stance === 'request'
        ? { type: 'start', flow: guess.ownFlow.name, text, orderId }
        : { type: 'ask', topic: 'knowledge', text };
    return { commands: [command], intent: guess.intent, confidence: guess.confidence, by: 'classifier' };
  }
  return readAction(said, stance, guess) ?? fromGuess(said, guess);
}

/** A message that names a flow or reports a fault. Only a plain request starts anything. */
function readAction(said: Said, stance: Stance, guess: Guess): Reading | undefined {
  const { text, normalized } = said;
  const orderId = said.orders[0]?.id;
  const named = flowNamedIn(normalized);
  const flow = named ?? (REQUESTS.fault.test(normalized) ? 'reship' : undefined);
  if (!flow) return undefined;
  const intent = FLOW_INTENTS[flow];
  const start = signalled(intent, { type: 'start', flow, text, orderId });
  if (named && stance === 'request' && isDemanded(named, normalized) && guess.intent !== 'shopping') return start;

  // The word alone is not enough: "退货地址" and "破损包赔" ask about a rule.
  const fits = guess.namesFlow && guess.intent === intent;
  if (!fits && !orderId && !(isOwn(said) && guess.intent === intent)) return undefined;
  // The flow for a fault asks which remedy is wanted, so a report changes nothing by itself.
  const seeksHelp = stance === 'question' && DIALOGUE.what_now.test(normalized) && isOwn(said);
  if (!named && (stance === 'request' || stance === 'refusal' || seeksHelp)) return start;
  return flow === 'chase' ? undefined : signalled(intent, ...askOfEachOrder(said, { topic: 'eligibility', flow }));
}

function fromGuess(said: Said, { meaning, intent, confidence, familiar }: Guess): Reading {
  const { text, normalized, orders, skus } = said;
  const read = (as: Intent, ...commands: Command[]): Reading => ({
    commands,
    intent: as,
    confidence,
    by: 'classifier',
  });
  if (orders.length > 0 && !(intent === 'shopping' && confidence >= CONVINCING && !DIALOGUE.own.test(normalized))) {
    const specific = 'topic' in meaning && (meaning.topic === 'eligibility' || meaning.topic === 'case');
    if (specific) return read(intent, ...askOfEachOrder(said, meaning));
    if (intent === 'aftersale') return read(intent, ...askOfEachOrder(said, { topic: 'eligibility', flow: 'return' }));
    return signalled('order', ...askOfEachOrder(said, { topic: 'order' }));
  }
  const sku = skus.length === 1 ? skus[0] : undefined;
  if (skus.length > 0 && (!familiar || 'smalltalk' in meaning || confidence < PLAUSIBLE)) {
    return read('shopping', { type: 'ask', topic: 'product', text, sku });
  }
  if (!familiar) return { ...read('unknown', { type: 'unclear', text }), confidence: 0 };
  if ('smalltalk' in meaning) {
    const sure = confidence >= (isQuestion(normalized) ? CONVINCING : PLAUSIBLE);
    return read(
      intent,
      sure ? { type: 'smalltalk', kind: meaning.smalltalk, text } : { type: 'ask', topic: 'knowledge', text },
    );
  }
  if (confidence < PLAUSIBLE)
    return read(intent, { type: 'ask', topic: intent === 'shopping' ? 'product' : 'knowledge', text });
  if (meaning.aboutDelivery && isOwn(said)) return read('order', { type: 'ask', topic: 'order', text, sku });
  if (meaning.topic === 'product') return read(intent, { type: 'ask', topic: 'product', text, sku });
  if (meaning.topic === 'knowledge' || meaning.topic === 'open')
    return read(intent, { type: 'ask', topic: meaning.topic, text });
  return read(intent, ...askOfEachOrder(said, meaning));
}

function askOfEachOrder(said: Said, { topic, flow }: Pick<Ask, 'topic' | 'flow'>): Ask[] {
  const { text, orders, skus } = said;
  if (orders.length > 0) return orders.slice(0, 3).map(({ id }) => ({ type: 'ask', topic, flow, text, orderId: id }));
  const general = !isOwn(said) || (DIALOGUE.how_to.test(said.normalized) && !DIALOGUE.own.test(said.normalized));
  return [{ type: 'ask', topic, flow, text, sku: skus.length === 1 ? skus[0] : undefined, general }];
}

/** About the customer's own order: it is named, under discussion, on the page, or called "mine". */
function isOwn({ normalized, orders, state, context }: Said): boolean {
  return orders.length > 0 || state.orderIds.length > 0 || Boolean(context.order_id) || DIALOGUE.own.test(normalized);
}
