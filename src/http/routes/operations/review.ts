import { z } from 'zod';
import type { ChatReply } from '../../../conversation/chat-reply.js';
import { isoTime } from '../../../core/clock.js';
import { XiaoerError } from '../../../core/errors.js';
import { INTENTS } from '../../../dialogue/commands.js';
import { OUTCOMES } from '../../../dialogue/reply.js';
import { Rehearsal } from '../../../operations/rehearsal/rehearsal.js';
import {
  askAgain,
  type BadCase,
  type Check,
  changeBadCase,
  getBadCase,
  listBadCases,
  reviewBadCase,
} from '../../../operations/review/bad-cases.js';
import { listScenarios, makeScenario } from '../../../operations/review/scenarios.js';
import { BAD_CASE_KINDS, BAD_CASE_STATUSES, BUCKETS } from '../../../operations/vocabulary.js';
import { ok, pageOf, pageQuery, type Routes, replies } from '../../api.js';
import { date, dated, download, forStaff, presented, serial, serialParams } from './common.js';
import { badCaseSchema, scenarioSchema } from './review-schemas.js';

const tags = ['review'];
const MOST_IN_FILE = 10_000;

function presentBadCase(item: BadCase): z.infer<typeof badCaseSchema> {
  const { trace_id, conversation_id, message, comment, reply } = item.turn;
  const { answer, intent, outcome }: ChatReply = JSON.parse(reply);
  const check: Check | null = JSON.parse(item.last_check ?? 'null');
  return {
    ...dated(item),
    ...{ trace_id, conversation_id, message, comment, answer, intent, outcome },
    check: check && { ...check, at: isoTime(check.at) },
    has_scenario: item.scenario !== null,
  };
}

export const reviewRoutes: Routes = (api, { store, tableSets }) => {
  const about = (summary: string) => ({ tags, summary, params: serialParams, response: replies(badCaseSchema) });

  api.get(
    '/api/bad-cases',
    {
      config: forStaff,
      schema: {
        tags,
        summary: 'Every thumbs-down and a sample of hand-offs. With status=to_fix, the fix list',
        querystring: pageQuery.extend({
          week: date.optional().describe('Any date in the week'),
          kind: z.enum(BAD_CASE_KINDS).optional(),
          status: z.enum(BAD_CASE_STATUSES).optional(),
          bucket: z.enum(BUCKETS).optional(),
        }),
        response: replies(pageOf(badCaseSchema)),
      },
    },
    async ({ shop, query }) => ok(presented(await listBadCases(shop, query), presentBadCase)),
  );

  api.post(
    '/api/bad-cases/:id/review',
    {
      config: forStaff,
      schema: {
        ...about('Put it in a bucket and on the fix list, or mark it fixed or dismissed'),
        body: z.strictObject({
          status: z.enum(BAD_CASE_STATUSES).default('to_fix'),
          bucket: z.enum(BUCKETS).optional(),
          note: z.string().trim().max(2000).optional(),
        }),
      },
    },
    async ({ shop, params, principal, body }) =>
      ok(presentBadCase(await store.write((tx) => reviewBadCase(tx, shop.id, params.id, principal.name, body)))),
  );

  api.post(
    '/api/bad-cases/:id/check',
    { config: forStaff, schema: about('Ask the live release the same question, with no side effects') },
    async ({ shop, params }) => {
      const item = await getBadCase(store.db, shop.id, params.id);
      return ok(presentBadCase(await Rehearsal.hold(shop, tableSets, (rehearsal) => askAgain(shop, rehearsal, item))));
    },
  );

  api.post(
    '/api/bad-cases/:id/scenario',
    {
      config: forStaff,
      schema: {
        ...about('Make a regression scenario of it, with personal details replaced'),
        body: z
          .strictObject({
            contains: z
              .preprocess((parts) => [parts].flat(), z.array(z.string().trim().min(1).max(500)).max(20))
              .optional(),
            outcome: z.enum(OUTCOMES).optional(),
            intent: z.enum(INTENTS).optional(),
          })
          .nullish()
          .describe('What the right reply is like. Default: not the bad one again'),
        response: replies(scenarioSchema),
      },
    },
    async ({ shop, params, principal, body }) =>
      ok(dated(await makeScenario(shop, await getBadCase(store.db, shop.id, params.id), principal.name, body ?? {}))),
  );

  api.get(
    '/api/scenarios',
    {
      config: forStaff,
      schema: {
        tags,
        summary: 'Scenarios made from bad cases',
        querystring: pageQuery,
        response: replies(pageOf(scenarioSchema)),
      },
    },
    async ({ shop, query }) => ok(presented(await listScenarios(store.db, shop.id, query), dated)),
  );

  api.get(
    '/api/scenarios.yaml',
    {
      config: forStaff,
      schema: {
        tags,
        summary: "One or all of them, as a file for the shop's scenarios folder",
        querystring: z.object({ id: serial.optional() }),
        response: download('application/yaml'),
      },
    },
    async ({ shop, query: { id } }, reply) => {
      const { items } = await listScenarios(store.db, shop.id, { id, limit: MOST_IN_FILE });
      if (items.length === 0)
        throw new XiaoerError('not_found', id ? `there is no scenario ${id}` : 'no scenario has been made yet');
      reply
        .type('application/yaml; charset=utf-8')
        .header('content-disposition', `attachment; filename="bad-case${id ? `-${id}` : 's'}.yaml"`);
      return items.map(({ yaml }) => yaml).join('\n');
    },
  );

  api.delete(
    '/api/scenarios/:id',
    { config: forStaff, schema: { ...about('Delete a stored scenario'), response: replies(z.null()) } },
    async ({ shop, params }) => {
      await store.write(async (tx) =>
        changeBadCase(tx, await getBadCase(tx.db, shop.id, params.id), { scenario: null }),
      );
      return ok(null);
    },
  );
};
