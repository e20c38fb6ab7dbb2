import { isOpen } from '../../approvals/cases.js';
import { balanceOf, type OrderFile, statusOf } from '../../approvals/ledger.js';
import { describeCase, nameItems } from '../../approvals/wording.js';
import type { Order } from '../../commerce/order.js';
import { HOUR } from '../../core/clock.js';
import type { Ask, Start } from '../../dialogue/commands.js';
import { type Deciding, need } from '../../dialogue/needs.js';
import type { Turn } from '../../dialogue/turn.js';
import { Voice } from '../../shop/replies.js';
import { clip, normalize } from '../../text/normalize.js';
import type { Card } from '../../threads/content.js';
import { answerFromFaq } from '../knowledge.js';
import { chooseOrder, MOST_OFFERED, type OrderQuestion } from './choice.js';
import { CUES } from './cues.js';
import { ordersNamedByGoods } from './several.js';

const MOST_AT_ONCE = 3;

const isOnItsWay = (file: OrderFile): boolean => ['paid', 'shipped'].includes(statusOf(file));

/** Finds the order for a question, which is asked again once the customer has named one. */
export function questionAbout(ask: Ask, fits: OrderQuestion['fits']): OrderQuestion {
  return {
    ...ask,
    fits,
    changesNothing: true,
    commandFor: (orderId) => ({ ...ask, orderId, general: false }),
    awaiting: { resume: { command: { ...ask, general: false }, needs: 'order' } },
  };
}

/** Empty when the order has yet to be chosen. */
function* ordersAskedAbout({ understanding }: Turn, { orderId, text }: Ask): Deciding<string[]> {
  const { commands, entities } = understanding;
  if (orderId) {
    const several = commands.length === 1 && entities.orderIds.includes(orderId);
    return several ? entities.orderIds.slice(0, MOST_AT_ONCE) : [orderId];
  }
  if (!CUES.all_orders.test(normalize(text))) return yield* ordersNamedByGoods(text);
  const own = yield* need('ownOrders');
  // With more than fit in a reply, the list to choose from says that there are others.
  return own.status === 'found' && own.orders.length <= MOST_OFFERED ? own.orders.map(({ id }) => id) : [];
}

export function* answerAboutOrder(turn: Turn, ask: Ask): Deciding {
  const ids = yield* ordersAskedAbout(turn, ask);
  for (const orderId of ids.length > 0 ? ids : [undefined]) {
    const file = yield* chooseOrder(turn, questionAbout({ ...ask, orderId }, isOnItsWay));
    if (typeof file === 'string') continue;
    showOrder(turn, file);
    const { createdAt } = file.order;
    if (createdAt && CUES.ordered_when.test(normalize(ask.text)))
      turn.reply.say(turn.voice.say('order.placed_on', { time: turn.voice.dateTime(createdAt) }));
    for (const item of file.cases.filter(isOpen).slice(0, MOST_AT_ONCE))
      turn.reply.say(describeCase(turn.voice, turn.settings, item));
    if (!file.cases.some(isOpen)) yield* addressWorry(turn, ask, file);
  }
}

/** The status alone is no answer to a customer who is waiting, or who has not got what it says was delivered. */
function* addressWorry(turn: Turn, { text, flow }: Ask, file: OrderFile): Deciding {
  const { reply, voice, settings } = turn;
  const status = statusOf(file);
  const plain = normalize(text);
  if (status === 'delivered' && CUES.not_received.test(plain)) {
    reply.say(voice.say('order.not_received'));
    const onYes = [{ type: 'handoff', reason: 'needs_staff' } as const];
    return reply.offer({ intent: 'handoff', onYes }, [voice.say('handoff.suggestion')]);
  }
  const awaitsDispatch = status === 'paid' && CUES.dispatch.test(plain);
  if (awaitsDispatch) yield* answerFromFaq(turn, new Voice(settings, settings.language).say('order.policy_dispatch'));
  if (awaitsDispatch || (flow === 'chase' && isOnItsWay(file))) {
    reply.say(voice.say('order.offer_chase'));
    offerFlow(turn, { type: 'start', flow: 'chase', text, orderId: file.order.id });
  }
}

/** When one reply offers the same for several orders, a yes takes up all of them. */
export function offerFlow({ reply, voice }: Turn, start: Start): void {
  const others = (reply.awaiting?.onYes ?? []).filter(
    (one) => one.type === 'start' && one.flow === start.flow && one.orderId !== start.orderId,
  );
  const commands = [...others, start];
  reply.offer({ onYes: commands, choices: [{ label: voice.say(`order.accept_${start.flow}`), commands }] });
}

export function showOrder({ reply, voice, now }: Turn, file: OrderFile): void {
  const { text, card } = describeOrder(voice, file, now);
  reply.say(text);
  if (!reply.cards.some(({ id }) => id === card.id)) reply.cards.push(card);
}

/** The order's status in words and as a card, all from its records. */
export function describeOrder(voice: Voice, file: OrderFile, now: number): { text: string; card: Card } {
  const { order } = file;
  const status = statusOf(file);
  const { paid, refunded } = balanceOf(file);
  const say = (key: string, values = {}): string => voice.say(`order.${key}`, values);
  const goods = clip(nameItems(voice, order.items), 60);
  const underWay = status === 'paid' || status === 'shipped';
  const parcels = underWay || status === 'delivered' ? nameParcels(voice, order) : '';
  const eta = underWay ? describeEta(voice, order.eta) : undefined;
  const late = typeof order.eta === 'number' && voice.date(order.eta) !== voice.date(now) && order.eta < now;
  const [event] = order.shipments.flatMap((parcel) => parcel.events).sort((a, b) => b.at - a.at);
  const charged = paid !== undefined && status !== 'unpaid' && status !== 'cancelled' && voice.money(paid);
  const dated = order.asOf !== undefined && now - order.asOf > HOUR && (underWay || status === 'unpaid');

  const text = voice.sentences([
    say(goods ? 'status' : 'status_bare', { order: order.id, goods, status: say(status) }),
    status === 'delivered' && !!order.deliveredAt && say('delivered_on', { date: voice.date(order.deliveredAt) }),
    parcels && say('parcels', { parcels }),
    status === 'shipped' && !parcels && say('no_parcel'),
    status === 'shipped' && event && say('event', { time: voice.dateTime(event.at), event: clip(event.text, 200) }),
    eta && say(late ? 'eta_missed' : 'eta', { eta }),
    !voice.brief && charged && say('charged', { amount: charged }),
    refunded > 0 && status !== 'refunded' && say('partly_refunded', { amount: voice.money(refunded) }),
    dated && say('as_of', { time: voice.dateTime(order.asOf ?? now) }),
  ]);
  const fields = Object.entries({ status: say(status), amount: charged, parcels, eta }).flatMap(([name, value]) =>
    value ? [{ label: say(`field_${name}`), value }] : [],
  );
  return { text, card: { type: 'order', id: order.id, title: goods || order.id, fields } };
}

function nameParcels(voice: Voice, { shipments }: Order): string {
  return voice.list(shipments.flatMap(({ carrier, trackingNo }) => [carrier, trackingNo].join(' ').trim() || []));
}

function describeEta(voice: Voice, eta: Order['eta']): string | undefined {
  return typeof eta === 'number' ? voice.date(eta) : eta;
}
