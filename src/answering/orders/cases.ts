import { type CaseType, goodsComeBack, paysBack } from '../../approvals/actions.js';
import { awaitsParcel, type Case, isDropped, isOpen, isWithdrawable } from '../../approvals/cases.js';
import { refundedAtSource } from '../../approvals/ledger.js';
import { caseValues, describeCase, returnAddress } from '../../approvals/wording.js';
import type { Ask, Command } from '../../dialogue/commands.js';
import { type Deciding, need } from '../../dialogue/needs.js';
import { focusOn } from '../../dialogue/state.js';
import type { Turn } from '../../dialogue/turn.js';
import { loadCues } from '../../text/cues.js';
import { normalize } from '../../text/normalize.js';
import { answerFromFaq } from '../knowledge.js';
import { preferring } from './choice.js';
import { CUES } from './cues.js';
import { answerAboutOrder } from './status.js';

type Cancel = Extract<Command, { type: 'cancel' }>;

const MOST_LISTED = 3;
const KINDS = loadCues('after-sales', ['refund', 'exchange', 'reship', 'invoice', 'change_address', 'chase']);

/** False if the text names only other kinds of request: "no refund after all" leaves an invoice alone. */
export function mayMean(text: string, type: CaseType): boolean {
  const named = Object.entries(KINDS).flatMap(([kind, cue]) => (cue.test(normalize(text)) ? [kind] : []));
  return named.length === 0 || named.includes(type) || (paysBack(type) && named.includes('refund'));
}

const upper = (text: string): string => text.normalize('NFKC').toUpperCase();

export const caseNumberIn = (text: string): string | undefined => /\bAS-\d{5,}\b/.exec(upper(text))?.[0];

/** The customer's cases that a message can mean: the one it names, those of its order, or else the nearest. */
function* casesMeant(
  turn: Turn,
  { text, orderId }: { text: string; orderId?: string },
  wanted: (item: Case) => boolean,
): Deciding<Case[]> {
  const { threadId, cases } = yield* need('ownCases');
  const number = caseNumberIn(text);
  if (number) return cases.filter((item) => item.id === number);
  if (orderId) {
    const found = cases.filter((item) => upper(item.order_id) === upper(orderId));
    // A visitor who proved the order did not open its cases.
    const order = found.length > 0 ? undefined : yield* need('order', orderId);
    return (order?.status === 'found' ? order.file.cases : found).filter(wanted);
  }
  const matching = cases.filter(wanted);
  const here = matching.filter((item) => item.thread_id === threadId || turn.state.orderIds.includes(item.order_id));
  return here.length > 0 ? here : matching;
}

export function* answerAboutCase(turn: Turn, ask: Ask): Deciding {
  const { reply, voice, settings, state } = turn;
  if (yield* takeParcelNumber(turn, ask.text)) return;
  const open = yield* casesMeant(turn, ask, isOpen);
  const cases = open.length > 0 ? open.slice(0, MOST_LISTED) : (yield* casesMeant(turn, ask, () => true)).slice(0, 1);
  const [first] = cases;
  const aboutAnother = !ask.orderId && state.orderIds[0] && first && !state.orderIds.includes(first.order_id);
  if (first && !(aboutAnother && !isOpen(first) && !caseNumberIn(ask.text))) {
    for (const item of cases) reply.say(describeCase(voice, settings, item));
    if (cases.length === 1) state.orderIds = focusOn(state.orderIds, first.order_id);
    return;
  }
  if (caseNumberIn(ask.text)) return reply.miss(voice.say('case.not_found'));
  const ofOneOrder = ask.orderId || state.orderIds.length > 0 || turn.context.order_id;
  if (!ofOneOrder && turn.customer.trust === 'customer') reply.say(voice.say('case.none'));
  yield* answerAboutOrder(turn, { ...ask, topic: 'order' });
  const [shown] = state.orderIds;
  if (ofOneOrder && shown && !reply.asked && !reply.missed && (yield* isUntouched(shown)))
    reply.say(voice.say('case.none_for_order'));
}

function* isUntouched(orderId: string): Deciding<boolean> {
  const found = yield* need('order', orderId);
  return found.status === 'found' && found.file.cases.length === 0 && refundedAtSource(found.order) === 0;
}

/** The address in the shop's policy, unless its FAQ gives one. False if that is not the question, or none is set. */
export function* answerReturnAddress(turn: Turn, { text, chunkId }: Ask): Deciding<boolean> {
  const { reply, voice, settings } = turn;
  if (chunkId || !settings.policy.return_address || !CUES.return_address.test(normalize(text))) return false;
  const item = (yield* need('ownCases')).cases.find((one) => goodsComeBack(one.type) && isOpen(one));
  const [entry] = item ? [] : (yield* need('searchKnowledge', text)).hits;
  if (entry && CUES.return_address.test(normalize(entry.title)) && (yield* answerFromFaq(turn, text))) return true;
  const first = item ? item.step === 'requested' && 'case.then_send_back' : 'case.request_first';
  reply.say(voice.sentences([returnAddress(voice, settings), first && voice.say(first)]));
  return true;
}

/** Records the number of a parcel that the customer has sent back. False if the message gives none, or none is due. */
export function* takeParcelNumber(turn: Turn, text: string): Deciding<boolean> {
  const { reply, voice, settings } = turn;
  const numbers = upper(text).match(/\b(?=[A-Z]*\d)[A-Z\d]{8,30}\b/g) ?? [];
  if (numbers.length === 0) return false;
  const plain = normalize(text);
  const announced = CUES.sent_back.test(plain);
  const offered = numbers[0] === upper(text).trim() || (CUES.parcel.test(plain) && !CUES.question.test(plain));
  if (!announced && !offered) return false;

  const { cases } = yield* need('ownCases');
  const comingBack = cases.filter((item) => goodsComeBack(item.type) && isOpen(item) && item.step !== 'inspected');
  if (comingBack.length === 0) return false;
  let trackingNo: string | undefined;
  for (const number of numbers.slice(0, MOST_LISTED))
    if (!trackingNo && (yield* need('order', number)).status !== 'found') trackingNo = number;
  const named = comingBack.filter((item) => [item.id, upper(item.order_id)].some((id) => upper(text).includes(id)));
  const due = comingBack.filter(awaitsParcel);
  const candidates = named.length > 0 ? named : due.length > 0 || !announced ? due : comingBack;
  const [item] = candidates;
  if (!trackingNo || !item) return false;

  if (candidates.length > 1) {
    const commandFor = ({ id }: Case): Command => ({ type: 'ask', topic: 'case', text: `${text} ${id}` });
    askWhichCase(turn, 'case.which_parcel', candidates, commandFor);
  } else if (awaitsParcel(item) || item.step === 'sent_back') reply.cause('recordParcel', { item, trackingNo });
  else reply.say(voice.sentences([describeCase(voice, settings, item), voice.say('case.parcel_too_early')]));
  return true;
}

function askWhichCase({ reply, voice }: Turn, key: string, cases: Case[], commandFor: (item: Case) => Command): void {
  const choices = cases.slice(0, 5).map((item) => ({
    label: voice.say('case.label', caseValues(voice, item)),
    commands: [commandFor(item)],
  }));
  reply.ask([voice.say(key), ...choices.map(({ label }, index) => `${index + 1}. ${label}`)].join('\n'), { choices });
}

/** False, with nothing said, if the customer has no request that this could mean. */
export function* withdrawRequest(turn: Turn, cancel: Cancel): Deciding<boolean> {
  const { reply, voice, settings, state } = turn;
  const wasJustAsked = ({ order_id }: Case): boolean =>
    state.flows.some((flow) => flow.ended === 'done' && flow.slots.order === order_id);
  const live = yield* casesMeant(turn, cancel, (one) => isOpen(one) && mayMean(cancel.text, one.type));
  const cases = preferring(preferring(live, wasJustAsked), isWithdrawable);
  const explicit = CUES.withdraw.test(normalize(cancel.text)) || !!caseNumberIn(cancel.text) || !!cancel.orderId;
  const [item] =
    cases.length > 0 || !explicit
      ? cases
      : yield* casesMeant(turn, cancel, (one) => !isDropped(one) && mayMean(cancel.text, one.type));
  if (!item) return false;
  const commandFor = ({ id }: Case): Command => ({ type: 'cancel', text: id });
  const justAsked = wasJustAsked(item);

  if (!isWithdrawable(item)) {
    if (!explicit && !justAsked) return false;
    reply.say(voice.sentences([describeCase(voice, settings, item), !isDropped(item) && voice.say('case.too_late')]));
  } else if (cases.length > 1) {
    askWhichCase(turn, 'case.which_withdraw', cases, commandFor);
  } else if (explicit || justAsked) {
    reply.cause('withdrawCase', { item });
  } else {
    // A bare "never mind" some time later may be about anything.
    const label = voice.say('case.accept_withdraw', { case: item.id });
    const commands = [commandFor(item)];
    reply.ask(voice.say('case.confirm_withdraw', caseValues(voice, item)), {
      onYes: commands,
      choices: [{ label, commands }],
    });
  }
  return true;
}
