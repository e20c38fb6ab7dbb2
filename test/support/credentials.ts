import { SignJWT } from 'jose';
import { createApp } from '../../src/app/app.js';
import { createServer } from '../../src/http/server.js';
import { JWT_SECRET } from './shop.js';

export const PASSWORD = 'correct horse battery';

export const bearer = (token) => ({ authorization: `Bearer ${token}` });

/** What a shop's own server gives its signed-in customer. */
export function signCustomer(userId, { secret = JWT_SECRET, expires = '30d' } = {}) {
  return new SignJWT({ sub: userId })
    .setProtectedHeader({ alg: 'HS256' })
    .setExpirationTime(expires)
    .sign(Buffer.from(secret));
}

export const asCustomer = async (userId, options = undefined) => bearer(await signCustomer(userId, options));

export async function asVisitor(shop, headers = {}) {
  return bearer((await shop.request('POST', '/api/visitors', undefined, headers)).data.token);
}

export function cookieFrom(reply) {
  if (reply.status !== 200) throw new Error(`${reply.status}: ${reply.message}`);
  return { cookie: reply.headers.get('set-cookie').split(';')[0] };
}

/** Adds an account and signs it in. */
export async function asStaff(shop, name, role, shops = undefined) {
  await shop.admin('POST', '/api/staff', { name, role, shops, password: PASSWORD });
  return cookieFrom(await shop.request('POST', '/api/session', { name, password: PASSWORD }));
}

/** A second server on the same database. */
export async function startReplica(shop) {
  const app = await createApp(shop.options);
  const server = await createServer(app);
  return {
    async request(method, url, payload = undefined, headers = {}) {
      const response = await server.inject({ method, url, payload, headers });
      return { status: response.statusCode, ...response.json() };
    },
    async close() {
      await server.close();
      await app.close();
    },
  };
}
