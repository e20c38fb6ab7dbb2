import { randomUUID } from 'node:crypto';
import { errors, jwtVerify, SignJWT } from 'jose';
import { DAY, SECOND } from '../core/clock.js';
import { XiaoerError } from '../core/errors.js';
import type { ShopContext } from '../shop/context.js';
import type { Keys } from './keys.js';
import type { Principal } from './roles.js';

/** Marks a token as Xiaoer's own, so that it is never checked against a secret that the shop also holds. */
const OWN_KEY_ID = 'xiaoer';
const VISITOR_PREFIX = 'visitor:';

export interface Grant {
  token: string;
  user_id: string;
}

const secretOf = (keys: Keys, shop: ShopContext, own: boolean): Buffer =>
  Buffer.from(keys.shops.get(shop.id)?.[own ? 'tokens' : 'jwt'].value ?? '');

async function sign(keys: Keys, shop: ShopContext, userId: string, life: number): Promise<Grant> {
  const token = await new SignJWT({ sub: userId, exp: Math.floor((shop.clock.now() + life) / SECOND) })
    .setProtectedHeader({ alg: 'HS256', kid: OWN_KEY_ID })
    .sign(secretOf(keys, shop, true));
  return { token, user_id: userId };
}

export function visitorToken(keys: Keys, shop: ShopContext): Promise<Grant> {
  return sign(keys, shop, `${VISITOR_PREFIX}${randomUUID()}`, 90 * DAY);
}

export function demoCustomerToken(keys: Keys, shop: ShopContext, userId: string): Promise<Grant> {
  return sign(keys, shop, userId, DAY);
}

/** Who a browser's token stands for, or undefined if it was not signed for this shop. */
export async function readToken(keys: Keys, shop: ShopContext, token: string): Promise<Principal | undefined> {
  try {
    const { payload, protectedHeader } = await jwtVerify(token, ({ kid }) => secretOf(keys, shop, kid === OWN_KEY_ID), {
      algorithms: ['HS256'],
      requiredClaims: ['sub', 'exp'],
      currentDate: new Date(shop.clock.now()),
    });
    // A larger number has lost digits on the way, and could name another customer.
    const name = Number.isSafeInteger(payload.sub) ? String(payload.sub) : payload.sub;
    if (typeof name !== 'string' || !/^[^\0]{1,128}$/.test(name))
      throw new XiaoerError('unauthorized', 'token: "sub" must be a user id of up to 128 characters');
    const role = name.startsWith(VISITOR_PREFIX) ? 'visitor' : 'customer';
    if (role === 'customer' && protectedHeader.kid === OWN_KEY_ID && !shop.demo) return undefined;
    return { role, name, shops: [shop.id] };
  } catch (error) {
    if (error instanceof errors.JWSSignatureVerificationFailed) return undefined;
    throw error instanceof errors.JOSEError ? new XiaoerError('unauthorized', `token: ${error.message}`) : error;
  }
}
