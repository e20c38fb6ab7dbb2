import { CUES, describesFault } from '../answering/orders/cues.js';
import type { FlowState } from '../dialogue/flow-state.js';
import { type Deciding, need } from '../dialogue/needs.js';
import type { Turn } from '../dialogue/turn.js';
import { normalize } from '../text/normalize.js';
import { isCorrection, requestOf, takeBack } from './commands.js';
import { advance, runWithOrder } from './interpreter.js';
import type { FlowLibrary } from './library.js';
import type { Run } from './run.js';
import { readSlot } from './slots.js';

/** The message after a flow has ended may correct it, add a detail late, or say that refused goods are faulty. */
export function* amend(turn: Turn, flows: FlowLibrary, state: FlowState): Deciding<boolean> {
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

/** "No, number 28" is too little to act on, and must not be taken for a thank-you. */
function offerCorrection(run: Run): boolean {
  const { turn, flow, state } = run;
  if (!state.requested || !state.slots.address) return false;
  const start = { type: 'start', flow: flow.name, text: '', orderId: state.slots.order } as const;
  turn.reply.ask(turn.voice.say('flow.correct', { flow: run.word(flow.title) }), { onYes: [start] });
  return true;
}

/** A personal invoice is requested without an address, which may follow at any time while it waits. */
export function* takeInvoiceEmail({ text, reply }: Turn): Deciding<boolean> {
  const email = readSlot({ collect: 'email' }, text, false, undefined);
  if (!email) return false;
  const { threadId, cases } = yield* need('ownCases');
  const item = cases.find((one) => one.type === 'invoice' && one.approval === 'pending' && one.thread_id === threadId);
  if (item) reply.cause('addDetails', { item, details: { email } });
  return item !== undefined;
}
