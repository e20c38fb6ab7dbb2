import { parse } from 'cookie';
import type { FastifyRequest } from 'fastify';
import { keyHolder } from '../access/keyring.js';
import type { Keys } from '../access/keys.js';
import { covers, type Principal } from '../access/roles.js';
import { findSession, signedInAs } from '../access/sessions.js';
import { readToken } from '../access/tokens.js';
import type { Services } from '../conversation/services.js';
import type { Shop } from '../conversation/shop.js';
import { XiaoerError } from '../core/errors.js';
import { digest } from '../core/ids.js';
import { requireOwnOrigin } from './origins.js';

export interface Caller {
  principal: Principal;
  shop: Shop;
}

export const SESSION_COOKIE = 'xiaoer_session';

export function sessionToken({ headers }: FastifyRequest): string | undefined {
  return parse(headers.cookie ?? '')[SESSION_COOKIE];
}

/** Images and EventSource cannot set a header, so the query may name the shop too. */
function shopIdIn({ headers, query }: FastifyRequest): string | undefined {
  const named = headers['x-shop'] || (query as { shop?: unknown }).shop;
  return named ? String(named) : undefined;
}

/** The shop that a request with no credentials is for. */
export function namedShop(request: FastifyRequest, services: Services): Shop {
  return services.shop(shopIdIn(request) ?? services.shops[0]?.id ?? '');
}

export async function identify(request: FastifyRequest, services: Services, keys: Keys): Promise<Caller> {
  const principal = await principalOf(request, services, keys);
  const id = shopIdIn(request) ?? services.shops.find((shop) => covers(principal, [shop.id]))?.id;
  if (id === undefined || !covers(principal, [id]))
    throw new XiaoerError('forbidden', 'X-Shop: these credentials are for another shop');
  return { principal, shop: services.shop(id) };
}

async function principalOf(request: FastifyRequest, services: Services, keys: Keys): Promise<Principal> {
  const header = request.headers['x-api-key'];
  const credential = header ? String(header) : /^Bearer (.+)$/i.exec(request.headers.authorization ?? '')?.[1];
  if (!credential) return staffOf(request, services);
  const key = request.server.keyring.find(digest(credential));
  if (key) return keyHolder(key);
  if (header) throw new XiaoerError('unauthorized', 'X-API-Key: unknown or expired key');
  for (const shop of services.shops) {
    const principal = await readToken(keys, shop, credential);
    if (principal) return principal;
  }
  throw new XiaoerError('unauthorized', 'token: the signature does not match');
}

async function staffOf(request: FastifyRequest, { store, clock, shops }: Services): Promise<Principal> {
  const token = sessionToken(request);
  if (!token) throw new XiaoerError('unauthorized', 'send a key in X-API-Key, or a token in Authorization: Bearer');
  requireOwnOrigin(request);
  const session = await findSession(store.db, token, clock.now());
  const principal = session && (await signedInAs(store.db, request.server.keyring, shops, session));
  if (!principal) throw new XiaoerError('unauthorized', 'the session has ended; sign in again');
  return principal;
}
