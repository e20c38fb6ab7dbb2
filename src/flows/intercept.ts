import { answerAboutCase, takeParcelNumber } from '../answering/orders/cases.js';
import { CUES, describesFault } from '../answering/orders/cues.js';
import { isOpen } from '../approvals/cases.js';
import type { Command } from '../dialogue/commands.js';
import { type FlowState, openFlowOf } from '../dialogue/flow-state.js';
import { type Deciding, need } from '../dialogue/needs.js';
import type { Turn } from '../dialogue/turn.js';
import { normalize } from '../text/normalize.js';
import { dropStaleFlows, endedFlowOf, isCorrection, requestOf, start, takeBack } from './commands.js';
import { type SlotType, slotsOf, typeOf } from './definition.js';
import { takeLinkCode, takeProof } from './identify.js';
import { advance, openRun } from './interpreter.js';
import type { FlowLibrary } from './library.js';
import type { Run } from './run.js';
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
  const offer = state.awaiting?.onYes?.find((command) => command.type === 'start');
  const flow = offer && flows.get(offer.flow);
  if (!offer || !flow || CUES.question.test(normalize(text))) return false;
  const given = slotsOf(flow).find(
    (slot) => UNMISTAKABLE.includes(typeOf(slot)) && readSlot(slot, text, true, undefined),
  );
  if (!given || turn.understanding.entities.orderIds.some((id) => id !== offer.orderId)) return false;
  yield* start(turn, flows, { ...offer, text }, given.collect);
  return true;
}

/** A personal invoice is requested without an address, which may follow at any time while it waits. */
function* takeInvoiceEmail({ text, reply }: Turn): Deciding<boolean> {
  const email = readSlot({ collect: 'email' }, text, false, undefined);
  if (!email) return false;
  const { threadId, cases } = yield* need('ownCases');
  const item = cases.find((one) => one.type === 'invoice' && one.approval === 'pending' && one.thread_id === threadId);
  if (item) reply.cause('addDetails', { item, details: { email } });
  return item !== undefined;
}

/** "No, number 28" is too little to act on, and must not be taken for a thank-you. */
function offerCorrection(run: Run): boolean {
  const { turn, flow, state } = run;
  if (!state.requested || !state.slots.address) return false;
  const start = { type: 'start', flow: flow.name, text: '', orderId: state.slots.order } as const;
  turn.reply.ask(turn.voice.say('flow.correct', { flow: run.word(flow.title) }), { onYes: [start] });
  return true;
}

function* runWithOrder(turn: Turn, flows: FlowLibrary, state: FlowState): Deciding<Run | undefined> {
  const run = yield* openRun(turn, flows, state);
  const found = state.slots.order && (yield* need('order', state.slots.order));
  if (run && found && found.status === 'found') run.file = found.file;
  return run;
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

/** The message after a flow has ended may correct it, add a detail late, or say that refused goods are faulty. */
function* amend(turn: Turn, flows: FlowLibrary, state: FlowState): Deciding<boolean> {
  const { text, understanding, reply } = turn;
  const starts = understanding.commands.flatMap((command) => (command.type === 'start' ? [command.flow] : []));
  // A bare report of a fault arrives as a start of `reship`.
  if (starts.some((name) => name !== 'reship')) return false;
  const correcting = isCorrection(text);
  if (understanding.entities.orderIds.some((id) => id !== state.slots.order)) return false;
  if (CUES.question.test(normalize(text)) && !describesFault(text)) return false;

  const trial = yield* runWithOrder(turn, flows, structuredClone(state));
  if (!trial?.file) return false;
  if (!trial.absorb(text, { correcting: true })) return correcting && offerCorrection(trial);
  const { slots } = trial.state;
  const changed = Object.keys(slots).filter((name) => slots[name] !== state.slots[name]);
  const { skus } = understanding.entities;
  if (skus.length > 0 && !trial.file.order.items.some(({ sku = '' }) => skus.includes(sku))) return false;

  if (state.ended === 'refused' ? trial.fault || correcting : correcting && state.requested) {
    yield* takeBack(turn, state);
    state.failures = 0;
    yield* advance(turn, flows, state, { text, correcting: true });
    return true;
  }
  const details = trial.details();
  const adds = changed.every((name) => name === 'reason' || (name in details && !(name in state.slots)));
  const item = adds ? yield* requestOf(state) : undefined;
  if (item?.approval !== 'pending') return false;
  if (changed.includes('reason')) details.reason = [item.details?.reason, slots.reason].filter(Boolean).join(', ');
  reply.cause('addDetails', { item, details: Object.fromEntries(changed.map((name) => [name, details[name] ?? ''])) });
  state.justEnded = true;
  return true;
}
