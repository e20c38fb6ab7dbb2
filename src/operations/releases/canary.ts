import { sql } from 'kysely';
import { DAY } from '../../core/clock.js';
import type { ShopContext } from '../../shop/context.js';
import type { RolloutRow } from '../../shop/release-tables.js';
import { lockRollout, readRollout } from '../../shop/releases.js';
import { Voice } from '../../shop/replies.js';
import type { Db } from '../../storage/store.js';
import { openAlerts, raiseAlert, resolveAlert } from '../../threads/alerts.js';
import { catchUp } from '../figures/count.js';
import { HEADLINES, type Headline } from '../vocabulary.js';
import { ROLLBACK_ALERT, rollBack } from './rollout.js';
import { type Arm, differenceOf, type Interval, intervalOf } from './uncertainty.js';

/** At 100% nobody is left on the live release, so its figures from this long before the canary count too. */
const BASELINE = 7 * DAY;
/** Of each release, the latest. So many settle any difference worth a rollback, and keep the screen quick. */
const MOST_CONVERSATIONS = 10_000;

type DescribedArm = Interval & { customers: number; rate: number | null };

export interface Comparison {
  name: Headline;
  live: DescribedArm;
  candidate: DescribedArm;
  difference: ReturnType<typeof differenceOf>;
  verdict: 'worse' | 'better' | 'unclear';
}

async function readArm(db: Db, shop: string, release: number, since: number): Promise<Record<Headline, Arm>> {
  const latest = db
    .selectFrom('conversations')
    .select(['customer_id', 'ending', 'ratings', 'satisfied'])
    .where((eb) => eb.and({ shop, release, sample: 0 }))
    .where('started_at', '>=', since)
    .orderBy('started_at', 'desc')
    .limit(MOST_CONVERSATIONS);
  const shareEnding = (ending: string) => sql<number>`avg(case when ending = ${ending} then 1.0 else 0.0 end)`;
  const byCustomer = db
    .selectFrom(latest.as('latest'))
    .select([
      shareEnding('resolved').as('resolved'),
      shareEnding('handed_off').as('handed_off'),
      sql<number | null>`sum(satisfied) * 1.0 / nullif(sum(ratings), 0)`.as('satisfied'),
    ])
    .groupBy('customer_id');
  const { customers, raters, resolved, handed_off, satisfied } = await db
    .selectFrom(byCustomer.as('customers'))
    .select(({ fn }) => [
      fn.countAll<number>().as('customers'),
      fn.count<number>('satisfied').as('raters'),
      ...(['resolved', 'handed_off', 'satisfied'] as const).map((column) => fn.sum<number | null>(column).as(column)),
    ])
    .executeTakeFirstOrThrow();
  return {
    resolution: { customers, hits: resolved ?? 0 },
    handoff: { customers, hits: handed_off ?? 0 },
    satisfaction: { customers: raters, hits: satisfied ?? 0 },
  };
}

const describeArm = (arm: Arm): DescribedArm => ({
  customers: arm.customers,
  rate: arm.customers > 0 ? arm.hits / arm.customers : null,
  ...intervalOf(arm),
});

/** The three figures of both releases since the canary began. None when no canary is running. */
export async function compareCanary(
  shop: ShopContext,
  { live, candidate, percent, changed_at }: RolloutRow,
): Promise<Comparison[]> {
  if (candidate === null) return [];
  await catchUp(shop);
  const before = await readArm(shop.store.db, shop.id, live, changed_at - (percent === 100 ? BASELINE : 0));
  const after = await readArm(shop.store.db, shop.id, candidate, changed_at);
  return HEADLINES.map((name) => {
    const difference = differenceOf(before[name], after[name]);
    const isClear = difference !== null && (difference.low > 0 || difference.high < 0);
    const isGain = name === 'handoff' ? (difference?.estimate ?? 0) < 0 : (difference?.estimate ?? 0) > 0;
    const verdict = isClear ? (isGain ? 'better' : 'worse') : 'unclear';
    return { name, live: describeArm(before[name]), candidate: describeArm(after[name]), difference, verdict };
  });
}

/** Rolls the canary back, and tells staff, if any of the three figures is clearly worse. */
export async function guardCanary(shop: ShopContext): Promise<void> {
  const { id, store, settings } = shop;
  const rollout = await readRollout(store.db, id);
  if (rollout.candidate === null) return retireAlert(shop);
  const worse = (await compareCanary(shop, rollout))
    .filter(({ verdict }) => verdict === 'worse')
    .map(({ name }) => name);
  if (worse.length === 0) return;
  await store.write(async (tx) => {
    const { live, candidate, changed_at } = await lockRollout(tx, id);
    if (candidate === null || changed_at !== rollout.changed_at) return;
    await rollBack(tx, id, { from: candidate, actor: 'xiaoer', detail: worse.join(',') });
    const voice = new Voice(settings, settings.language);
    const figures = voice.list(worse.map((name) => voice.say(`operations.figure.${name}`)));
    await raiseAlert(
      tx,
      id,
      ROLLBACK_ALERT,
      voice.say(`operations.alert.${ROLLBACK_ALERT}`, { release: candidate, live, figures }),
    );
  });
}

/** A rollback has no recovery to wait for, so its alert ends after a day, unless the next release ends it sooner. */
async function retireAlert({ id, store, clock }: ShopContext): Promise<void> {
  const alert = (await openAlerts(store.db, id)).find(({ kind }) => kind === ROLLBACK_ALERT);
  if (alert && clock.now() - alert.raised_at > DAY) await store.write((tx) => resolveAlert(tx, id, ROLLBACK_ALERT));
}
