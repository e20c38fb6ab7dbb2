import { type OrderFile, statusOf } from '../../approvals/ledger.js';
import { localTime } from '../../core/time-zone.js';
import type { Command } from '../../dialogue/commands.js';
import { type Deciding, need } from '../../dialogue/needs.js';
import { type Awaiting, focusOn, offeredStart } from '../../dialogue/state.js';
import type { Turn } from '../../dialogue/turn.js';
import { clip, normalize } from '../../text/normalize.js';
import { CUES } from './cues.js';
import { namedIn, ruledOut } from './goods.js';

/** How to find the order that a request is about, and how to carry on once the customer has named it. */
export interface OrderQuestion {
  text: string;
  orderId?: string;
  sku?: string;
  /** They have been asked which order, so only their own words may choose one now. */
  askedBefore?: boolean;
  /** It is only a question, so their one order is taken without asking. */
  changesNothing?: boolean;
  /** Whether the request makes sense for this order. */
  fits(file: OrderFile): boolean;
  commandFor(orderId: string): Command;
  awaiting: Awaiting;
}

/** With anything but a file, the reply already says what is needed. */
export type OrderChoice = OrderFile | 'asked' | 'not_found' | 'unavailable';

export const MOST_OFFERED = 5;
const TELLING_STATUSES = ['unpaid', 'paid', 'shipped', 'delivered'] as const;

/** Those that are wanted, or all if none is. */
export function preferring<Item>(items: Item[], wanted: (item: Item) => boolean): Item[] {
  return items.some(wanted) ? items.filter(wanted) : items;
}

export function* chooseOrder(turn: Turn, question: OrderQuestion): Deciding<OrderChoice> {
  const { reply, voice, state, customer } = turn;
  if (customer.trust === 'public') {
    reply.miss(voice.say('order.not_here'));
    return 'unavailable';
  }
  if (question.orderId) return yield* openOrder(turn, question.orderId, question.awaiting);

  const own = yield* need('ownOrders');
  if (own.status === 'unavailable') return sayUnavailable(turn);
  const discussed: OrderFile[] = [];
  for (const id of underDiscussion(turn, question.text)) {
    const found = own.files.find((file) => file.order.id === id) ?? (yield* fileOf(id));
    if (found && !discussed.some((file) => file.order.id === found.order.id)) discussed.push(found);
  }
  const unwanted = ruledOut(question.text, own.orders).map(({ id }) => id);
  const isWanted = ({ order }: OrderFile): boolean => !unwanted.includes(order.id);
  const { files, sure } = narrow(turn, question, preferring(own.files, isWanted), discussed.filter(isWanted));
  const [first] = files;
  if (first && files.length === 1 && (sure || question.changesNothing))
    return yield* openOrder(turn, first.order.id, question.awaiting);
  if (!first) {
    // An order on the page that the visitor has not proved yet.
    const onPage = turn.context.order_id;
    if (onPage) return yield* openOrder(turn, onPage, question.awaiting);
    reply.ask(voice.say(customer.trust === 'visitor' ? 'order.prove' : 'order.none'), question.awaiting);
    return 'asked';
  }
  const choices = files.slice(0, MOST_OFFERED).map((file) => ({
    label: labelOf(turn, file),
    commands: [question.commandFor(file.order.id)],
  }));
  const list = choices.map(({ label }, index) => `${index + 1}. ${label}`).join('\n');
  const more = files.length > MOST_OFFERED && voice.say('order.or_another');
  reply.ask([voice.say(files.length > 1 ? 'order.which' : 'order.this_one'), list, more].filter(Boolean).join('\n'), {
    ...question.awaiting,
    choices,
  });
  // Whichever is picked is then the only one under discussion.
  state.orderIds = [];
  return 'asked';
}

function* fileOf(id: string): Deciding<OrderFile | undefined> {
  const found = yield* need('order', id);
  return found.status === 'found' ? found.file : undefined;
}

function underDiscussion({ state, context }: Turn, text: string): string[] {
  const offered = offeredStart(state)?.orderId;
  const discussed = offered
    ? [offered]
    : state.orderIds.slice(0, CUES.this_order.test(normalize(text)) ? 1 : undefined);
  return context.order_id && !offered ? [...new Set([...discussed, context.order_id])] : discussed;
}

/** Named goods count first, then what is under discussion, a day or status that is said, and what fits the request. */
function narrow(
  turn: Turn,
  question: OrderQuestion,
  own: OrderFile[],
  discussed: OrderFile[],
): { files: OrderFile[]; sure: boolean } {
  const isDiscussed = (file: OrderFile): boolean => discussed.some(({ order }) => order.id === file.order.id);
  const all = [...own, ...discussed.filter(({ order }) => !own.some((file) => file.order.id === order.id))];

  // A shop's order numbers may be of a shape that is not taken for one.
  const words: string[] = normalize(question.text).match(/[\w#-]{3,}/g) ?? [];
  const byNumber = all.filter(({ order }) => /\D/.test(order.id) && words.includes(normalize(order.id)));
  if (byNumber.length > 0) return { files: byNumber, sure: true };

  const skus = question.sku ? [question.sku] : turn.understanding.entities.skus;
  const named = namedIn(
    question.text,
    all.flatMap((file) => file.order.items),
  );
  const byGoods = all.filter(({ order }) =>
    order.items.some((row) => named.includes(row) || skus.includes(row.sku ?? '')),
  );
  if (byGoods.length > 0) return { files: preferring(preferring(byGoods, isDiscussed), question.fits), sure: true };
  // Goods that are in none of their orders: a guess would act on the wrong one.
  const pointsAtOne = discussed.length === 1 && CUES.this_order.test(normalize(question.text));
  const sure = skus.length === 0 && (!question.askedBefore || pointsAtOne);
  if (discussed.length > 0 && sure) return { files: discussed, sure };

  const described = [...orderedOnDaySaid(turn, question.text, own), ...inStatusSaid(question.text, own)];
  if (described.length > 0)
    return { files: preferring([...new Set(described)], question.fits), sure: skus.length === 0 };
  const fitting = own.filter(question.fits);
  if (fitting.length === 1 && sure) return { files: fitting, sure };
  return { files: [...fitting, ...own.filter((file) => !fitting.includes(file))], sure };
}

function orderedOnDaySaid({ now, settings }: Turn, text: string, own: OrderFile[]): OrderFile[] {
  const plain = normalize(text);
  if (CUES.latest_order.test(plain)) return own.slice(0, 1);
  const daysAgo = [CUES.today, CUES.yesterday].findIndex((cue) => cue.test(plain));
  if (daysAgo < 0) return [];
  const day = localTime(now, settings.timezone).minus({ days: daysAgo });
  return own.filter(
    ({ order }) => order.createdAt && day.hasSame(localTime(order.createdAt, settings.timezone), 'day'),
  );
}

function inStatusSaid(text: string, own: OrderFile[]): OrderFile[] {
  const said = TELLING_STATUSES.find((status) => CUES[`is_${status}`].test(normalize(text)));
  return own.filter((file) => statusOf(file) === said);
}

function labelOf({ voice }: Turn, file: OrderFile): string {
  const goods = clip(voice.list(file.order.items.map((row) => row.name)), 30);
  return voice.say('order.label', { order: file.order.id, goods, status: voice.say(`order.${statusOf(file)}`) });
}

/** The reply is the same whether the order is someone else's or does not exist. */
function* openOrder(turn: Turn, id: string, awaiting: Awaiting): Deciding<OrderChoice> {
  const { reply, voice, state, customer } = turn;
  const found = yield* need('order', id);
  if (found.status === 'unavailable') return sayUnavailable(turn);
  if (found.status === 'found') {
    state.orderIds = focusOn(state.orderIds, found.order.id);
    return found.file;
  }
  const age = yield* need('exportAge', id);
  const stale = age && voice.say('order.may_be_new', { time: voice.dateTime(age.asOf) });
  if (stale && age.older) {
    reply.say(stale);
    reply.handOff('needs_staff', { note: `${id}: ${stale}` });
    return 'unavailable';
  }
  if (customer.trust === 'visitor') {
    reply.ask(voice.say('order.prove_phone'), awaiting);
    return 'asked';
  }
  reply.miss(voice.sentences([voice.say('order.not_found'), stale]));
  reply.offer(awaiting);
  // "It" must not fall back to an order that was discussed before this one.
  state.orderIds = [];
  return 'not_found';
}

export function sayUnavailable({ reply, voice }: Turn): 'unavailable' {
  reply.miss(voice.say('order.unavailable'));
  return 'unavailable';
}
