import { z } from 'zod';
import type { Shop } from '../../../conversation/shop.js';
import { isoTime } from '../../../core/clock.js';
import { compareCanary } from '../../../operations/releases/canary.js';
import { promote, rollBack, startCanary } from '../../../operations/releases/rollout.js';
import { CANARY_STEPS } from '../../../operations/vocabulary.js';
import { getRelease, readRollout, readRolloutLog } from '../../../shop/releases.js';
import type { Tx } from '../../../storage/store.js';
import { ok, type Routes, replies } from '../../api.js';
import { forAdmins, forStaff, serial } from './common.js';
import { rolloutSchema } from './release-schemas.js';

type Rollout = z.infer<typeof rolloutSchema>;

async function presentRollout(shop: Shop): Promise<Rollout> {
  const { db } = shop.store;
  const rollout = await readRollout(db, shop.id);
  const { live, candidate, percent, waiting, changed_at } = rollout;
  const figures = await compareCanary(shop, rollout);
  return {
    live,
    previous: (await getRelease(db, shop.id, live)).parent,
    waiting,
    canary: candidate === null ? null : { release: candidate, percent, started_at: isoTime(changed_at), figures },
    log: (await readRolloutLog(db, shop.id)).map((entry) => ({ ...entry, at: isoTime(entry.at) })),
  };
}

/** A release is built before anyone is sent to it, and the reply comes once this replica obeys the change. */
async function change(shop: Shop, release: number | undefined, work: (tx: Tx) => Promise<void>): Promise<Rollout> {
  if (release !== undefined) await shop.release(release);
  await shop.store.write(work);
  await shop.followRollout();
  return presentRollout(shop);
}

export const rolloutRoutes: Routes = (api) => {
  const about = (summary: string) => ({ tags: ['releases'], summary, response: replies(rolloutSchema) });

  api.get(
    '/api/rollout',
    { config: forStaff, schema: about('What is live, and how the canary compares') },
    async ({ shop }) => ok(await presentRollout(shop)),
  );

  api.post(
    '/api/rollout/canary',
    {
      config: forAdmins,
      schema: {
        ...about('Start a canary, or change its share'),
        body: z.strictObject({ release: serial, percent: z.literal(CANARY_STEPS) }),
      },
    },
    async ({ shop, principal, body: { release, percent } }) =>
      ok(await change(shop, release, (tx) => startCanary(tx, shop.id, release, percent, principal.name))),
  );

  api.post(
    '/api/rollout/promote',
    {
      config: forAdmins,
      schema: {
        ...about('Make the canary, or a candidate, live for everyone'),
        body: z.strictObject({ release: serial }),
      },
    },
    async ({ shop, principal, body: { release } }) =>
      ok(await change(shop, release, (tx) => promote(tx, shop.id, release, principal.name))),
  );

  api.post(
    '/api/rollout/rollback',
    {
      config: forAdmins,
      schema: {
        ...about('End the canary, or go back to an earlier release'),
        body: z.strictObject({
          from: serial.describe("The canary's release, or the live one if no canary is running"),
          to: serial.optional().describe('Default: the release that was live before'),
        }),
      },
    },
    async ({ shop, principal, body }) =>
      ok(await change(shop, body.to, (tx) => rollBack(tx, shop.id, { ...body, actor: principal.name }))),
  );
};
