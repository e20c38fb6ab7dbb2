import { answerAboutCase, caseNumberIn, mayMean, withdrawRequest } from '../answering/orders/cases.js';
import { CUES } from '../answering/orders/cues.js';
import { answerEligibility } from '../answering/orders/eligibility.js';
import { ordersRequested } from '../answering/orders/several.js';
import { answerAboutOrder } from '../answering/orders/status.js';
import { CASE_TYPES, type CaseType, concernsItems } from '../approvals/actions.js';
import type { Case } from '../approvals/cases.js';
import type { OrderFile } from '../approvals/ledger.js';
import { assess } from '../approvals/policy.js';
import { DAY, MINUTE } from '../core/clock.js';
import type { Ask, Command, Start } from '../dialogue/commands.js';
import { type FlowState, openFlowOf } from '../dialogue/flow-state.js';
import { type Deciding, need } from '../dialogue/needs.js';
import { offeredStart } from '../dialogue/state.js';
import type { Turn } from '../dialogue/turn.js';
import { normalize } from '../text/normalize.js';
import { core, DIALOGUE } from '../understanding/cues.js';
import { actionOf } from './definition.js';
import { advance, forgetConfirmations, openRun, rememberable } from './interpreter.js';
import type { FlowLibrary } from './library.js';
import { say } from './run.js';

export { withdrawRequest };

const MOST_FLOWS = 6;
const MOST_DETOURS = 3;
const OPEN_FOR = 7 * DAY;
const CORRECTABLE_FOR = 30 * MINUTE;

export const isCorrection = (text: string): boolean =>
  CUES.correction.test(normalize(text)) && !CUES.also.test(normalize(text));

/** The flow that the previous message ended. */
export const endedFlowOf = ({ state }: Turn): FlowState | undefined =>
  state.flows.find((flow) => flow.ended && !flow.justEnded);

export function dropStaleFlows({ state, now }: Turn): void {
  state.flows = state.flows.filter((flow) => now - flow.touchedAt < (flow.ended ? CORRECTABLE_FOR : OPEN_FOR));
}

/** Serves `start`, `set`, `confirm`, `deny` and `cancel`, and questions about an order, its eligibility or a case. */
export function* serveAfterSales(turn: Turn, flows: FlowLibrary, command: Command): Deciding {
  const { reply, voice, state } = turn;
  const open = openFlowOf(state.flows);
  switch (command.type) {
    case 'ask':
      if (command.topic === 'case') return yield* answerAboutCase(turn, command);
      if (command.topic !== 'eligibility') return yield* answerAboutOrder(turn, command);
      if (!offerOwnFlow(turn, flows, command)) yield* answerEligibility(turn, command);
      return;
    case 'start': {
      const whole = asOneRequest(turn, command);
      if (!whole) return;
      const type = actionNamed(flows, whole.flow);
      // "Cancel all" is not meant for what has been sent, though that could become a refund or a return.
      const fits = (file: OrderFile): boolean =>
        type !== undefined && !['refused', 'instead'].includes(assess({ type }, file, turn.settings, turn.now).kind);
      const several = whole.orderId ? [] : yield* ordersRequested(whole.text, fits);
      if (several.length === 0) return yield* start(turn, flows, whole);
      if (open?.name === whole.flow && !open.slots.order) state.flows = state.flows.filter((flow) => flow !== open);
      for (const orderId of several) yield* start(turn, flows, { ...whole, orderId });
      return;
    }
    case 'set':
      if (command.slot === 'order' && isOrderId(turn, command.value))
        return yield* setOrder(turn, flows, command.value);
      if (!open) return reply.miss(voice.say('common.not_understood'));
      return yield* advance(turn, flows, open, {
        text: command.value,
        answers: true,
        correcting: isCorrection(command.value),
      });
    case 'confirm':
      if (!open) return reply.say(voice.say('common.acknowledge'));
      if (open.asking?.startsWith('#')) open.slots[open.asking] = 'yes';
      return yield* advance(turn, flows, open, { text: '', answers: true });
    case 'deny':
      if (!open) return reply.say(voice.say('common.acknowledge'));
      // A no to a side offer leaves the flow to be resumed.
      if (!state.awaiting?.slot) return;
      if (open.asking?.startsWith('#')) return yield* stopFlow(turn, flows, open);
      return yield* advance(turn, flows, open, { text: '', answers: true });
    case 'cancel': {
      const action = open && actionNamed(flows, open.name);
      const aboutAnother =
        caseNumberIn(command.text) ||
        (command.orderId && command.orderId !== open?.slots.order) ||
        (action && !mayMean(command.text, action));
      if (open && !aboutAnother) return yield* stopFlow(turn, flows, open);
      if (yield* withdrawRequest(turn, command)) return;
      if (open) return yield* stopFlow(turn, flows, open);
      return reply.say(
        voice.say(CUES.withdraw.test(normalize(command.text)) ? 'case.none_to_withdraw' : 'common.acknowledge'),
      );
    }
  }
}

/** The policy has no verdict on a shop's own flow, so a question about one gets an offer to start it. */
function offerOwnFlow(turn: Turn, flows: FlowLibrary, { flow: name = '', text, orderId }: Ask): boolean {
  const flow = CASE_TYPES.some((type) => type === name) ? undefined : flows.get(name);
  if (!flow) return false;
  const { reply, voice } = turn;
  reply.say(voice.say('flow.offer', { flow: say(voice, flow.title) }));
  reply.offer({ onYes: [{ type: 'start', flow: name, text, orderId }] }, [voice.say('flow.yes')]);
  return true;
}

function isOrderId({ understanding, state }: Turn, value: string): boolean {
  const isOffered = (command: Command): boolean => command.type === 'set' && command.value === value;
  return (
    understanding.entities.orderIds.includes(value) ||
    /^(?=.*\d)[\w#-]+$/.test(value) ||
    (state.awaiting?.choices ?? []).some((choice) => choice.commands.some(isOffered))
  );
}

function* stopFlow(turn: Turn, flows: FlowLibrary, state: FlowState): Deciding {
  const run = yield* openRun(turn, flows, state);
  turn.state.flows = turn.state.flows.filter((flow) => flow !== state);
  if (run) turn.reply.say(turn.voice.say('flow.stopped', { flow: run.word(run.flow.title) }));
}

/** A message may put one request in several clauses. The first takes them all, and the rest are then undefined. */
function asOneRequest({ understanding }: Turn, command: Start): Start | undefined {
  const parts = understanding.commands.filter((one): one is Start => one.type === 'start' && one.flow === command.flow);
  const [orderId, another] = new Set(parts.flatMap((part) => part.orderId ?? []));
  if (another || !parts.includes(command)) return command;
  return parts[0] === command ? { ...command, orderId, text: parts.map((part) => part.text).join('\n') } : undefined;
}

/** `answering` names a slot for which the text is the answer, though it was not asked for yet. */
export function* start(
  turn: Turn,
  flows: FlowLibrary,
  { flow: name, text, orderId }: Start,
  answering?: string,
): Deciding {
  const { state, reply, voice, now } = turn;
  if (!flows.get(name)) return reply.miss(voice.say('common.not_understood'));
  const ended = endedFlowOf(turn);
  const corrects = ended?.requested && isCorrection(turn.text);
  const replaces = corrects && competes(flows, ended.name, name);
  if (replaces || (corrects && CUES.mistaken.test(normalize(turn.text)))) yield* takeBack(turn, ended);

  const earlier = reply.asked
    ? undefined
    : (openFlowOf(state.flows) ?? (replaces || ended?.ended === 'refused' ? ended : undefined));
  const sameOrder = !orderId || !earlier?.slots.order || earlier.unfound || orderId === earlier.slots.order;
  if (earlier && (sameOrder || isCorrection(turn.text)) && competes(flows, earlier.name, name)) {
    // The same request in other words, or another remedy for the same trouble: what was said still counts.
    if (earlier.name !== name) Object.assign(earlier, { name, spoken: 0, release: yield* need('releaseNumber') });
    if (orderId) changeOrder(earlier, orderId);
    else if (earlier.ended && turn.understanding.entities.skus.length > 0) changeOrder(earlier, undefined);
    earlier.opening = rememberable(`${earlier.opening}\n${text}`);
    return yield* advance(turn, flows, earlier, { text, correcting: true });
  }

  // A reason or an item that was mentioned with the question need not be given again.
  const offered = offeredStart(state);
  const before =
    offered && offered.text !== text && (!orderId || orderId === offered.orderId) ? `${offered.text}\n` : '';
  const fresh: FlowState = {
    name,
    release: yield* need('releaseNumber'),
    opening: rememberable(before + text),
    slots: orderId ? { order: orderId } : {},
    faulty: name === 'reship' || (before !== '' && offered?.flow === 'reship') || undefined,
    failures: 0,
    spoken: 0,
    touchedAt: now,
  };
  if (reply.asked) {
    // One question at a time: this request waits for the one that has just asked.
    state.flows = [...state.flows, fresh].slice(0, MOST_FLOWS);
    return void (yield* openRun(turn, flows, fresh))?.absorb(text);
  }
  state.flows = [fresh, ...state.flows].slice(0, MOST_FLOWS);
  if (answering) (yield* openRun(turn, flows, fresh))?.absorb(text, { asking: answering });
  yield* advance(turn, flows, fresh, { text: before + text });
}

function actionNamed(flows: FlowLibrary, name: string): CaseType | undefined {
  const flow = flows.get(name);
  return flow && actionOf(flow);
}

function competes(flows: FlowLibrary, a: string, b: string): boolean {
  const claimsGoods = (name: string): boolean => {
    const action = actionNamed(flows, name);
    return action !== undefined && concernsItems(action);
  };
  return a === b || (claimsGoods(a) && claimsGoods(b));
}

export function changeOrder(flow: FlowState, orderId: string | undefined): void {
  flow.unfound = undefined;
  if (flow.slots.order === orderId) return;
  if (orderId) flow.slots.order = orderId;
  else delete flow.slots.order;
  delete flow.slots.items;
  delete flow.slots.quantity;
  flow.spoken = 0;
  forgetConfirmations(flow);
}

/** The answer to "which order?", or a correction of the open flow or of the one that has just ended. */
function* setOrder(turn: Turn, flows: FlowLibrary, orderId: string): Deciding {
  const open = openFlowOf(turn.state.flows);
  // "No, where is A1002?" must not move a request to that order.
  const corrected = CUES.question.test(normalize(turn.text)) ? undefined : (endedFlowOf(turn) ?? open);
  const flow = open?.asking === 'order' ? open : corrected;
  if (!flow) return yield* answerAboutOrder(turn, { type: 'ask', topic: 'order', text: turn.text, orderId });
  const mistaken = flow.slots.order;
  if (mistaken !== orderId) {
    if (flow.requested) yield* takeBack(turn, flow);
    turn.state.orderIds = turn.state.orderIds.filter((id) => id !== mistaken);
  }
  changeOrder(flow, orderId);
  // A suggestion names the order's goods, and "both" is said of orders. Neither is the customer choosing items.
  const picked =
    turn.state.awaiting?.choices?.some(({ label }) => normalize(label) === normalize(turn.text)) ||
    DIALOGUE.both_choices.test(core(normalize(turn.text)));
  yield* advance(turn, flows, flow, { text: picked ? '' : turn.text });
}

/** The request that an ended flow made, while it still waits. */
export function* requestOf(flow: FlowState): Deciding<Case | undefined> {
  if (!flow.requested) return undefined;
  const { threadId, cases } = yield* need('ownCases');
  const latest = cases.find((item) => item.thread_id === threadId && item.order_id === flow.slots.order);
  return latest?.step === 'requested' ? latest : undefined;
}

export function* takeBack(turn: Turn, flow: FlowState): Deciding {
  const item = yield* requestOf(flow);
  if (item) turn.reply.cause('withdrawCase', { item });
  flow.requested = false;
}

/** Runs after a message's commands: after a side question, leads back to the open flow. */
export function* resumeFlow(turn: Turn, flows: FlowLibrary): Deciding {
  const { state, reply, voice, understanding } = turn;
  if (state.flows.length === 0) return;
  const open = openFlowOf(state.flows);
  if (open && reply.awaiting?.slot) open.detours = undefined;
  else if (open) open.detours = (open.detours ?? 0) + 1;

  const leaving = understanding.commands.some((command) => command.type === 'smalltalk' && command.kind === 'goodbye');
  if (open && (open.detours ?? 0) > MOST_DETOURS) state.flows = state.flows.filter((flow) => flow !== open);
  else if (open && !reply.awaiting && !leaving) {
    const run = yield* openRun(turn, flows, open);
    const { order } = open.slots;
    const followsOn = order && state.flows.some(({ name, justEnded }) => justEnded && name === open.name);
    if (followsOn) reply.say(voice.say('flow.next_order', { order }));
    else if (run && reply.parts.length > 0) reply.say(voice.say('flow.back_to', { flow: run.word(run.flow.title) }));
    yield* advance(turn, flows, open, { text: '' });
  }
  if (open && reply.parts.length === 0 && !reply.handoff) reply.say(voice.say('common.acknowledge'));
  state.flows = state.flows.filter((flow) => !flow.ended || flow.justEnded);
  for (const flow of state.flows) flow.justEnded = undefined;
}
