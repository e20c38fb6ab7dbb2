import { z } from 'zod';
import { readCursor } from '../../storage/page.js';
import { listMessages, recentMessages } from '../../threads/messages.js';
import { findThread } from '../../threads/threads.js';
import { idParams, type Routes } from '../api.js';
import { BROWSERS, isBrowser, STAFF } from '../auth.js';
import { type EventStream, openEventStream } from '../event-stream.js';
import { browserThread, readableThread } from '../thread-access.js';
import { ThreadFollowers } from '../thread-followers.js';
import { streamReplies } from './chat.js';
import { presentMessage } from './threads.js';

const HISTORY = 100;

export const threadEventRoutes: Routes = (api, { store }) => {
  const followers = new ThreadFollowers(store);
  api.addHook('preClose', async () => followers.close());

  api.get(
    '/api/threads/:id/events',
    {
      config: { access: ['api', ...BROWSERS, ...STAFF] },
      exposeHeadRoute: false,
      schema: {
        tags: ['chat'],
        summary: "Follow a thread's messages live",
        description: `Events: \`{type: "history", items}\` with the last ${HISTORY} messages, which replaces what you hold, then \`{type: "message", data}\` for each new one. Send \`Last-Event-ID\` to resume. A browser may follow a thread before its first message.`,
        params: idParams,
        headers: z.looseObject({
          'last-event-id': z
            .string()
            .regex(/^\d{1,15}\.\d{1,15}$/, 'must be the id of an earlier event')
            .optional(),
        }),
        response: streamReplies,
      },
    },
    async (request, reply) => {
      const { shop, principal, params } = request;
      const { id } = await (isBrowser(request) ? browserThread : readableThread)(request, params.id);
      const key = { shop: shop.id, id };
      const forStaff = STAFF.includes(principal.role);
      // An erased thread's id can be used again, so an event's id also says when its thread began.
      let [began, seq = 0] = readCursor(request.headers['last-event-id'], 2) ?? [];

      async function catchUp(stream: EventStream): Promise<void> {
        await api.identify(request);
        const thread = await findThread(store.db, key);
        if (thread && isBrowser(request) && thread.user_id !== principal.name) return stream.end();
        if (began !== (thread?.created_at ?? 0)) {
          const history = thread ? await recentMessages(store.db, key, HISTORY) : [];
          began = thread?.created_at ?? 0;
          seq = history.at(-1)?.seq ?? 0;
          const items = history.map((message) => presentMessage(message, forStaff));
          return stream.send({ type: 'history', items }, `${began}.${seq}`);
        }
        for (let more = seq < (thread?.last_seq ?? 0); more; ) {
          const page = await listMessages(store.db, key, { limit: HISTORY, cursor: String(seq) });
          for (const message of page.items) {
            ({ seq } = message);
            stream.send({ type: 'message', data: presentMessage(message, forStaff) }, `${began}.${seq}`);
          }
          more = page.next_cursor !== null;
        }
      }

      // A connection kept alive after its stream has ended would hold up a shutdown.
      followers.follow(key, () => openEventStream(reply.header('connection', 'close')), catchUp);
    },
  );
};
