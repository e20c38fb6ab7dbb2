import type { Order } from '../../commerce/order.js';
import type { ChatReply } from '../../conversation/chat-reply.js';
import type { PreparedRelease, Shop } from '../../conversation/shop.js';
import { DAY, HOUR, MINUTE } from '../../core/clock.js';
import { digest } from '../../core/ids.js';
import { readLanguageFile } from '../../core/language.js';
import { THUMB_SCORES } from '../../threads/feedback.js';
import { dayOf, startOf } from '../figures/calendar.js';
import { Actor } from './actor.js';
import { SAMPLE_PREFIX } from './marks.js';

const DAYS = 42;
const VISITS_A_DAY = 14;
const CHANNELS = ['web', 'web', 'web', 'wechat', 'wechat', 'feishu'];
const PRODUCTS = ['EP01', 'TH01', 'TS01', 'LP01', 'PB01', 'KT01', 'YM01'];
/** The longest that a visit goes on, with its return. */
const LONGEST_VISIT = 5 * HOUR;

interface Visit {
  weight: [first: number, last: number];
  order?: 'paid' | 'shipped' | 'delivered';
  /** Each message, in any of its wordings. */
  say: string[][];
  /** What the customer comes back to ask some hours later. */
  again?: string[];
  /** The comment on a thumbs-down. */
  complaint?: string[];
  staff?: string;
}

interface Play {
  staff: string;
  carrier: string;
  visits: Visit[];
  latest: { customer: string; minutes_ago: number; say: string[] }[];
}

interface Stage {
  shop: Shop;
  release: PreparedRelease;
  play: Play;
}

/** The same numbers from 0 to 1 for the same seed. */
function diceFor(seed: string): { roll(): number; pick<Item>(items: Item[]): Item } {
  let rolls = 0;
  const roll = (): number => Number.parseInt(digest(`${seed} ${rolls++}`).slice(0, 8), 16) / 2 ** 32;
  return { roll, pick: <Item>(items: Item[]) => items[Math.floor(roll() * items.length)] as Item };
}

/** `progress` runs from 0 in the first week to 1 in the last. */
function chooseVisit(visits: Visit[], progress: number, roll: number): Visit {
  const weights = visits.map(({ weight: [first, last] }) => first + (last - first) * progress);
  let left = roll * weights.reduce((sum, weight) => sum + weight);
  for (const [at, weight] of weights.entries()) {
    left -= weight;
    if (left < 0) return visits[at] as Visit;
  }
  return visits[0] as Visit;
}

function orderFor(
  { shop, play }: Stage,
  status: Order['status'],
  sku: string,
  userId: string,
  number: number,
  at: number,
): Order {
  const { name = sku, category, price: amount } = shop.catalogue.get(sku) ?? {};
  return {
    id: `S${10_000 + number}`,
    userId,
    status,
    items: [{ sku, name, category, quantity: 1, amount }],
    amount,
    createdAt: at - (status === 'paid' ? 1 : 4) * DAY,
    deliveredAt: status === 'delivered' ? at - DAY : undefined,
    eta: status === 'shipped' ? at + DAY : undefined,
    shipments: status === 'paid' ? [] : [{ carrier: play.carrier, trackingNo: `ZT${600_000 + number}`, events: [] }],
  };
}

async function playVisit(stage: Stage, number: number, midnight: number, progress: number): Promise<void> {
  const { shop, release, play } = stage;
  const { roll, pick } = diceFor(String(number));
  const at = midnight + Math.round((9 + 11 * roll()) * HOUR);
  if (at > shop.clock.now() - LONGEST_VISIT) return;
  const visit = chooseVisit(play.visits, progress, roll());
  const userId = `${SAMPLE_PREFIX}${1000 + number}`;
  const order = visit.order && orderFor(stage, visit.order, pick(PRODUCTS), userId, number, at);
  const actor = new Actor(shop, release, { userId, channel: pick(CHANNELS), at, order });

  async function converse(messages: string[][]): Promise<void> {
    const replies: ChatReply[] = [];
    for (const wordings of messages) {
      if (!replies.at(-1)?.ticket_id) replies.push(await actor.say(pick(wordings).replace('{order}', order?.id ?? '')));
    }
    const reply = replies.at(-1) as ChatReply;
    actor.wait((1 + 7 * roll()) * MINUTE);
    if (reply.ticket_id)
      return actor.serveTicket(reply.ticket_id, play.staff, visit.staff, pick([5, 5, 4, 3, undefined, undefined]));
    if (reply.interrupt_id)
      return actor.serveRequest(reply.interrupt_id, play.staff, roll() < 0.85 ? 'approve' : 'reject');
    if (visit.complaint) return actor.rate(reply, { score: THUMB_SCORES.down, comment: pick(visit.complaint) });
    if (roll() < 0.35)
      await actor.rate(reply, { score: reply.outcome === 'answered' ? THUMB_SCORES.up : THUMB_SCORES.down });
  }

  await converse(visit.say);
  if (!visit.again) return;
  actor.wait((1 + 3 * roll()) * HOUR);
  await converse([visit.again]);
}

/** Six weeks of made-up customers, answered by the live release without its chat model. */
export async function playSampleTraffic(shop: Shop): Promise<void> {
  const { language, timezone } = shop.settings;
  const play = readLanguageFile<Play>(language, 'sample-traffic.yaml');
  const stage: Stage = { shop, release: await shop.releaseFor(''), play };
  const now = shop.clock.now();
  for (let day = 0; day < DAYS; day++) {
    const midnight = startOf(dayOf(now - (DAYS - 1 - day) * DAY, timezone), timezone);
    const numbers = Array.from({ length: VISITS_A_DAY }, (_, visit) => day * VISITS_A_DAY + visit);
    await Promise.all(numbers.map((number) => playVisit(stage, number, midnight, day / DAYS)));
  }
  for (const { customer, minutes_ago, say } of play.latest) {
    const actor = new Actor(shop, stage.release, {
      userId: SAMPLE_PREFIX + customer,
      channel: 'web',
      at: now - minutes_ago * MINUTE,
    });
    for (const text of say) await actor.say(text);
  }
}
