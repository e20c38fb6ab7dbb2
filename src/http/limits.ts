import { randomInt } from 'node:crypto';
import type { FastifyReply, FastifyRequest } from 'fastify';
import ipaddr from 'ipaddr.js';
import type { Limit } from '../access/rate-limiter.js';
import { BUSY } from '../conversation/admission.js';
import { SECOND } from '../core/clock.js';
import { XiaoerError } from '../core/errors.js';
import { sendError } from './errors.js';

const INTERNAL_RANGES = new Set(['loopback', 'private', 'uniqueLocal', 'linkLocal', 'carrierGradeNat']);

/**
 * The caller's network. An internal peer that names no client may be a proxy with every visitor behind it, so it has
 * none. Forwarding headers reach `request.ip` only from the proxies in XIAOER_TRUST_PROXY.
 */
export function networkOf({ ip, socket }: FastifyRequest): string | undefined {
  if (!ip || !ipaddr.isValid(ip)) return undefined;
  const address = ipaddr.process(ip);
  if (ip === socket.remoteAddress && INTERNAL_RANGES.has(address.range())) return undefined;
  // One IPv6 subscriber holds a whole /64.
  return address.toByteArray().slice(0, 8).join('.');
}

/** A limit on the caller's network, where that is known. */
export function byNetwork(request: FastifyRequest, limit: Limit): Limit[] {
  const network = networkOf(request);
  return network ? [{ ...limit, key: [...limit.key, network] }] : [];
}

/** Limits on a customer or visitor, and on their network, because visitor tokens cost nothing. */
export function browserLimits(
  request: FastifyRequest,
  what: string,
  window: number,
  most: { per_customer: number; per_address: number },
): Limit[] {
  const key = [what, request.shop.id];
  return [
    { key: [...key, 'user', request.principal.name], most: most.per_customer, window },
    ...byNetwork(request, { key, most: most.per_address, window }),
  ];
}

export async function enforce(reply: FastifyReply, what: string, limits: Limit[]): Promise<void> {
  const seconds = Math.ceil((await reply.server.limiter.take(limits)) / SECOND);
  if (seconds === 0) return;
  reply.header('retry-after', seconds);
  throw new XiaoerError('rate_limited', `too many ${what}; try again in ${seconds} s`);
}

/** The pause varies, or a refused crowd would come back together. */
export function refuseAsBusy(reply: FastifyReply): FastifyReply {
  return sendError(reply.header('retry-after', randomInt(2, 10)), { code: 503, message: BUSY, data: null });
}
