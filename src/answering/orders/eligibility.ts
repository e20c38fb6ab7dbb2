import { CASE_TYPES, type CaseType, concernsItems } from '../../approvals/actions.js';
import type { OrderFile } from '../../approvals/ledger.js';
import { type Allowed, assessFitting, type Refusal, type Wish } from '../../approvals/policy.js';
import { describeCase, nameItems } from '../../approvals/wording.js';
import type { Ask } from '../../dialogue/commands.js';
import { type Deciding, need } from '../../dialogue/needs.js';
import { offeredStart } from '../../dialogue/state.js';
import type { Turn } from '../../dialogue/turn.js';
import { type Values, Voice } from '../../shop/replies.js';
import { clip } from '../../text/normalize.js';
import { answerFromKnowledge, findPolicy } from '../knowledge.js';
import { chooseOrder } from './choice.js';
import { concernsFault, describesFault } from './cues.js';
import { picksIn } from './goods.js';
import { offerFlow, questionAbout } from './status.js';

const LONGEST_REMEMBERED = 300;

export function isWorthAsking({ settings, now }: Turn, wish: Wish, file: OrderFile): boolean {
  return assessFitting(wish, file, settings, now).verdict.kind !== 'refused';
}

/** The policy applied to the customer's order, and an offer. Nothing is started. */
export function* answerEligibility(turn: Turn, ask: Ask): Deciding {
  const { reply, voice, settings, now, state, context } = turn;
  if (!ask.orderId && !context.order_id && state.orderIds.length === 0) {
    const own = yield* need('ownOrders');
    if (own.status === 'found' && own.files.length === 0) return yield* answerFromKnowledge(turn, ask);
  }
  const wish: Wish = {
    type: CASE_TYPES.find((type) => type === ask.flow) ?? 'refund',
    fault: describesFault(ask.text),
  };
  const [discussed] = state.orderIds;
  const file = yield* chooseOrder(
    turn,
    questionAbout(ask, (one) => isWorthAsking(turn, wish, one)),
  );
  if (typeof file === 'string') return;

  const { order } = file;
  const earlier = saidBefore(turn, order.id, discussed);
  wish.fault ||=
    describesFault(earlier) || state.flows.some((one) => one.slots.order === order.id && concernsFault(one));
  const text = picksIn(ask.text, order.items) || !earlier ? ask.text : `${earlier}\n${ask.text}`;
  const { type, verdict } = assessFitting({ ...wish, picks: picksIn(text, order.items) }, file, settings, now);
  if (verdict.kind === 'existing') return reply.say(describeCase(voice, settings, verdict.case));
  if (verdict.kind === 'refused') return yield* explainRefusal(turn, type, order.id, verdict);

  const values = { order: order.id, type: voice.say(`case.type_${type}`) };
  const finding =
    verdict.kind === 'staff'
      ? voice.say(`order.staff_${verdict.why}`, values)
      : describeAllowed(voice, type, order.id, verdict);
  reply.say(voice.sentences([finding, yield* citePolicy(turn, type), voice.say(`order.offer_${type}`)]));
  offerFlow(turn, { type: 'start', flow: type, text, orderId: order.id });
}

/** What the customer has just told us about this order's goods, which they need not say again. */
function saidBefore({ state }: Turn, orderId: string, discussed: string | undefined): string {
  const { flows, lastAsk } = state;
  const flow = flows.find((one) => one.slots.order === orderId && one.ended !== 'done');
  if (flow) return flow.opening;
  const offer = offeredStart(state);
  if (offer?.orderId === orderId) return clip(offer.text, LONGEST_REMEMBERED);
  return lastAsk && (lastAsk.orderId ?? discussed) === orderId && describesFault(lastAsk.text) ? lastAsk.text : '';
}

function describeAllowed(voice: Voice, type: CaseType, order: string, verdict: Allowed): string {
  const { ground, window, amount, items } = verdict;
  const values = {
    order,
    type: voice.say(`case.type_${type}`),
    items: nameItems(voice, items),
    amount: voice.money(amount ?? 0),
    ...(window && { days: window.days, until: voice.date(window.until) }),
  };
  const statesGround = window || type === 'refund' || type === 'reship' || (type === 'cancel' && amount);
  return voice.sentences([
    voice.say(`order.may_${statesGround ? ground : 'request'}`, values),
    amount !== undefined && voice.say(type === 'coupon' ? 'order.may_get' : 'order.may_get_back', values),
  ]);
}

export function* explainRefusal(turn: Turn, type: CaseType, order: string, refusal: Refusal): Deciding {
  const { reply, voice } = turn;
  const values = { order, type: voice.say(`case.type_${type}`) };
  if (refusal.why === 'window' || refusal.why === 'category') {
    const particulars: Values =
      refusal.why === 'window'
        ? { days: refusal.days, until: voice.date(refusal.until) }
        : { category: refusal.category };
    const rule = voice.say(`order.refused_${refusal.why}`, { ...values, ...particulars });
    reply.suggestions = [voice.say('order.is_faulty')];
    return reply.say(voice.sentences([rule, yield* citePolicy(turn, type), voice.say('order.unless_faulty')]));
  }
  if (refusal.why === 'nothing_left') return reply.say(voice.say('order.refused_nothing_left', values));
  reply.say(voice.say('order.refused_status', { ...values, status: voice.say(`order.${refusal.why}`) }));
  const reorders = (type === 'exchange' || type === 'reship') && refusal.why === 'paid';
  if (reorders || (refusal.why === 'unpaid' && (type === 'refund' || type === 'return'))) {
    reply.say(voice.sentences([reorders && voice.say('order.reorder'), voice.say('order.offer_cancel')]));
    offerFlow(turn, { type: 'start', flow: 'cancel', text: '', orderId: order });
  } else if (type === 'change_address' && refusal.why === 'shipped') {
    reply.say(voice.say('order.ask_carrier'));
  } else if (type === 'exchange' && refusal.why === 'shipped') {
    reply.say(voice.say('order.exchange_later'));
  }
}

/** The shop's documents are in the shop's language, whatever the customer's is. */
export function* citePolicy({ reply, voice, settings }: Turn, type: CaseType): Deciding<string | undefined> {
  if (!concernsItems(type)) return undefined;
  const source = yield* findPolicy(new Voice(settings, settings.language).say(`order.policy_${type}`));
  if (source) reply.cite(source);
  return source && !voice.brief ? voice.say('order.see_policy', { title: source.title }) : undefined;
}
