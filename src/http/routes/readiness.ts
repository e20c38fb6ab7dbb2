import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { SECOND } from '../../core/clock.js';
import { DatabaseOutage } from '../../storage/outage.js';
import { errorSchema, type Routes } from '../api.js';

const PATIENCE = 2 * SECOND;

export const readinessRoutes: Routes = (api, { store }) => {
  // The route is public, so callers share one query.
  let probe: Promise<unknown> | undefined;
  const askDatabase = (): Promise<unknown> =>
    Promise.race([
      store.db.selectFrom('migrations').select('name').limit(1).execute(),
      sleep(PATIENCE, undefined, { ref: false }).then(() => Promise.reject(new DatabaseOutage('no answer in time'))),
    ]).finally(() => {
      probe = undefined;
    });

  api.get(
    '/ready',
    {
      schema: {
        tags: ['health'],
        summary: 'Answers 503 while the database is away or the server is stopping',
        response: { 200: z.object({ status: z.literal('ready') }), 503: errorSchema },
      },
    },
    async () => {
      probe ??= askDatabase();
      await probe;
      return { status: 'ready' as const };
    },
  );
};
