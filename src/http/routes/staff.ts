import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import {
  type Account,
  accountName,
  changeAccount,
  createAccount,
  listAccounts,
  removeAccount,
} from '../../access/accounts.js';
import { STAFF_ROLES } from '../../access/roles.js';
import { isoTime } from '../../core/clock.js';
import { XiaoerError } from '../../core/errors.js';
import { identifier, idParams, ok, pageOf, type Routes, replies, timestamp } from '../api.js';
import { ADMINS } from '../auth.js';

export const newPassword = z.string().min(10, 'must be at least 10 characters').max(256);

export const accountSchema = z.object({
  name: z.string(),
  role: z.enum(STAFF_ROLES),
  shops: z.array(z.string()).nullable().describe('Null: every shop'),
  created_at: timestamp,
});

/** Anyone can be a demo shop's admin, so they get nothing that would outlast the demo. */
export const forRealAdmins = {
  config: { access: ADMINS },
  async onRequest({ principal }: FastifyRequest): Promise<void> {
    if (principal.demo) throw new XiaoerError('forbidden', 'sign in with the admin key to manage staff and keys');
  },
};

const present = (account: Account): z.infer<typeof accountSchema> => ({
  ...account,
  shops: account.shops ?? null,
  created_at: isoTime(account.created_at),
});

export const staffRoutes: Routes = (api, { store, shops }) => {
  const tags = ['staff'];
  const details = z.strictObject({
    role: z.enum(STAFF_ROLES),
    password: newPassword,
    shops: z
      .array(identifier.refine((id) => shops.some((shop) => shop.id === id), 'there is no such shop'))
      .min(1)
      .max(1000)
      .nullable()
      .optional()
      .describe('Null: every shop. Default: the shops that you see'),
  });
  // Keys and demo staff have a space in their names, so no account can pass for one in a log.
  const name = z
    .string()
    .refine(
      (typed) => /^[\p{L}\p{N}_.@-]{1,64}$/u.test(accountName(typed)),
      'must be up to 64 letters, digits or _.@-',
    );

  api.get(
    '/api/staff',
    {
      ...forRealAdmins,
      schema: { tags, summary: 'The accounts you manage', response: replies(pageOf(accountSchema)) },
    },
    async ({ principal }) => ok({ items: (await listAccounts(store.db, principal)).map(present), next_cursor: null }),
  );

  api.post(
    '/api/staff',
    {
      ...forRealAdmins,
      schema: { tags, summary: 'Add an account', body: details.extend({ name }), response: replies(accountSchema) },
    },
    async ({ principal, body }) => {
      const { shops = principal.shops ?? null } = body;
      return ok(present(await createAccount(store, principal, body.name, { ...body, shops })));
    },
  );

  api.patch(
    '/api/staff/:id',
    {
      ...forRealAdmins,
      schema: {
        tags,
        summary: "Change an account's role, shops or password; its id is its name",
        params: idParams,
        body: details.partial(),
        response: replies(accountSchema),
      },
    },
    async ({ principal, params, body }) => ok(present(await changeAccount(store, principal, params.id, body))),
  );

  api.delete(
    '/api/staff/:id',
    { ...forRealAdmins, schema: { tags, summary: 'Remove an account', params: idParams, response: replies(z.null()) } },
    async ({ principal, params }) => {
      await store.write((tx) => removeAccount(tx, principal, params.id));
      return ok(null);
    },
  );
};
