import { z } from 'zod';
import { isoTime } from '../../../core/clock.js';
import { HANDOFF_REASONS } from '../../../handoff/reasons.js';
import { getConversation, type ListedConversation, searchConversations } from '../../../operations/figures/search.js';
import { readStats } from '../../../operations/figures/stats.js';
import { statsSheet } from '../../../operations/figures/stats-sheet.js';
import { listCitations, listTurns } from '../../../operations/figures/turns.js';
import { ENDINGS } from '../../../operations/vocabulary.js';
import { identifier, idParams, ok, pageOf, pageQuery, type Routes, replies } from '../../api.js';
import { date, dated, download, forStaff, presented, serial } from './common.js';
import { citationSchema, conversationSchema, conversationTurnSchema, statsSchema } from './figure-schemas.js';

const tags = ['figures'];
const filter = z.object({
  from: date.optional(),
  to: date.optional(),
  channel: identifier.optional(),
  release: serial.optional(),
});

function presentConversation(conversation: ListedConversation): z.infer<typeof conversationSchema> {
  const scores = Object.values(conversation.course.scores);
  return {
    ...conversation,
    intents: conversation.course.intents,
    score: scores.length > 0 ? Math.min(...scores) : null,
    sample: conversation.sample === 1,
    started_at: isoTime(conversation.started_at),
    last_at: isoTime(conversation.last_at),
  };
}

export const figureRoutes: Routes = (api, { store }) => {
  api.get(
    '/api/stats',
    {
      config: forStaff,
      schema: {
        tags,
        summary: 'The figures of a period and of each week in it. Default: eight weeks',
        querystring: filter,
        response: replies(statsSchema),
      },
    },
    async ({ shop, query }) => ok(await readStats(shop, query)),
  );

  api.get(
    '/api/stats.csv',
    {
      config: forStaff,
      schema: {
        tags,
        summary: 'The weekly figures as a spreadsheet',
        querystring: filter,
        response: download('text/csv'),
      },
    },
    async ({ shop, query }, reply) => {
      const stats = await readStats(shop, query);
      reply
        .type('text/csv; charset=utf-8')
        .header('content-disposition', `attachment; filename="xiaoer-${stats.from}-${stats.to}.csv"`);
      return statsSheet(shop, query, stats);
    },
  );

  api.get(
    '/api/conversations',
    {
      config: forStaff,
      schema: {
        tags,
        summary: 'Conversations, newest first. A long search returns short pages: go on while there is a next_cursor',
        querystring: pageQuery.extend({
          ...filter.shape,
          q: z.string().trim().max(200).optional().describe('Words, or the id of a customer, thread, ticket or trace'),
          ending: z.enum(ENDINGS).optional(),
          reason: z.enum(HANDOFF_REASONS).optional(),
        }),
        response: replies(pageOf(conversationSchema)),
      },
    },
    async ({ shop, query }) => ok(presented(await searchConversations(shop, query), presentConversation)),
  );

  api.get(
    '/api/conversations/:id',
    {
      config: forStaff,
      schema: { tags, summary: 'One conversation', params: idParams, response: replies(conversationSchema) },
    },
    async ({ shop, params }) => ok(presentConversation(await getConversation(shop, params.id))),
  );

  api.get(
    '/api/conversations/:id/turns',
    {
      config: forStaff,
      schema: {
        tags,
        summary: "A conversation's turns, oldest first",
        params: idParams,
        querystring: pageQuery,
        response: replies(pageOf(conversationTurnSchema)),
      },
    },
    async ({ shop, params, query }) => {
      const page = await listTurns(store.db, await getConversation(shop, params.id), query);
      return ok(presented(page, (turn) => ({ ...dated(turn), reply: JSON.parse(turn.reply) })));
    },
  );

  api.get(
    '/api/citations',
    {
      config: forStaff,
      schema: {
        tags: ['knowledge'],
        summary: 'The answers that cited an entry or a chunk, newest first',
        querystring: pageQuery.extend({ chunk_id: z.string().min(1).max(500) }),
        response: replies(pageOf(citationSchema).extend({ total: z.int() })),
      },
    },
    async ({ shop, query }) => {
      const page = await listCitations(shop, query.chunk_id, query);
      return ok({
        ...presented(page, (turn) => ({ ...dated(turn), answer: JSON.parse(turn.reply).answer })),
        total: page.total,
      });
    },
  );
};
