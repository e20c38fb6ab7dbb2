import type { FastifyRequest } from 'fastify';
import { Keyring } from '../access/keyring.js';
import type { Keys } from '../access/keys.js';
import { RateLimiter } from '../access/rate-limiter.js';
import { type Principal, type Role, STAFF_ROLES } from '../access/roles.js';
import type { Services } from '../conversation/services.js';
import type { Shop } from '../conversation/shop.js';
import { MINUTE } from '../core/clock.js';
import { XiaoerError } from '../core/errors.js';
import type { Api } from './api.js';
import { type Caller, identify } from './identify.js';
import { browserLimits, enforce, networkOf, refuseAsBusy } from './limits.js';
import { allowWidgetOrigins, requireAllowedOrigin } from './origins.js';

/** Each staff role may do what the ones before it may. */
export const STAFF: Role[] = [...STAFF_ROLES];
export const APPROVERS: Role[] = ['approver', 'admin'];
export const ADMINS: Role[] = ['admin'];
/** Those who hold a token, and so may name only themselves. */
export const BROWSERS: Role[] = ['customer', 'visitor'];

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Who may call the route. Every route under `/api` must say. */
    access?: Role[] | 'public';
    /** While the inbox is busy, the route is refused before any work is spent on it. */
    feedsInbox?: boolean;
  }
  interface FastifyRequest {
    principal: Principal;
    shop: Shop;
  }
  interface FastifyInstance {
    keyring: Keyring;
    limiter: RateLimiter;
    /** Checks a request's credentials. A stream calls it again before each push, as they may have ended since. */
    identify(request: FastifyRequest): Promise<Caller>;
  }
}

export const isBrowser = ({ principal }: FastifyRequest): boolean => BROWSERS.includes(principal.role);

/** The user that a request is about. A customer or visitor can name only themselves. */
export function actingFor(request: FastifyRequest, userId: string | undefined): string {
  if (isBrowser(request)) {
    if (userId !== undefined && userId !== request.principal.name)
      throw new XiaoerError('forbidden', 'this token is for another user');
    return request.principal.name;
  }
  if (userId === undefined) throw new XiaoerError('invalid', 'user_id: required');
  return userId;
}

/** For what concerns the whole server rather than one shop. */
export function requireEveryShop({ principal }: FastifyRequest): void {
  if (principal.shops) throw new XiaoerError('forbidden', 'this is for admins who are not limited to some shops');
}

export function requireCredentials(api: Api, services: Services, keys: Keys): void {
  api.decorate('keyring', new Keyring(services, keys));
  api.decorate('limiter', new RateLimiter(services.store, services.clock));
  api.decorate('identify', (request) => identify(request, services, keys));
  api.decorateRequest('principal');
  api.decorateRequest('shop');
  api.addHook('onReady', async () => services.onClose(await api.keyring.follow()));
  allowWidgetOrigins(api, services.shops);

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

  let warnedOfProxy = false;
  api.addHook('onRequest', async (request, reply) => {
    const { access = 'public', feedsInbox } = request.routeOptions.config;
    if (feedsInbox && services.inbox.isBusy()) return refuseAsBusy(reply);
    if (access === 'public') return;
    reply.header('cache-control', 'no-store');
    Object.assign(request, await api.identify(request));
    if (!access.includes(request.principal.role))
      throw new XiaoerError('forbidden', `this route is for: ${access.join(', ')}`);
    if (!isBrowser(request)) return;

    requireAllowedOrigin(request, request.shop);
    if (!warnedOfProxy && request.headers['x-forwarded-for'] && !networkOf(request)) {
      warnedOfProxy = true;
      services.log.warn("set XIAOER_TRUST_PROXY to your proxy's address, so that visitors are limited by address too");
    }
    await enforce(reply, 'requests', browserLimits(request, 'requests', MINUTE, request.shop.setup.widget.limits));
  });
}
