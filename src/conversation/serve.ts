import { answerFromFaq, answerFromKnowledge } from '../answering/knowledge.js';
import { answerFromMemory, changeMemory, greeting } from '../answering/memory/answer.js';
import { answerFromOwnTools, answerOpenQuestion } from '../answering/open-question.js';
import { answerReturnAddress } from '../answering/orders/cases.js';
import { asAboutOwnGoods } from '../answering/orders/own-goods.js';
import {
  answerByTitle,
  answerFromCatalogue,
  answerIfOnlyProducts,
  answerProductFact,
} from '../answering/products/answer.js';
import { answerNotSold } from '../answering/products/not-sold.js';
import { answerReturnRule } from '../answering/products/returns.js';
import type { Ask, Command, Start } from '../dialogue/commands.js';
import { openFlowOf } from '../dialogue/flow-state.js';
import { type Deciding, need } from '../dialogue/needs.js';
import type { Turn } from '../dialogue/turn.js';
import { serveAfterSales } from '../flows/commands.js';
import type { FlowLibrary } from '../flows/library.js';
import { CONFIDENCE } from '../knowledge/search-result.js';
import { normalize } from '../text/normalize.js';
import { DIALOGUE } from '../understanding/cues.js';
import { FLOW_INTENTS, intentOfFlow } from '../understanding/labels.js';
import { asksHowLong } from '../understanding/stance.js';

/** Sends one command to the capability that serves it. The shop's own FAQ answer wins over any generic reply. */
export function* serve(turn: Turn, flows: FlowLibrary, command: Command): Deciding {
  const { reply, voice, state, understanding } = turn;
  switch (command.type) {
    case 'ask':
      yield* answer(turn, flows, command);
      state.lastAsk = command;
      state.lastIntent = understanding.intent;
      return;
    case 'handoff':
      return reply.handOff(command.reason);
    case 'remember':
      return yield* changeMemory(turn, command.text);
    case 'smalltalk':
      // A message that is plainly off topic may still share a word with an entry.
      if (
        yield* answerFromFaq(
          turn,
          command.text,
          command.kind === 'offtopic' && understanding.settled ? CONFIDENCE.sure : undefined,
        )
      )
        return;
      // These replies close a conversation, and an open flow is about to ask its question again.
      if ((command.kind === 'acknowledge' || command.kind === 'thanks') && openFlowOf(state.flows)) return;
      return reply.say(command.kind === 'greeting' ? greeting(turn) : voice.say(`common.${command.kind}`));
    case 'misunderstood':
      return reply.miss(voice.say(command.restated ? 'common.misread' : 'common.misunderstood'));
    case 'unclear':
      // The classifier knows only its examples. The shop's knowledge may know the word.
      if ((yield* need('searchKnowledge', command.text)).decision === 'none') {
        if (!(yield* answerByTitle(turn, command.text))) return reply.miss(voice.say('common.not_understood'));
        understanding.intent = 'shopping';
        return;
      }
      understanding.intent = 'policy';
      return yield* answerFromKnowledge(turn, { type: 'ask', topic: 'knowledge', text: command.text });
    case 'start':
      if ((yield* concernsNoOrder(turn, command)) && (yield* answerFromFaq(turn, command.text))) return;
      state.lastStart = command.flow;
      break;
  }
  state.lastAsk = undefined;
  yield* serveAfterSales(turn, flows, command);
}

/** Whatever its own source cannot answer is tried against the shop's knowledge. */
function* answer(turn: Turn, flows: FlowLibrary, ask: Ask): Deciding {
  if (yield* answerReturnAddress(turn, ask)) return;
  const ruled = yield* answerReturnRule(turn, ask);
  if (ruled === 'answered') return;
  if (ruled === 'own_order')
    return yield* answerOfOrder(turn, flows, ask, { ...ask, topic: 'eligibility', flow: ask.flow ?? 'return' });
  const isLoose = ask.topic === 'product' || ask.topic === 'knowledge';
  if (isLoose && DIALOGUE.follow_up.test(normalize(ask.text)) && (yield* answerAsOwnGoods(turn, flows, ask))) return;
  if (mayAskProductFact(turn, ask) && (yield* answerProductFact(turn, ask))) return takeForShopping(turn, ask);
  switch (ask.topic) {
    case 'order':
    case 'eligibility':
    case 'case':
      if ((ask.general || (yield* concernsNoOrder(turn, ask))) && (yield* answerFromFaq(turn, ask.text))) return;
      // With no order to speak of, a likely entry is more use than word that there is none.
      if (ask.general && (yield* hasLikelyEntry(ask)) && (yield* concernsNoOrder(turn, ask)))
        return yield* answerFromKnowledge(turn, ask);
      // How long a parcel is kept or a refund takes is a rule, and whether it has shipped is not.
      if (
        ask.topic !== 'eligibility' &&
        ask.general &&
        asksHowLong(normalize(ask.text)) &&
        (yield* knowledgeAnswers(ask))
      )
        return yield* answerFromKnowledge(turn, ask);
      return yield* serveAfterSales(turn, flows, ask);
    case 'product':
      // A price or a stock count from the catalogue is more exact than a general entry.
      if (!ask.general && (yield* answerProductFact(turn, ask))) return;
      if ((yield* answerFromFaq(turn, ask.text)) || (yield* answerFromCatalogue(turn, ask))) return;
      break;
    case 'knowledge':
      if (ask.chunkId || (yield* knowledgeAnswers(ask)) || !(yield* answerIfOnlyProducts(turn, ask))) break;
      return takeForShopping(turn, ask);
    case 'memory':
      if (yield* answerFromMemory(turn, ask)) return;
      break;
    case 'open':
      if ((yield* answerFromFaq(turn, ask.text)) || (yield* answerOpenQuestion(turn, ask.text))) return;
      if (yield* answerFromCatalogue(turn, ask)) return;
      break;
  }
  if (yield* answerAsOwnGoods(turn, flows, ask)) return;
  if (ask.topic !== 'open' && (yield* answerFromOwnTools(turn, ask.text))) return;
  if (yield* answerNotSold(turn, ask)) return takeForShopping(turn, ask);
  yield* answerFromKnowledge(turn, ask);
}

/** A product's name can sound like something else, as "track pump" does, and "how long is it" like shipping. */
function mayAskProductFact({ understanding, state, context }: Turn, ask: Ask): boolean {
  if (ask.orderId || ask.chunkId || (ask.topic !== 'knowledge' && ask.topic !== 'order')) return false;
  if (DIALOGUE.own.test(normalize(ask.text))) return false;
  if (understanding.entities.skus.length > 0) return true;
  return state.lastAsk ? state.lastAsk.topic === 'product' : Boolean(context.sku ?? context.url);
}

/** A follow-up then stays with the catalogue. */
function takeForShopping({ understanding }: Turn, ask: Ask): void {
  if (understanding.commands[0] === ask) understanding.intent = 'shopping';
  ask.topic = 'product';
}

function* answerAsOwnGoods(turn: Turn, flows: FlowLibrary, ask: Ask): Deciding<boolean> {
  const ofTheirOrder = yield* asAboutOwnGoods(turn, ask);
  if (ofTheirOrder) yield* answerOfOrder(turn, flows, ask, ofTheirOrder);
  return ofTheirOrder !== undefined;
}

/** `ask` becomes the question about their order, so that a follow-up stays with their orders. */
function* answerOfOrder(turn: Turn, flows: FlowLibrary, ask: Ask, ofTheirOrder: Ask): Deciding {
  if (turn.understanding.commands[0] === ask)
    turn.understanding.intent = ofTheirOrder.flow ? intentOfFlow(ofTheirOrder.flow) : 'order';
  yield* serveAfterSales(turn, flows, Object.assign(ask, ofTheirOrder));
}

function* knowledgeAnswers({ text }: Ask): Deciding<boolean> {
  return (yield* need('searchKnowledge', text)).decision === 'answer';
}

function* hasLikelyEntry({ text }: Ask): Deciding<boolean> {
  const { decision, hits } = yield* need('searchKnowledge', text);
  return decision === 'suggest' && hits[0]?.kind === 'faq';
}

/** A signed-in customer who names no order and has none. A visitor is asked to prove one instead. */
function* concernsNoOrder({ customer, state, context }: Turn, command: Ask | Start): Deciding<boolean> {
  if (command.orderId || context.order_id || state.orderIds.length > 0 || customer.trust !== 'customer') return false;
  if (command.type === 'start' && !Object.hasOwn(FLOW_INTENTS, command.flow)) return false;
  const own = yield* need('ownOrders');
  return own.status === 'found' && own.orders.length === 0;
}
