import type {
  FastifyBaseLogger,
  FastifyInstance,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import { z } from 'zod';
import type { Keys } from '../access/keys.js';
import type { ChannelHub } from '../channels/hub.js';
import type { Services } from '../conversation/services.js';
import { isoTime } from '../core/clock.js';

export type Api = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

/** A group of routes. They check and translate; the rules are in the capabilities. */
export type Routes = (api: Api, services: Services & { keys: Keys; channels: ChannelHub }) => void | Promise<void>;

export const errorSchema = z.object({ code: z.int(), message: z.string(), data: z.null() });

/** The `response` of a route whose reply is `ok(data)`. */
export function replies<Data extends z.ZodType>(data: Data) {
  return {
    200: z.object({ code: z.literal(0), message: z.literal('success'), data }),
    '4xx': errorSchema,
    '5xx': errorSchema,
  };
}

export function ok<Data>(data: Data): { code: 0; message: 'success'; data: Data } {
  return { code: 0, message: 'success', data };
}

export function pageOf<Item extends z.ZodType>(item: Item) {
  return z.object({ items: z.array(item), next_cursor: z.string().nullable() });
}

export const pageQuery = z.object({
  limit: z.coerce.number().int().min(1).max(200).default(50),
  cursor: z.string().max(200).optional(),
});

export const identifier = z.string().min(1).max(128);
export const idParams = z.object({ id: identifier });
export const timestamp = z.iso.datetime();

export function timeOrNull(time: number | null | undefined): string | null {
  return time === null || time === undefined ? null : isoTime(time);
}
