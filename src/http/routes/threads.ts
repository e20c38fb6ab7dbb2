import { z } from 'zod';
import { isoTime } from '../../core/clock.js';
import { attachmentSchema, cardSchema, sourceSchema } from '../../threads/content.js';
import { listMessages, type Message } from '../../threads/messages.js';
import { idParams, ok, pageOf, pageQuery, type Routes, replies, timestamp } from '../api.js';
import { BROWSERS, STAFF } from '../auth.js';
import { readableThread } from '../thread-access.js';

export const messageSchema = z.object({
  seq: z.int().describe('Pass it as `cursor` to read what follows'),
  role: z.enum(['customer', 'bot', 'staff']),
  text: z.string(),
  message_id: z.string().nullable(),
  author: z.string().nullable(),
  trace_id: z.string().nullable(),
  delivery: z.enum(['pending', 'sent', 'held', 'failed']).nullable(),
  created_at: timestamp,
  sources: z.array(sourceSchema),
  suggestions: z.array(z.string()),
  cards: z.array(cardSchema),
  attachments: z.array(attachmentSchema),
  ask_rating: z.boolean(),
});

/** Only staff see which colleague wrote a message. */
export function presentMessage(message: Message, forStaff: boolean): z.infer<typeof messageSchema> {
  const { seq, role, text, message_id, trace_id, delivery } = message;
  const { sources = [], suggestions = [], cards = [], attachments = [], askRating = false } = message.extras;
  const author = forStaff ? message.author : null;
  return {
    seq,
    role,
    text,
    message_id,
    author,
    trace_id,
    delivery,
    created_at: isoTime(message.created_at),
    sources,
    suggestions,
    cards,
    attachments,
    ask_rating: askRating,
  };
}

export const threadRoutes: Routes = (api, { store }) => {
  api.get(
    '/api/threads/:id/messages',
    {
      config: { access: ['api', ...BROWSERS, ...STAFF] },
      schema: {
        tags: ['chat'],
        summary: "A thread's messages, oldest first",
        params: idParams,
        querystring: pageQuery,
        response: replies(pageOf(messageSchema)),
      },
    },
    async (request) => {
      const thread = await readableThread(request, request.params.id);
      const page = await listMessages(store.db, thread, request.query);
      return ok({
        ...page,
        items: page.items.map((message) => presentMessage(message, STAFF.includes(request.principal.role))),
      });
    },
  );
};
