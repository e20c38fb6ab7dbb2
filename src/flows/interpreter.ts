import { chooseOrder } from '../answering/orders/choice.js';
import { explainRefusal, isWorthAsking } from '../answering/orders/eligibility.js';
import { showOrder } from '../answering/orders/status.js';
import type { OrderFile } from '../approvals/ledger.js';
import { assess, type Wish } from '../approvals/policy.js';
import type { FlowState } from '../dialogue/flow-state.js';
import { type Deciding, need } from '../dialogue/needs.js';
import type { Turn } from '../dialogue/turn.js';
import { clip } from '../text/normalize.js';
import { actionOf, type Collect, type Step, slotsOf, typeOf } from './definition.js';
import { type FlowLibrary, loadFlows } from './library.js';
import { Run } from './run.js';
import { isFree, withoutPhones } from './slots.js';

/** What the customer has just said to a flow. */
export interface Input {
  text: string;
  /** The message is meant as the answer to the open question, so saying nothing usable is a failed check. */
  answers?: boolean;
  correcting?: boolean;
}

type Next = 'go_on' | 'stop' | { switchTo: string };

const FAILURES_ALLOWED = 2;
const MOST_SWITCHES = 4;
const LONGEST_OPENING = 500;

/** The slot that holds a confirm step's yes. No slot of a flow can have this name. */
const confirmationOf = (index: number): string => `#${index}`;

export const rememberable = (text: string): string => clip(withoutPhones(text).trim(), LONGEST_OPENING);

/** The flow as it was defined when it began. */
export function* openRun(turn: Turn, flows: FlowLibrary, state: FlowState): Deciding<Run | undefined> {
  const current = state.release === (yield* need('releaseNumber'));
  const flow = (current ? flows : loadFlows(yield* need('flowFiles', state.release))).get(state.name);
  return flow && new Run(turn, flow, state);
}

export function* runWithOrder(turn: Turn, flows: FlowLibrary, state: FlowState): Deciding<Run | undefined> {
  const run = yield* openRun(turn, flows, state);
  const found = state.slots.order && (yield* need('order', state.slots.order));
  if (run && found && found.status === 'found') run.file = found.file;
  return run;
}

/** Reads the message into the flow, and runs its steps from the top until one needs the customer or ends it. */
export function* advance(turn: Turn, flows: FlowLibrary, state: FlowState, input: Input): Deciding {
  let { text, answers } = input;
  state.ended = undefined;
  state.touchedAt = turn.now;
  for (let switches = 0; switches <= MOST_SWITCHES; switches++) {
    const run = yield* openRun(turn, flows, state);
    if (!run) break;
    const next = yield* runSteps(run, { ...input, text, answers });
    if (typeof next === 'string') return;
    Object.assign(state, { name: next.switchTo, spoken: 0, asking: undefined });
    forgetConfirmations(state);
    text = `${state.opening}\n${input.text}`;
    answers = false;
  }
  turn.reply.handOff('needs_staff', { note: state.opening });
}

export function forgetConfirmations({ slots }: FlowState): void {
  for (const name of Object.keys(slots)) if (name.startsWith('#')) delete slots[name];
}

function* runSteps(run: Run, { text, answers, correcting }: Input): Deciding<Next> {
  const { state, flow, turn } = run;
  const { asking } = state;
  const known = state.slots.order && (yield* need('order', state.slots.order));
  if (known && known.status === 'found') run.file = known.file;
  const learned = run.absorb(text, {
    asking: answers ? asking : undefined,
    correcting: correcting || asking?.startsWith('#'),
  });
  if (learned) forgetConfirmations(state);
  // The items that an earlier message named can be read only once the order is known.
  if (!run.file && text !== '' && !state.opening.includes(rememberable(text)))
    state.opening = rememberable(`${state.opening}\n${text}`);

  for (const [index, step] of flow.steps.entries()) {
    if (!run.holds(step.when)) continue;
    const next = yield* runStep(run, step, index, text);
    if (next === 'go_on') continue;
    const stuck = answers && !learned && state.asking === asking && !state.ended && turn.reply.asked;
    if (stuck) countFailure(run, turn.voice.say('flow.unclear'));
    else if (learned && !state.ended && !turn.reply.missed) state.failures = 0;
    return next;
  }
  return end(run, 'done');
}

function* runStep(run: Run, step: Step, index: number, text: string): Deciding<Next> {
  const { turn, state, file } = run;
  const { reply, voice } = turn;
  if ('collect' in step) return step.collect === 'order' ? yield* collectOrder(run, text) : collect(run, step);
  if ('switch' in step) return { switchTo: step.switch };
  if ('act' in step) return yield* applyPolicy(run, run.wish(step.act, step.keep_goods), true);
  if ('check' in step) {
    if (typeof step.check === 'string') return yield* applyPolicy(run, run.wish(step.check), false);
    if (run.holds(step.check)) return 'go_on';
    reply.say(run.word(step.otherwise ?? ''));
    return refuse(run);
  }
  if ('confirm' in step) {
    state.asking = confirmationOf(index);
    if (state.slots[state.asking]) return 'go_on';
    const slot = { name: state.asking, kind: 'confirm' } as const;
    reply.ask(run.word(step.confirm), { slot }, [voice.say('flow.yes'), voice.say('flow.no')]);
    return 'stop';
  }
  if ('ticket' in step) {
    reply.handOff('needs_staff', { note: run.note(run.word(step.ticket)) });
    return end(run, 'done');
  }
  if (index >= state.spoken) {
    state.spoken = index + 1;
    if ('say' in step) reply.say(run.word(step.say));
    else if (file) showOrder(turn, file);
  }
  return 'go_on';
}

function* collectOrder(run: Run, text: string): Deciding<Next> {
  const { turn, state, flow } = run;
  const action = actionOf(flow);
  const chosen = yield* chooseOrder(turn, {
    text: state.asking === 'order' ? text : state.opening,
    askedBefore: state.asking === 'order',
    // A number that was not found is kept only so that a phone number can prove it.
    orderId: state.unfound ? undefined : state.slots.order,
    fits: (file) => !action || isWorthAsking(turn, run.wish(action), file),
    commandFor: (value) => ({ type: 'set', slot: 'order', value }),
    awaiting: { slot: { name: 'order', kind: 'order' } },
  });
  if (typeof chosen !== 'string') {
    const unread = run.file ? [state.opening] : [text, state.opening];
    run.file = chosen;
    state.unfound = undefined;
    state.slots.order = chosen.order.id;
    const items = slotsOf(flow).filter((slot) => slot.collect === 'items');
    for (const said of unread) run.absorb(said, { only: items });
    return 'go_on';
  }
  state.asking = 'order';
  if (chosen === 'unavailable') return end(run, 'refused');
  if (chosen === 'not_found') {
    state.unfound = true;
    countFailure(run);
  }
  return 'stop';
}

function collect(run: Run, slot: Collect): Next {
  const { turn, state, file } = run;
  const { reply, voice } = turn;
  const name = slot.collect;
  const rows = file?.order.items ?? [];
  const needless = name === 'items' ? rows.length < 2 : typeOf(slot) === 'quantity' && !run.lacksQuantity;
  if (state.slots[name] !== undefined || slot.optional || needless) return 'go_on';

  const labels =
    name === 'items'
      ? [...new Set(rows.map((row) => row.name)), voice.say('flow.all_items')]
      : Object.values(slot.options ?? {}).map((option) => option[voice.language][0] ?? '');
  const choices = labels.map((label) => ({ label, commands: [{ type: 'set', slot: name, value: label } as const] }));
  const question = [
    run.word(slot.ask ?? { reply: `flow.ask_${name}` }),
    ...labels.map((label, at) => `${at + 1}. ${label}`),
  ];
  state.asking = name;
  reply.ask(question.join('\n'), {
    slot: { name, kind: isFree(slot) ? 'free' : 'exact' },
    choices: choices.length > 0 ? choices : undefined,
  });
  return 'stop';
}

/** `check` stops only for what no further answer could change. `act` always ends the flow. */
function* applyPolicy(run: Run, wish: Wish, acting: boolean): Deciding<Next> {
  const { turn, file } = run;
  const { reply, voice, settings, now } = turn;
  if (!file) throw new Error(`the flow ${run.flow.name} has no order`);
  const { order } = file;
  const verdict = assess(wish, afterWithdrawals(turn, file), settings, now);
  if (verdict.kind === 'instead') return { switchTo: verdict.type };
  if (verdict.kind === 'refused') {
    yield* explainRefusal(turn, wish.type, order.id, verdict);
    return refuse(run);
  }
  if (!acting && verdict.kind !== 'existing') return 'go_on';
  if (verdict.kind === 'staff') {
    const finding = voice.say(`order.staff_${verdict.why}`, {
      order: order.id,
      type: voice.say(`case.type_${wish.type}`),
    });
    reply.say(finding);
    reply.handOff('needs_staff', { note: run.note(finding) });
  } else if (acting) {
    reply.cause('openCase', { wish, order });
  } else if (verdict.kind === 'existing') {
    reply.cause('repeatCase', { item: verdict.case });
  }
  run.state.requested = verdict.kind === 'allowed';
  return end(run, 'done');
}

/** The order's cases as they will be once this turn's withdrawals are stored. */
function afterWithdrawals({ reply }: Turn, { order, cases }: OrderFile): OrderFile {
  const gone = reply.parts.flatMap((part) =>
    typeof part !== 'string' && part.name === 'withdrawCase' ? [part.args.item.id] : [],
  );
  return { order, cases: cases.filter(({ id }) => !gone.includes(id)) };
}

function end({ state }: Run, how: 'done' | 'refused'): 'stop' {
  Object.assign(state, { ended: how, asking: undefined, justEnded: true });
  return 'stop';
}

function refuse(run: Run): 'stop' {
  countFailure(run);
  return end(run, 'refused');
}

/** The second in a row hands over, and takes back the question that was about to be asked again. */
function countFailure(run: Run, apology?: string): void {
  const { reply } = run.turn;
  const handsOver = ++run.state.failures >= FAILURES_ALLOWED;
  const question = reply.asked ? reply.parts.splice(-1) : [];
  if (handsOver) {
    reply.asked = false;
    reply.handOff('failed_checks', { note: run.note() });
  } else {
    reply.parts.push(...(apology ? [apology] : []), ...question);
  }
}
