import { serialize } from 'cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { accountName, changeAccount, checkPassword } from '../../access/accounts.js';
import { covers, type Principal, STAFF_ROLES, type StaffRole } from '../../access/roles.js';
import { closeSession, openSession, SESSION_LIFE, type SignIn, signedInAs } from '../../access/sessions.js';
import { MINUTE, SECOND } from '../../core/clock.js';
import { XiaoerError } from '../../core/errors.js';
import { digest } from '../../core/ids.js';
import { LANGUAGES } from '../../core/language.js';
import { currencyOf } from '../../shop/settings/general.js';
import { ok, type Routes, replies } from '../api.js';
import { STAFF } from '../auth.js';
import { SESSION_COOKIE, sessionToken } from '../identify.js';
import { byNetwork, enforce, networkOf } from '../limits.js';
import { requireOwnOrigin } from '../origins.js';
import { newPassword } from './staff.js';

const typed = z.string().min(1).max(256);
export const shopSchema = z.object({
  id: z.string(),
  name: z.string(),
  language: z.enum(LANGUAGES),
  currency: z.string().optional(),
  demo: z.boolean(),
});
export const meSchema = z.object({
  name: z.string(),
  role: z.enum(STAFF_ROLES),
  via: z.enum(['account', 'key', 'demo']).describe('How they signed in'),
  shops: z.array(shopSchema),
});

const SIGN_IN_WINDOW = 15 * MINUTE;
/** Hashing shares Node's few threads with file and DNS work, so it must not queue without end. */
const MOST_CHECKS_AT_ONCE = 16;

/** Only a key's holder and demo staff have a space in their name. */
function viaOf({ name, demo }: Principal): SignIn['via'] {
  if (demo) return 'demo';
  return name.includes(' ') ? 'key' : 'account';
}

function setCookie(request: FastifyRequest, reply: FastifyReply, token: string, life: number): void {
  // Origin shows HTTPS even when the proxy in front says nothing of it.
  const secure = request.protocol === 'https' || request.headers.origin?.startsWith('https:');
  const options = { httpOnly: true, sameSite: 'strict', secure, path: '/', maxAge: life / SECOND } as const;
  reply.header('set-cookie', serialize(SESSION_COOKIE, token, options));
}

export const sessionRoutes: Routes = (api, { store, shops }) => {
  const tags = ['staff'];
  const open = {
    config: { access: 'public' as const },
    onRequest: async (request: FastifyRequest) => requireOwnOrigin(request),
  };
  const shopsNow = (): z.infer<typeof shopSchema>[] =>
    shops.map(({ id, demo, settings }) => ({
      id,
      demo,
      name: settings.name ?? id,
      language: settings.language,
      currency: currencyOf(settings),
    }));
  const present = (principal: Principal): z.infer<typeof meSchema> => ({
    name: principal.name,
    role: principal.role as StaffRole,
    via: viaOf(principal),
    shops: shopsNow().filter((shop) => covers(principal, [shop.id])),
  });

  let checking = 0;
  /** Runs `check` under the sign-in limits, which count failures only. */
  async function attempt(reply: FastifyReply, name: string, check: () => Promise<unknown>): Promise<boolean> {
    const { request } = reply;
    const limits = [
      { key: ['sign-in', name, networkOf(request) ?? ''], most: 10, window: SIGN_IN_WINDOW },
      { key: ['sign-in to', name], most: 100, window: SIGN_IN_WINDOW },
      ...byNetwork(request, { key: ['sign-in from'], most: 50, window: SIGN_IN_WINDOW }),
    ];
    if (checking >= MOST_CHECKS_AT_ONCE) throw new XiaoerError('rate_limited', 'too many sign-ins at once; try again');
    checking++;
    try {
      await enforce(reply, 'failed sign-ins', limits);
      if (!(await check())) return false;
      await api.limiter.giveBack(limits);
      return true;
    } finally {
      checking--;
    }
  }

  const holderOf = (signIn: SignIn) => signedInAs(store.db, api.keyring, shops, signIn);

  async function begin(reply: FastifyReply, signIn: SignIn): Promise<z.infer<typeof meSchema>> {
    const principal = await holderOf(signIn);
    if (!principal) throw new XiaoerError('forbidden', 'this sign-in is not available');
    setCookie(reply.request, reply, await store.write((tx) => openSession(tx, signIn)), SESSION_LIFE);
    return present(principal);
  }

  api.post(
    '/api/session',
    {
      ...open,
      schema: {
        tags,
        summary: 'Sign in with a name and password, or with an admin key',
        body: z.union([z.object({ name: typed, password: typed }), z.object({ key: typed })], {
          error: 'send name and password, or key',
        }),
        response: replies(meSchema),
      },
    },
    async ({ body }, reply) => {
      if ('key' in body) {
        const signIn: SignIn = { via: 'key', subject: digest(body.key) };
        if (await attempt(reply, 'admin key', () => holderOf(signIn))) return ok(await begin(reply, signIn));
        throw new XiaoerError('unauthorized', 'key: this is not an admin key');
      }
      const name = accountName(body.name);
      if (await attempt(reply, name, () => checkPassword(store.db, name, body.password)))
        return ok(await begin(reply, { via: 'account', subject: name }));
      throw new XiaoerError('unauthorized', 'the name or the password is wrong');
    },
  );

  api.delete(
    '/api/session',
    { ...open, schema: { tags, summary: 'Sign out', response: replies(z.null()) } },
    async (request, reply) => {
      const token = sessionToken(request);
      if (token) await store.write((tx) => closeSession(tx, token));
      setCookie(request, reply, '', 0);
      return ok(null);
    },
  );

  api.get(
    '/api/demo/shops',
    {
      config: { access: 'public' },
      schema: {
        tags,
        summary: 'The demo shops, whose staff need no password',
        response: replies(z.object({ items: z.array(shopSchema) })),
      },
    },
    async () => ok({ items: shopsNow().filter((shop) => shop.demo) }),
  );

  api.post(
    '/api/demo/session',
    {
      ...open,
      schema: {
        tags,
        summary: 'Sign in as the staff of one demo shop',
        body: z.object({ shop: typed }),
        response: replies(meSchema),
      },
    },
    async ({ body }, reply) => {
      const limit = { key: ['demo sign-in'], most: 50, window: SIGN_IN_WINDOW };
      await enforce(reply, 'sign-ins', byNetwork(reply.request, limit));
      return ok(await begin(reply, { via: 'demo', subject: body.shop }));
    },
  );

  api.get(
    '/api/me',
    { config: { access: STAFF }, schema: { tags, summary: 'Who is signed in', response: replies(meSchema) } },
    async ({ principal }) => ok(present(principal)),
  );

  api.post(
    '/api/me/password',
    {
      config: { access: STAFF },
      schema: {
        tags,
        summary: 'Change your own password, and sign out everywhere else',
        body: z.object({ current: typed, password: newPassword }),
        response: replies(meSchema),
      },
    },
    async ({ principal, body }, reply) => {
      const { name } = principal;
      if (!(await attempt(reply, name, () => checkPassword(store.db, name, body.current))))
        throw new XiaoerError('invalid', 'current: this is not the password of your account');
      await changeAccount(store, principal, name, { password: body.password });
      return ok(await begin(reply, { via: 'account', subject: name }));
    },
  );
};
