import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { chatReplySchema } from '../../conversation/chat-reply.js';
import { type InboundMessage, LONGEST_MESSAGE } from '../../conversation/intake.js';
import { XiaoerError } from '../../core/errors.js';
import { ownPhotos } from '../../threads/attachments.js';
import { pageContextSchema } from '../../threads/content.js';
import { errorSchema, identifier, ok, type Routes, replies } from '../api.js';
import { actingFor, BROWSERS, isBrowser } from '../auth.js';
import { toErrorBody } from '../errors.js';
import { openEventStream } from '../event-stream.js';
import { browserThread, WEB_CHANNEL } from '../thread-access.js';

export const chatBody = z
  .object({
    user_id: identifier.optional().describe('Required with the API key. A token carries its own.'),
    thread_id: identifier.describe(
      "With a token, a visitor's id or one with a colon is replaced by the one in the reply",
    ),
    message: z.string().trim().max(LONGEST_MESSAGE, `must be at most ${LONGEST_MESSAGE} characters`),
    channel: z
      .string()
      .regex(/^[\w-]{1,32}$/, 'must be up to 32 letters, digits, _ or -')
      .nullish()
      .describe('A label for figures and switches. Default: api. With a token it is always web'),
    message_id: identifier.nullish().describe('The same id in a thread returns the first reply'),
    context: pageContextSchema.nullish().describe('The page that the customer is on'),
    attachments: z.array(identifier).max(9).nullish().describe('Photos from POST /api/attachments'),
  })
  .refine((body) => body.message || body.attachments?.length, { path: ['message'], error: 'must not be empty' });
type ChatBody = z.infer<typeof chatBody>;

export const streamReplies = {
  200: { content: { 'text/event-stream': { schema: z.string() } } },
  '4xx': errorSchema,
  '5xx': errorSchema,
};

/** A thread keeps its first channel, so a browser must stay in web threads for that channel's switch to hold. */
async function destination(request: FastifyRequest, body: ChatBody): Promise<{ channel: string; threadId: string }> {
  if (!isBrowser(request)) return { channel: body.channel ?? 'api', threadId: body.thread_id };
  const { id, stored } = await browserThread(request, body.thread_id);
  if (stored && stored.channel !== WEB_CHANNEL)
    throw new XiaoerError('forbidden', `thread_id: a token can write only to threads of the ${WEB_CHANNEL} channel`);
  return { channel: WEB_CHANNEL, threadId: id };
}

async function toInbound(request: FastifyRequest, body: ChatBody): Promise<InboundMessage> {
  const { shop, principal } = request;
  const userId = actingFor(request, body.user_id);
  const { channel, threadId } = await destination(request, body);
  return {
    channel,
    threadId,
    userId,
    text: body.message,
    trust: principal.role === 'visitor' ? 'visitor' : 'customer',
    messageId: body.message_id ?? undefined,
    context: body.context ?? undefined,
    attachments: body.attachments?.length
      ? await ownPhotos(shop.store.db, shop.id, userId, body.attachments)
      : undefined,
  };
}

export const chatRoutes: Routes = (api, { inbox, log }) => {
  api.post(
    '/api/chat',
    {
      config: { access: ['api', ...BROWSERS], feedsInbox: true },
      schema: {
        tags: ['chat'],
        summary: 'Send a message and get its reply',
        body: chatBody,
        response: replies(chatReplySchema),
      },
    },
    async (request) => ok(await inbox.chat(request.shop, await toInbound(request, request.body))),
  );

  api.post(
    '/api/chat/stream',
    {
      config: { access: ['api', ...BROWSERS], feedsInbox: true },
      schema: {
        tags: ['chat'],
        summary: 'Send a message and stream its reply',
        description:
          'Events: `{type: "token", content}`, then `{type: "done", data}` or `{type: "error", code, message}`. Tokens are provisional: `data.answer` replaces them.',
        body: chatBody,
        response: streamReplies,
      },
    },
    async (request, reply) => {
      let streamed = '';
      const sendToken = (content: string): void => {
        streamed += content;
        events.send({ type: 'token', content });
      };
      const receipt = await inbox.accept(request.shop, await toInbound(request, request.body), sendToken);
      const events = openEventStream(reply);
      try {
        const data = await receipt.reply;
        if (data.answer.startsWith(streamed) && data.answer !== streamed) sendToken(data.answer.slice(streamed.length));
        events.send({ type: 'done', data });
      } catch (error) {
        events.send({ type: 'error', ...toErrorBody(error, log) });
      }
      events.end();
    },
  );
};
