import { answerAboutCase, takeParcelNumber } from '../answering/orders/cases.js';
import { CUES } from '../answering/orders/cues.js';
import { isOpen } from '../approvals/cases.js';
import type { Command } from '../dialogue/commands.js';
import { type FlowState, openFlowOf } from '../dialogue/flow-state.js';
import { type Deciding, need } from '../dialogue/needs.js';
import { offeredStart } from '../dialogue/state.js';
import type { Turn } from '../dialogue/turn.js';
import { normalize } from '../text/normalize.js';
import { amend, takeInvoiceEmail } from './amend.js';
import { dropStaleFlows, endedFlowOf, isCorrection, start } from './commands.js';
import { type SlotType, slotsOf, typeOf } from './definition.js';
import { takeLinkCode, takeProof } from './identify.js';
import { advance, runWithOrder } from './interpreter.js';
import type { FlowLibrary } from './library.js';
import { readSlot } from './slots.js';

const UNMISTAKABLE: SlotType[] = ['address', 'choice', 'email', 'tax_number'];

/** Takes what only after-sales can recognise, whatever the message was taken for. True if it was served. */
export function* interceptAfterSales(turn: Turn, flows: FlowLibrary): Deciding<boolean> {
  const { text, state, understanding } = turn;
  dropStaleFlows(turn);
  if (takeLinkCode(turn) || (yield* takeProof(turn, flows))) return true;
  const has = (...types: Command['type'][]): boolean => understanding.commands.some(({ type }) => types.includes(type));
  if (has('cancel', 'handoff', 'remember', 'confirm', 'deny')) return false;

  const open = openFlowOf(state.flows);
  const ended = endedFlowOf(turn);
  if (ended && (yield* amend(turn, flows, ended))) return true;
  if (open) return !has('set') && (yield* takeAnswer(turn, flows, open, has('start')));
  if (!has('start') && (yield* takeUpOffer(turn, flows))) return true;
  if ((yield* takeParcelNumber(turn, text)) || (!has('start') && (yield* takeInvoiceEmail(turn)))) return true;

  if (state.orderIds.length === 0 || understanding.entities.orderIds.length > 0 || !CUES.progress.test(normalize(text)))
    return false;
  const { cases } = yield* need('ownCases');
  if (!cases.some((item) => isOpen(item) && item.order_id === state.orderIds[0])) return false;
  yield* answerAboutCase(turn, { type: 'ask', topic: 'case', text, orderId: state.orderIds[0] });
  return true;
}

/** An address in answer to "shall I change it?" is a yes, and the answer to the next question too. */
function* takeUpOffer(turn: Turn, flows: FlowLibrary): Deciding<boolean> {
  const { text, state } = turn;
  const offer = offeredStart(state);
  const flow = offer && flows.get(offer.flow);
  if (!offer || !flow || CUES.question.test(normalize(text))) return false;
  const given = slotsOf(flow).find(
    (slot) => UNMISTAKABLE.includes(typeOf(slot)) && readSlot(slot, text, true, undefined),
  );
  if (!given || turn.understanding.entities.orderIds.some((id) => id !== offer.orderId)) return false;
  yield* start(turn, flows, { ...offer, text }, given.collect);
  return true;
}

/** "The T-shirt" reads like a product question, and is the answer to "which item?". "Hmm" is a poor one. */
function* takeAnswer(turn: Turn, flows: FlowLibrary, state: FlowState, requests: boolean): Deciding<boolean> {
  const { text } = turn;
  if (turn.state.awaiting?.slot && CUES.unsure.test(normalize(text))) {
    yield* advance(turn, flows, state, { text: '', answers: true });
    return true;
  }
  if (turn.state.awaiting?.slot?.kind !== 'exact' || CUES.question.test(normalize(text))) return false;
  const run = yield* runWithOrder(turn, flows, state);
  const slot = run && slotsOf(run.flow).find(({ collect }) => collect === state.asking);
  // "Just refund it" is a request, and also one of the options on offer.
  const aboutAnother = turn.understanding.entities.orderIds.some((id) => id !== state.slots.order);
  if (requests && (!slot?.options || aboutAnother)) return false;
  if (!slot || !readSlot(slot, text, true, run.file?.order, state.slots.order)) return false;
  yield* advance(turn, flows, state, { text, answers: true, correcting: isCorrection(text) });
  return true;
}
