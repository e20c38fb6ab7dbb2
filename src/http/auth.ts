import type { FastifyRequest } from 'fastify';
import { errors, jwtVerify } from 'jose';
import type { Keys } from '../access/keys.js';
import type { Services } from '../conversation/services.js';
import type { Shop } from '../conversation/shop.js';
import { XiaoerError } from '../core/errors.js';
import { digest } from '../core/ids.js';
import { type Api, identifier } from './api.js';

export type Role = 'api' | 'customer' | 'visitor' | 'agent' | 'approver' | 'admin';

export interface Principal {
  role: Role;
  /** A customer's or visitor's user id; otherwise the name that logs show. */
  name: string;
}

/** Each staff role may do what the ones before it may. */
export const STAFF: Role[] = ['agent', 'approver', 'admin'];
export const APPROVERS: Role[] = ['approver', 'admin'];
export const ADMINS: Role[] = ['admin'];

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Who may call the route. Every route under `/api` must say. */
    access?: Role[] | 'public';
  }
  interface FastifyRequest {
    principal: Principal;
    shop: Shop;
  }
}

/** The user that a request is about. A customer or visitor can name only themselves. */
export function actingFor({ principal }: FastifyRequest, userId: string | undefined): string {
  if (principal.role === 'customer' || principal.role === 'visitor') {
    if (userId !== undefined && userId !== principal.name)
      throw new XiaoerError('forbidden', 'this token is for another user');
    return principal.name;
  }
  if (userId === undefined) throw new XiaoerError('invalid', 'user_id: required');
  return userId;
}

export function requireCredentials(api: Api, services: Services, keys: Keys): void {
  // Looking keys up by digest keeps their bytes out of any timing.
  const adminDigest = digest(keys.admin.value);
  const shopsByKey = new Map([...keys.shops].map(([id, { api: key }]) => [digest(key.value), services.shop(id)]));

  async function identify(request: FastifyRequest): Promise<{ principal: Principal; shop: Shop }> {
    const {
      'x-api-key': header,
      'x-shop': named,
      authorization,
    } = request.headers as Record<string, string | undefined>;
    const credential = header ?? /^Bearer (.+)$/i.exec(authorization ?? '')?.[1];
    if (!credential)
      throw new XiaoerError('unauthorized', 'send a key in X-API-Key, or a token in Authorization: Bearer');
    const candidates = services.shops.filter((shop) => !named || shop.id === named);
    const keyDigest = digest(credential);
    if (keyDigest === adminDigest)
      return { principal: { role: 'admin', name: 'admin key' }, shop: candidates[0] ?? services.shop(named ?? '') };
    const shop = shopsByKey.get(keyDigest);
    if (shop && !candidates.includes(shop)) throw new XiaoerError('forbidden', 'X-Shop: this key is for another shop');
    if (shop) return { principal: { role: 'api', name: 'API key' }, shop };
    if (header) throw new XiaoerError('unauthorized', 'X-API-Key: unknown key');
    return identifyCustomer(credential, candidates);
  }

  async function identifyCustomer(token: string, candidates: Shop[]): Promise<{ principal: Principal; shop: Shop }> {
    for (const shop of candidates) {
      try {
        const secret = Buffer.from(keys.shops.get(shop.id)?.jwt.value ?? '');
        const { payload } = await jwtVerify(token, secret, { algorithms: ['HS256'], requiredClaims: ['sub', 'exp'] });
        const name = identifier
          .regex(/^[^\0]+$/)
          .parse(typeof payload.sub === 'number' ? String(payload.sub) : payload.sub);
        return { principal: { role: 'customer', name }, shop };
      } catch (error) {
        if (error instanceof errors.JWSSignatureVerificationFailed) continue;
        throw new XiaoerError(
          'unauthorized',
          `token: ${error instanceof errors.JOSEError ? error.message : '"sub" must be a user id'}`,
        );
      }
    }
    throw new XiaoerError('unauthorized', 'token: the signature does not match');
  }

  api.decorateRequest('principal');
  api.decorateRequest('shop');
  api.addHook('onRoute', (route) => {
    const access = route.config?.access;
    if (route.url.startsWith('/api') && !access) throw new Error(`${route.url} does not say who may call it`);
    if (Array.isArray(access))
      route.schema = {
        security: [{ key: [] }, { token: [] }],
        description: `For: ${access.join(', ')}.`,
        ...route.schema,
      };
  });
  api.addHook('onRequest', async (request) => {
    const { access = 'public' } = request.routeOptions.config;
    if (access === 'public') return;
    Object.assign(request, await identify(request));
    if (!access.includes(request.principal.role))
      throw new XiaoerError('forbidden', `this route is for: ${access.join(', ')}`);
  });
}
