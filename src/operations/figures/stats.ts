import { XiaoerError } from '../../core/errors.js';
import { HANDOFF_REASONS, type HandoffReason } from '../../handoff/reasons.js';
import type { ShopContext } from '../../shop/context.js';
import { ENDINGS, type Ending } from '../vocabulary.js';
import { addDays, dayOf, mondayOf, startOf } from './calendar.js';
import { COME_BACK_WINDOW } from './conversation.js';
import { catchUp } from './count.js';
import { addTo, latencyAt, type Totals } from './tallies.js';

const DEFAULT_WEEKS = 8;
const MOST_WEEKS = 260;

export interface FigureFilter {
  /** Dates in the shop's zone, both included. */
  from?: string;
  to?: string;
  channel?: string;
  release?: number;
}

export interface Figures {
  conversations: number;
  turns: number;
  endings: Record<Ending, number>;
  resolution_rate: number | null;
  handoff_rate: number | null;
  handoff_reasons: Partial<Record<HandoffReason, number>>;
  ratings: number;
  satisfaction: number | null;
  latency_p50_ms: number | null;
  latency_p95_ms: number | null;
  tokens: number;
  cost: number;
  cost_per_conversation: number | null;
  without_model_rate: number | null;
}

export interface Stats extends Figures {
  from: string;
  to: string;
  timezone: string;
  sample: boolean;
  weeks: (Figures & { week: string; provisional: boolean })[];
  channels: string[];
  releases: number[];
}

const ratio = (part: number, whole: number): number | null => (whole === 0 ? null : part / whole);

function figuresOf(totals: Totals): Figures {
  const total = (name: string): number => totals.get(name) ?? 0;
  const endings = Object.fromEntries(ENDINGS.map((name) => [name, total(`ending:${name}`)])) as Figures['endings'];
  const conversations = ENDINGS.reduce((sum, name) => sum + endings[name], 0);
  const reasons = HANDOFF_REASONS.map((reason) => [reason, total(`reason:${reason}`)] as const);
  const cost = total('cost') / 1e6;
  return {
    conversations,
    turns: total('turns'),
    endings,
    resolution_rate: ratio(endings.resolved, conversations),
    handoff_rate: ratio(endings.handed_off, conversations),
    handoff_reasons: Object.fromEntries(reasons.filter(([, count]) => count > 0)),
    ratings: total('ratings'),
    satisfaction: ratio(total('satisfied'), total('ratings')),
    latency_p50_ms: latencyAt(totals, 0.5),
    latency_p95_ms: latencyAt(totals, 0.95),
    tokens: total('tokens'),
    cost,
    cost_per_conversation: ratio(cost, conversations),
    without_model_rate: ratio(total('turns') - total('turns_with_model'), total('turns')),
  };
}

function mondaysBetween(from: string, to: string): string[] {
  if (from > to) throw new XiaoerError('invalid', `from: must not be after ${to}`);
  const mondays: string[] = [];
  for (let monday = mondayOf(from); Date.parse(monday) <= Date.parse(to); monday = addDays(monday, 7)) {
    if (mondays.push(monday) > MOST_WEEKS)
      throw new XiaoerError('invalid', `from: a period has ${MOST_WEEKS} weeks at most`);
  }
  return mondays;
}

/** It reads daily totals, so its cost depends on the period and not on the traffic. */
export async function readStats(shop: ShopContext, filter: FigureFilter): Promise<Stats> {
  const { timezone } = shop.settings;
  const now = shop.clock.now();
  const {
    channel,
    release,
    to = dayOf(now, timezone),
    from = addDays(mondayOf(to), -7 * (DEFAULT_WEEKS - 1)),
  } = filter;
  const weeks = new Map(mondaysBetween(from, to).map((monday): [string, Totals] => [monday, new Map()]));
  await catchUp(shop);
  const talliesOf = (first: string, last: string) =>
    shop.store.db.selectFrom('tallies').where('shop', '=', shop.id).where('day', '>=', first).where('day', '<=', last);
  const whole: Totals = new Map();
  for (const [monday, totals] of weeks) {
    const [first, last] = [[monday, from].sort()[1] as string, [addDays(monday, 6), to].sort()[0] as string];
    const rows = await talliesOf(first, last)
      .select(['name', (eb) => eb.fn.sum<number>('value').as('value')])
      .where((eb) => eb.and({ shop: shop.id, channel, release }))
      .groupBy('name')
      .execute();
    for (const { name, value } of rows) for (const sums of [totals, whole]) addTo(sums, name, value);
  }
  const places = await talliesOf(from, to)
    .select(['channel', 'release', 'sample'])
    .distinct()
    .where('name', '=', 'turns')
    .execute();
  return {
    ...figuresOf(whole),
    from,
    to,
    timezone,
    sample: places.some(
      (place) =>
        place.sample && (channel ?? place.channel) === place.channel && (release ?? place.release) === place.release,
    ),
    weeks: [...weeks].map(([week, totals]) => ({
      week,
      provisional: now < startOf(addDays(week, 7), timezone) + COME_BACK_WINDOW,
      ...figuresOf(totals),
    })),
    channels: [...new Set(places.map((place) => place.channel))].sort(),
    releases: [...new Set(places.map((place) => place.release))].sort((a, b) => a - b),
  };
}
