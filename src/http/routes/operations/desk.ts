import { z } from 'zod';
import { isoTime } from '../../../core/clock.js';
import { XiaoerError } from '../../../core/errors.js';
import { countInbox } from '../../../operations/desk/counts.js';
import { dismissFailure, listFailures, retryFailure } from '../../../operations/desk/failures.js';
import { listAlerts } from '../../../operations/desk/list-alerts.js';
import { loosens, readModes, setMode } from '../../../operations/desk/modes.js';
import { takeThread } from '../../../operations/desk/take-thread.js';
import { addSample, describeSample, removeSample } from '../../../operations/sample/sample.js';
import { lockRollout } from '../../../shop/releases.js';
import { idParams, ok, pageOf, pageQuery, type Routes, replies, timeOrNull } from '../../api.js';
import { presentTicket, ticketSchema } from '../tickets.js';
import { dated, forAdmins, forStaff, presented, serialParams } from './common.js';
import {
  alertSchema,
  failureSchema,
  inboxCountsSchema,
  loadReportSchema,
  modeSchema,
  modesSchema,
  sampleSchema,
} from './desk-schemas.js';

const tags = ['inbox'];

export const deskRoutes: Routes = (api, { store, tableSets }) => {
  api.get(
    '/api/inbox',
    { config: forStaff, schema: { tags, summary: 'How much waits for staff', response: replies(inboxCountsSchema) } },
    async ({ shop }) => ok(await countInbox(shop)),
  );

  api.get(
    '/api/failures',
    {
      config: forStaff,
      schema: {
        tags,
        summary: 'Deliveries and other jobs that gave up',
        querystring: pageQuery,
        response: replies(pageOf(failureSchema)),
      },
    },
    async ({ shop, query }) => ok(presented(await listFailures(store.db, shop.id, query), dated)),
  );

  const aboutFailure = (summary: string) => ({ tags, summary, params: serialParams, response: replies(z.null()) });
  api.post(
    '/api/failures/:id/retry',
    { config: forStaff, schema: aboutFailure('Try it again') },
    async ({ shop, params }) => {
      await store.write((tx) => retryFailure(tx, shop.id, params.id));
      return ok(null);
    },
  );

  api.delete(
    '/api/failures/:id',
    { config: forStaff, schema: aboutFailure('Give it up for good') },
    async ({ shop, params }) => {
      await store.write((tx) => dismissFailure(tx, shop.id, params.id));
      return ok(null);
    },
  );

  api.post(
    '/api/threads/:id/take',
    {
      config: forStaff,
      schema: {
        tags,
        summary: 'Take over any thread; a ticket is opened if it has none',
        params: idParams,
        response: replies(ticketSchema),
      },
    },
    async ({ shop, params, principal }) =>
      ok(
        presentTicket(
          await store.write((tx) => takeThread(tx, shop.settings, { shop: shop.id, id: params.id }, principal.name)),
        ),
      ),
  );

  api.get(
    '/api/modes',
    { config: forStaff, schema: { tags, summary: 'Who answers on each channel', response: replies(modesSchema) } },
    async ({ shop }) => ok(await readModes(shop)),
  );

  api.put(
    '/api/modes',
    {
      config: forStaff,
      schema: {
        tags,
        summary:
          'Switch one channel, or all of them. Any member of staff may hold the bot back; only an admin lets it say more',
        body: z.strictObject({ mode: modeSchema, channel: z.string().min(1).max(64).optional() }),
        response: replies(modesSchema),
      },
    },
    async ({ shop, principal, body: { mode, channel } }) => {
      await store.write(async (tx) => {
        if (principal.role !== 'admin' && loosens(await lockRollout(tx, shop.id), mode, channel))
          throw new XiaoerError('forbidden', 'only an admin may let the bot say more than it does now');
        await setMode(tx, shop.id, mode, channel);
      });
      await shop.followRollout();
      return ok(await readModes(shop));
    },
  );

  api.get(
    '/api/alerts',
    {
      config: forStaff,
      schema: {
        tags,
        summary: 'Alerts, newest first',
        querystring: pageQuery.extend({ status: z.enum(['open', 'resolved']).optional() }),
        response: replies(pageOf(alertSchema)),
      },
    },
    async ({ shop, query }) =>
      ok(
        presented(await listAlerts(store.db, shop.id, query), (alert) => ({
          ...alert,
          raised_at: isoTime(alert.raised_at),
          resolved_at: timeOrNull(alert.resolved_at),
        })),
      ),
  );

  api.get(
    '/api/reports',
    {
      config: forStaff,
      schema: {
        tags,
        summary: 'What the last reading of each part of the shop folder found',
        response: replies(z.object({ items: z.array(loadReportSchema) })),
      },
    },
    async ({ shop }) => ok({ items: [...shop.reports].map(([part, report]) => ({ part, ...report })) }),
  );

  const aboutSample = (summary: string) => ({ tags: ['demo'], summary, response: replies(sampleSchema) });
  api.get(
    '/api/sample',
    { config: forStaff, schema: aboutSample('Whether sample traffic is loaded') },
    async ({ shop }) => ok(await describeSample(shop)),
  );

  api.post(
    '/api/sample',
    { config: forAdmins, schema: aboutSample('Fill a demo shop with six weeks of made-up traffic') },
    async ({ shop }) => {
      await addSample(shop);
      return ok(await describeSample(shop));
    },
  );

  api.delete(
    '/api/sample',
    { config: forAdmins, schema: aboutSample('Remove the sample traffic') },
    async ({ shop }) => {
      await removeSample(shop, tableSets);
      return ok(await describeSample(shop));
    },
  );
};
