import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { ChatReply } from '../conversation/chat-reply.js';
import { XiaoerError } from '../core/errors.js';
import { identifier } from '../http/api.js';
import { refuseNul } from '../http/errors.js';
import { chatBody } from '../http/routes/chat.js';
import { createServer } from '../http/server.js';
import { type AppOptions, createApp } from './app.js';

export type XiaoerOptions = Omit<AppOptions, 'clock' | 'scratch'>;

const { thread_id, message, channel, message_id, context } = chatBody.shape;
const chatMessageSchema = z.strictObject({
  user_id: identifier,
  thread_id,
  message: message.min(1, 'must not be empty'),
  channel,
  message_id,
  context,
});

/** As the body of `POST /api/chat`. The caller vouches for `user_id`. */
export type ChatMessage = z.input<typeof chatMessageSchema>;

export interface ChatOptions {
  /** The shop's id. Default: the first shop. */
  shop?: string;
  /** Receives a model's sentences as they pass the guard. They are provisional: the reply's `answer` replaces them. */
  onText?(text: string): void;
}

export interface Xiaoer {
  /** Opens the staff routes and the console. It is generated unless `XIAOER_ADMIN_KEY` is set. */
  readonly adminKey: string;
  chat(message: ChatMessage, options?: ChatOptions): Promise<ChatReply>;
  /** Serves the API, widget, console and channel callbacks, by default on 127.0.0.1:3000. Resolves to the address. */
  listen(address?: { port?: number; host?: string }): Promise<string>;
  /** Finishes the messages in hand, then closes the server and the database. */
  close(): Promise<void>;
}

/** Opens the shops and their database. No port is opened until `listen`. */
export async function createXiaoer(options: XiaoerOptions): Promise<Xiaoer> {
  const app = await createApp(checked(options));
  const server = await createServer(app).catch(async (error: unknown) => {
    await app.close();
    throw error;
  });
  return {
    adminKey: app.keys.admin.value,
    async chat(given, { shop = app.shops[0]?.id ?? '', onText } = {}) {
      const body = await readMessage(given);
      const inbound = {
        channel: body.channel ?? 'api',
        threadId: body.thread_id,
        userId: body.user_id,
        text: body.message,
        trust: 'customer' as const,
        messageId: body.message_id ?? undefined,
        context: body.context ?? undefined,
      };
      return (await app.inbox.accept(app.shop(shop), inbound, onText)).reply;
    },
    listen: ({ port = 3000, host = '127.0.0.1' } = {}) => server.listen({ port, host }),
    close: () => server.close().finally(app.close),
  };
}

/** JavaScript callers have no compiler to tell them. */
function checked(options: XiaoerOptions): XiaoerOptions {
  if (!Array.isArray(options?.shopFolders) || options.shopFolders.length === 0)
    throw new XiaoerError('invalid', 'shopFolders: list at least one shop folder');
  if (!options.dataFolder) throw new XiaoerError('invalid', 'dataFolder: name the folder for the database');
  return options;
}

async function readMessage(body: ChatMessage): Promise<ChatMessage> {
  await refuseNul({ body } as FastifyRequest);
  const result = chatMessageSchema.safeParse(body);
  if (result.success) return result.data;
  const causes = result.error.issues.map(({ path, message: cause }) => [...path, cause].join(': '));
  throw new XiaoerError('invalid', causes.join('; '));
}
