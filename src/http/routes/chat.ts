import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { chatReplySchema } from '../../conversation/chat-reply.js';
import { type InboundMessage, LONGEST_MESSAGE } from '../../conversation/intake.js';
import { pageContextSchema } from '../../threads/content.js';
import { errorSchema, identifier, ok, type Routes, replies } from '../api.js';
import { actingFor } from '../auth.js';
import { toErrorBody } from '../errors.js';
import { openEventStream } from '../event-stream.js';

const chatBody = z.object({
  user_id: identifier.optional().describe('Required with the API key. A token carries its own.'),
  thread_id: identifier,
  message: z
    .string()
    .trim()
    .min(1, 'must not be empty')
    .max(LONGEST_MESSAGE, `must be at most ${LONGEST_MESSAGE} characters`),
  channel: z
    .string()
    .regex(/^[\w-]{1,32}$/, 'must be up to 32 letters, digits, _ or -')
    .nullish()
    .describe('A label for figures and switches. Default: api'),
  message_id: identifier.nullish().describe('The same id in a thread returns the first reply'),
  context: pageContextSchema.nullish().describe('The page that the customer is on'),
});

function toInbound(request: FastifyRequest, body: z.infer<typeof chatBody>): InboundMessage {
  return {
    channel: body.channel ?? 'api',
    threadId: body.thread_id,
    userId: actingFor(request, body.user_id),
    text: body.message,
    trust: request.principal.role === 'visitor' ? 'visitor' : 'customer',
    messageId: body.message_id ?? undefined,
    context: body.context ?? undefined,
  };
}

export const chatRoutes: Routes = (api, { inbox, log }) => {
  api.post(
    '/api/chat',
    {
      config: { access: ['api', 'customer'] },
      schema: {
        tags: ['chat'],
        summary: 'Send a message and get its reply',
        body: chatBody,
        response: replies(chatReplySchema),
      },
    },
    async (request) => ok(await inbox.chat(request.shop, toInbound(request, request.body))),
  );

  api.post(
    '/api/chat/stream',
    {
      config: { access: ['api', 'customer'] },
      schema: {
        tags: ['chat'],
        summary: 'Send a message and stream its reply',
        description:
          'Events: `{type: "token", content}`, then `{type: "done", data}` or `{type: "error", code, message}`. Tokens are provisional: `data.answer` replaces them.',
        body: chatBody,
        response: {
          200: { content: { 'text/event-stream': { schema: z.string() } } },
          '4xx': errorSchema,
          '5xx': errorSchema,
        },
      },
    },
    async (request, reply) => {
      let streamed = '';
      const sendToken = (content: string): void => {
        streamed += content;
        events.send({ type: 'token', content });
      };
      const receipt = await inbox.accept(request.shop, toInbound(request, request.body), sendToken);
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
