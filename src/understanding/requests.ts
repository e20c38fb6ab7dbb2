import type { Command } from '../dialogue/commands.js';
import { openFlowOf } from '../dialogue/flow-state.js';
import { offeredStart } from '../dialogue/state.js';
import { memoryCommandIn } from '../memory/requests.js';
import { normalize } from '../text/normalize.js';
import { isBare } from './choices.js';
import { core, DIALOGUE, FLOWS, REQUESTS } from './cues.js';
import { askOfEachOrder, CONVINCING, isOwn, MOST_ORDERS, readGuess } from './guesses.js';
import { FLOW_INTENTS } from './labels.js';
import { type Reading, type Said, signalled } from './reading.js';
import type { Guess, Router } from './router.js';
import {
  type Demand,
  demandFor,
  flowNamedIn,
  isQuestion,
  lengthOf,
  reportsFault,
  type Stance,
  stanceOf,
  withoutRefusals,
} from './stance.js';

/** A refusal with more than this beside it, such as "我不退货，只想问问保修", has something else to say. */
const REFUSAL_ALONE = 2;
/** A question this short, such as "还能退吗", leans on the order under discussion. */
const ELLIPTICAL = 6;
/** The share that the classifier must give to flows. "Refund timing" and "退款路径" are as terse as a request, and are none. */
const SECONDED: Record<Demand, number> = { bare: 0, demanded: 0.2, terse: 0.6 };

/** Reads one request on its own terms: exact cues first, and the classifier for the rest. */
export async function readRequest(said: Said, router: Router): Promise<Reading> {
  const { text, normalized, state } = said;
  const orderId = said.orders[0]?.id;
  if (REQUESTS.injection.test(normalized)) return signalled('chitchat', { type: 'smalltalk', kind: 'offtopic', text });
  if (state.lastAsk?.topic === 'order' && REQUESTS.unwanted.test(core(normalized))) {
    return signalled('aftersale', ...askOfEachOrder(said, { topic: 'eligibility', flow: 'refund' }));
  }
  const orderInView = state.lastAsk?.topic === 'order' || state.lastAsk?.topic === 'eligibility';
  if (orderInView && !openFlowOf(state.flows) && REQUESTS.cancel_it.test(core(normalized))) {
    // It may mean the order or the bot's last offer, so it is a yes only where the two are the same.
    const offered = offeredStart(state)?.flow === 'cancel' ? state.awaiting?.onYes : undefined;
    return signalled('order', ...(offered ?? askOfEachOrder(said, { topic: 'eligibility', flow: 'cancel' })));
  }
  if (!/[\p{L}\p{N}]/u.test(normalized) || DIALOGUE.decline.test(normalized)) {
    const kind = normalized.includes('?') ? 'greeting' : 'acknowledge';
    return signalled('chitchat', { type: 'smalltalk', kind, text });
  }
  const memory = memoryCommandIn(text);
  if (memory === 'remember') return signalled('chitchat', { type: 'remember', text });
  if (memory === 'ask') return signalled('chitchat', { type: 'ask', topic: 'memory', text });
  if ((orderId && isBare(normalized)) || (REQUESTS.order_facts.test(normalized) && !flowNamedIn(normalized)))
    return signalled('order', ...askOfEachOrder(said, { topic: 'order' }));

  const stance = stanceOf(normalized);
  const wanted = withoutRefusals(normalized);
  if (stance === 'withdrawal' || (stance === 'refusal' && lengthOf(wanted) <= REFUSAL_ALONE && !reportsFault(wanted))) {
    return readRetreat(said, stance);
  }
  const rest = withoutRefusingClause(text);
  if (rest) return readRequest({ ...said, text: rest, normalized: normalize(rest) }, router);
  const guess = await router.guess(stance === 'refusal' ? wanted : normalized);
  if (stance === 'progress' || (REQUESTS.how_long.test(normalized) && state.orderIds.length > 0)) {
    const intent = guess.intent === 'invoice' ? 'invoice' : 'aftersale';
    const general = !isOwn(said) && (DIALOGUE.how_to.test(normalized) || DIALOGUE.in_general.test(normalized));
    return signalled(intent, { type: 'ask', topic: 'case', text, orderId, general });
  }
  if (guess.ownFlow && guess.ownFlow.share >= CONVINCING) {
    const flow = guess.ownFlow.name;
    const commands: Command[] =
      stance === 'request'
        ? [{ type: 'start', flow, text, orderId }]
        : askOfEachOrder(said, { topic: 'eligibility', flow });
    return { commands, intent: guess.intent, confidence: guess.confidence, by: 'classifier' };
  }
  if (asksHowToMend(normalized, guess)) return signalled('aftersale', { type: 'ask', topic: 'knowledge', text });
  return readAction(said, stance, guess) ?? readGuess(said, guess);
}

/** In "我不想退货，就问问怎么洗" the opening says what is not asked, and its words would draw the answer. */
function withoutRefusingClause(text: string): string | undefined {
  const [, opening = '', rest = ''] = /^(.+?)[,，;；。.]\s*(.+)$/s.exec(text) ?? [];
  const [first, second] = [normalize(opening), normalize(rest)];
  const onlyRefuses = stanceOf(first) === 'refusal' && lengthOf(withoutRefusals(first)) <= REFUSAL_ALONE;
  return onlyRefuses && !flowNamedIn(second) && (isQuestion(second) || DIALOGUE.request.test(second))
    ? rest
    : undefined;
}

/** "没声音怎么重置" wants the instructions, and no remedy. */
function asksHowToMend(normalized: string, { meaning }: Guess): boolean {
  if (!DIALOGUE.how_to.test(normalized) || DIALOGUE.what_now.test(normalized) || flowNamedIn(normalized)) return false;
  return reportsFault(normalized) || ('flow' in meaning && meaning.flow === 'reship');
}

/** "不用退了" withdraws. "算了" after another subject, or a no to some other remedy, must not undo a waiting request. */
function readRetreat({ text, normalized, orders, state }: Said, stance: Stance): Reading {
  const open = openFlowOf(state.flows)?.name;
  const refused = FLOWS.find((flow) => REQUESTS[flow].test(normalized));
  const requestInView = state.orderIds.length > 0 && (!state.lastAsk || state.lastAsk.topic === 'case');
  const retreats =
    stance === 'refusal'
      ? (open ?? (requestInView ? state.lastStart : undefined)) === (refused ?? state.lastStart ?? '')
      : REQUESTS.names_request.test(core(normalized)) || orders.length > 0 || open !== undefined || requestInView;
  if (retreats) return signalled('aftersale', { type: 'cancel', text, orderId: orders[0]?.id });
  return signalled('chitchat', { type: 'smalltalk', kind: 'acknowledge', text });
}

/** A message that names a flow or reports a fault. Only a plain request starts anything. */
function readAction(said: Said, stance: Stance, guess: Guess): Reading | undefined {
  const { text, normalized } = said;
  const orderId = said.orders[0]?.id;
  const named = flowNamedIn(normalized);
  const faulty = reportsFault(normalized);
  const flow = named ?? (faulty ? 'reship' : undefined);
  if (!flow || (guess.intent === 'shopping' && guess.confidence >= CONVINCING && !orderId)) return undefined;
  const intent = FLOW_INTENTS[flow];
  const orderIds =
    orderId && DIALOGUE.each.test(normalized) ? said.orders.slice(0, MOST_ORDERS).map(({ id }) => id) : [orderId];
  const start = signalled(intent, ...orderIds.map((id): Command => ({ type: 'start', flow, text, orderId: id })));
  const demand = named && stance === 'request' ? demandFor(named, normalized) : undefined;
  // Asking for an invoice changes no order, and is worded much like asking about one.
  if (demand && (flow === 'invoice' || guess.flowShare >= SECONDED[demand])) return start;
  if (named && 'topic' in guess.meaning && guess.meaning.topic === 'case') return undefined;

  // The word alone is not enough: "退货地址" and "破损包赔" ask about a rule.
  const fits = guess.intent === intent && (guess.namesFlow || isOwn(said));
  const itsOwnFault = faulty && stance !== 'hypothetical' && (said.skus.length > 0 || DIALOGUE.own.test(normalized));
  const elliptical = isOwn(said) && lengthOf(normalized) <= ELLIPTICAL;
  const thisOrder =
    named && (elliptical || DIALOGUE.this_order.test(normalized)) && !DIALOGUE.spoken_of.test(normalized);
  if (!fits && !orderId && !itsOwnFault && !thisOrder) return undefined;
  // The flow for a fault asks which remedy is wanted, so a report changes nothing by itself.
  const seeksHelp = stance === 'question' && DIALOGUE.what_now.test(normalized) && (isOwn(said) || itsOwnFault);
  if (!named && (stance === 'request' || stance === 'refusal' || seeksHelp)) return start;
  if (flow === 'chase' && !orderId) return undefined;
  return signalled(intent, ...askOfEachOrder(said, { topic: flow === 'chase' ? 'order' : 'eligibility', flow }));
}
