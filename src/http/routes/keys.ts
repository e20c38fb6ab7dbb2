import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Key } from '../../access/keyring.js';
import { MINUTE } from '../../core/clock.js';
import { XiaoerError } from '../../core/errors.js';
import { idParams, ok, pageOf, type Routes, replies, timeOrNull, timestamp } from '../api.js';
import { requireEveryShop } from '../auth.js';
import { forRealAdmins } from './staff.js';

const role = z.enum(['api', 'admin']);
export const keySchema = z.object({
  id: z.string(),
  role,
  name: z.string(),
  source: z.enum(['configured', 'generated', 'issued']),
  created_at: timestamp.nullable(),
  expires_at: timestamp.nullable(),
});
export const newKeySchema = keySchema.extend({ value: z.string().describe('Shown only this once') });

function present<Shown extends Key>(key: Shown) {
  return { ...key, created_at: timeOrNull(key.created_at), expires_at: timeOrNull(key.expires_at) };
}

export const keyRoutes: Routes = (api, { clock }) => {
  const tags = ['keys'];
  const { keyring } = api;
  const keysFor = ({ shop, principal }: FastifyRequest): Key[] =>
    keyring.list().filter((key) => (key.role === 'admin' ? !principal.shops : key.shop === shop.id));

  function getKey(request: FastifyRequest, id: string): Key {
    const key = keysFor(request).find((candidate) => candidate.id === id);
    if (!key) throw new XiaoerError('not_found', `there is no key ${id}`);
    return key;
  }

  api.get(
    '/api/keys',
    {
      ...forRealAdmins,
      schema: { tags, summary: "The shop's API keys and the admin keys", response: replies(pageOf(keySchema)) },
    },
    async (request) => ok({ items: keysFor(request).map(present), next_cursor: null }),
  );

  api.post(
    '/api/keys',
    {
      ...forRealAdmins,
      schema: {
        tags,
        summary: 'Issue an API key for the shop, or an admin key for the server',
        body: z.strictObject({
          role,
          name: z.string().trim().min(1).max(64).describe('Logs show it'),
          expires_at: timestamp.refine((time) => Date.parse(time) > clock.now(), 'must be in the future').nullish(),
        }),
        response: replies(newKeySchema),
      },
    },
    async (request) => {
      const { role, name, expires_at } = request.body;
      if (role === 'admin') requireEveryShop(request);
      const shop = role === 'admin' ? '' : request.shop.id;
      return ok(present(await keyring.issue(shop, name, expires_at ? Date.parse(expires_at) : null)));
    },
  );

  api.post(
    '/api/keys/:id/rotate',
    {
      ...forRealAdmins,
      schema: {
        tags,
        summary: 'Give a key a new value',
        params: idParams,
        body: z
          .strictObject({
            grace_minutes: z.int().min(0).max(43_200).default(0).describe('How long the old value lasts'),
          })
          .nullish(),
        response: replies(newKeySchema),
      },
    },
    async (request) => {
      const grace = (request.body?.grace_minutes ?? 0) * MINUTE;
      return ok(present(await keyring.rotate(getKey(request, request.params.id), grace)));
    },
  );

  api.delete(
    '/api/keys/:id',
    { ...forRealAdmins, schema: { tags, summary: 'Revoke a key', params: idParams, response: replies(z.null()) } },
    async (request) => {
      await keyring.revoke(getKey(request, request.params.id));
      return ok(null);
    },
  );
};
