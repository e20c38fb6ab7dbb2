import type { z } from 'zod';
import { SECOND } from '../../core/clock.js';
import { messageOf, XiaoerError } from '../../core/errors.js';
import type { Setup } from '../../shop/settings/schema.js';
import type { OrderSource } from '../order.js';
import type { Product } from '../products/product.js';
import { type ActionOutcome, type ActionRequest, contractIn, describeBreach } from './contract.js';

export type BackendSettings = NonNullable<Setup['commerce']>;

/** Each call rejects with `unavailable` when the server is down, slow or outside the contract. */
export interface Backend extends OrderSource {
  /** Undefined when the server has no such route. */
  products(): Promise<Product[] | undefined>;
  act(key: string, request: ActionRequest): Promise<ActionOutcome>;
}

interface Answer {
  status: number;
  read<Schema extends z.ZodType>(schema: Schema, expected?: boolean): z.infer<Schema>;
}

const LARGEST_REPLY = 32 * 1024 * 1024;

/** A URL parser resolves these even when they are escaped, which would leave the route. */
const isDotSegment = (segment: string): boolean => /^\.{0,2}$/.test(segment);

export function connectBackend({ url, token, timeout_seconds }: BackendSettings, zone: string): Backend {
  const contract = contractIn(zone);

  /** `route` names the call in errors, which must not carry a customer's id into the logs. */
  async function call(route: string, path: string, post?: { key: string; body: string }): Promise<Answer> {
    const fail = (cause: string): XiaoerError => new XiaoerError('unavailable', `${route}: ${cause}`);
    const headers = new Headers({ accept: 'application/json' });
    if (token) headers.set('authorization', `Bearer ${token}`);
    if (post) headers.set('content-type', 'application/json');
    if (post) headers.set('idempotency-key', post.key);
    try {
      const response = await fetch(url.replace(/\/+$/, '') + path, {
        method: post ? 'POST' : 'GET',
        headers,
        body: post?.body,
        // A redirect would turn a POST into a GET, whose 200 would read as done.
        redirect: 'manual',
        signal: AbortSignal.timeout(timeout_seconds * SECOND),
      });
      const { status, ok } = response;
      const body = await readBody(response);
      return {
        status,
        read(schema, expected = ok) {
          if (!expected) throw fail(`the server answered ${status}`);
          const result = schema.safeParse(parseJson(body));
          if (result.success) return result.data;
          throw fail(`the ${status} reply is outside the contract: ${describeBreach(result.error)}`);
        },
      };
    } catch (error) {
      const { name, cause } = error as Error;
      throw fail(name === 'TimeoutError' ? `no answer in ${timeout_seconds} s` : messageOf(cause ?? error));
    }
  }

  return {
    async order(id) {
      if (isDotSegment(id)) return undefined;
      const answer = await call('GET /orders/{id}', `/orders/${encodeURIComponent(id.toWellFormed())}`);
      if (answer.status === 404) return undefined;
      return answer.read(contract.orderWithId(id));
    },
    async ordersOf(userId) {
      if (isDotSegment(userId)) return [];
      const answer = await call('GET /users/{id}/orders', `/users/${encodeURIComponent(userId.toWellFormed())}/orders`);
      return answer.status === 404 ? [] : answer.read(contract.orders).orders;
    },
    async products() {
      const answer = await call('GET /products', '/products');
      return answer.status === 404 ? undefined : answer.read(contract.products).products;
    },
    async act(key, request) {
      const answer = await call('POST /actions', '/actions', { key, body: JSON.stringify(request) });
      const refused = answer.status === 409 || answer.status === 422;
      return refused ? { refused: answer.read(contract.refused, true).message } : answer.read(contract.accepted);
    },
  };
}

async function readBody({ body }: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > LARGEST_REPLY) throw new Error('the reply is larger than 32 MB');
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

function parseJson(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    return body;
  }
}
