import cors from '@fastify/cors';
import type { FastifyRequest } from 'fastify';
import type { Shop } from '../conversation/shop.js';
import { XiaoerError } from '../core/errors.js';
import type { Api } from './api.js';

/** The browser's own verdict comes first, because a proxy may have rewritten Host. */
function isFromAnotherSite({ headers, host }: FastifyRequest): boolean {
  const site = headers['sec-fetch-site'];
  if (site) return site !== 'same-origin' && site !== 'none';
  return headers.origin !== undefined && headers.origin.replace(/^https?:\/\//, '') !== host;
}

/** For whatever a cookie opens or sets. SameSite alone would still admit sibling subdomains. */
export function requireOwnOrigin(request: FastifyRequest): void {
  if (isFromAnotherSite(request))
    throw new XiaoerError('forbidden', "Origin: only Xiaoer's own pages may do this; a proxy must pass Host on");
}

export function requireAllowedOrigin(request: FastifyRequest, shop: Shop): void {
  if (isFromAnotherSite(request) && !shop.setup.widget.origins.includes(request.headers.origin ?? ''))
    throw new XiaoerError('forbidden', 'Origin: this site is not in widget.origins in shop.yaml');
}

/** A preflight does not say which shop it is for, so the request itself is checked again. Cookies are never allowed. */
export function allowWidgetOrigins(api: Api, shops: Shop[]): void {
  api.register(cors, {
    origin: (origin, done) =>
      done(null, origin !== undefined && shops.some((shop) => shop.setup.widget.origins.includes(origin))),
    allowedHeaders: ['authorization', 'content-type', 'last-event-id', 'x-shop'],
    exposedHeaders: ['retry-after'],
    maxAge: 3600,
  });
}
