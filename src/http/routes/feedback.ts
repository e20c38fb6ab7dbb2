import { z } from 'zod';
import { isoTime } from '../../core/clock.js';
import { type FeedbackRow, rateReply, rateTicket, recentFeedback, THUMB_SCORES } from '../../threads/feedback.js';
import { identifier, idParams, ok, pageOf, type Routes, replies, timestamp } from '../api.js';
import { BROWSERS, isBrowser, STAFF } from '../auth.js';
import { readableThread } from '../thread-access.js';

const feedbackSchema = z.object({
  kind: z.enum(['reply', 'ticket']),
  subject: z.string().describe("The reply's trace id, or the ticket's number"),
  score: z.int().describe('1 to 5; a thumb is 1 or 5'),
  comment: z.string().nullable(),
  created_at: timestamp,
});

const comment = z.string().trim().max(1000).optional();

const present = (row: FeedbackRow): z.infer<typeof feedbackSchema> => ({ ...row, created_at: isoTime(row.created_at) });

export const feedbackRoutes: Routes = (api, { store }) => {
  api.post(
    '/api/feedback',
    {
      config: { access: ['api', ...BROWSERS] },
      schema: {
        tags: ['feedback'],
        summary: 'Thumb a reply up or down; a later opinion replaces an earlier one',
        body: z.object({ trace_id: identifier, thumb: z.enum(['up', 'down']), comment }),
        response: replies(feedbackSchema),
      },
    },
    async (request) => {
      const { trace_id, thumb, comment } = request.body;
      const owner = isBrowser(request) ? request.principal.name : undefined;
      const opinion = { score: THUMB_SCORES[thumb], comment };
      return ok(present(await store.write((tx) => rateReply(tx, request.shop.id, trace_id, opinion, owner))));
    },
  );

  api.post(
    '/api/threads/:id/rating',
    {
      config: { access: ['api', ...BROWSERS] },
      schema: {
        tags: ['feedback'],
        summary: 'Rate the ticket that closed last in a thread',
        params: idParams,
        body: z.object({ score: z.int().min(1).max(5), comment }),
        response: replies(feedbackSchema),
      },
    },
    async (request) => {
      const thread = await readableThread(request, request.params.id);
      return ok(present(await store.write((tx) => rateTicket(tx, thread, request.body))));
    },
  );

  api.get(
    '/api/threads/:id/feedback',
    {
      config: { access: ['api', ...BROWSERS, ...STAFF] },
      schema: {
        tags: ['feedback'],
        summary: "A thread's latest 200 thumbs and ratings, newest first",
        params: idParams,
        response: replies(pageOf(feedbackSchema)),
      },
    },
    async (request) => {
      const rows = await recentFeedback(store.db, await readableThread(request, request.params.id), 200);
      return ok({ items: rows.map(present), next_cursor: null });
    },
  );
};
