import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Role } from '../../access/roles.js';
import { resolveCustomer } from '../../commerce/identity/customer.js';
import { userIdsOf } from '../../commerce/identity/links.js';
import { isoTime } from '../../core/clock.js';
import { XiaoerError } from '../../core/errors.js';
import { eraseCustomer } from '../../memory/erasure.js';
import { listFacts, strengthOf } from '../../memory/facts.js';
import { forgetAll, setConsent } from '../../memory/forget.js';
import { deleteItems, listItems, saveItem } from '../../memory/profile.js';
import { listSummaries } from '../../memory/summary.js';
import { FACT_KINDS, ITEM_KINDS, type Owner } from '../../memory/tables.js';
import type { Tx } from '../../storage/store.js';
import { idParams, ok, type Routes, replies, timeOrNull, timestamp } from '../api.js';
import { ADMINS, actingFor, STAFF } from '../auth.js';

export const memorySchema = z.object({
  user_id: z.string().describe("The id that memory is kept under: the shop's own, once a visitor has linked"),
  consent: z.boolean().describe('False once the customer has withdrawn it'),
  items: z
    .array(
      z.object({
        id: z.string(),
        kind: z.enum(ITEM_KINDS),
        value: z.string(),
        source: z.string().describe('The trace id of the turn that saved it, `api`, or `link`'),
        writer: z.string(),
        updated_at: timestamp,
        expires_at: timestamp.nullable(),
      }),
    )
    .describe('The profile'),
  facts: z.array(
    z.object({
      kind: z.enum(FACT_KINDS),
      subject: z.string().describe('An order id, a SKU or a ticket number'),
      importance: z.number(),
      strength: z.number().describe('Importance, halved for every 30 days since the last use'),
      created_at: timestamp,
      last_used_at: timestamp,
    }),
  ),
  summaries: z.array(z.object({ thread_id: z.string(), text: z.string(), updated_at: timestamp })),
});

const SHOP_OR_OWNER: Role[] = ['api', 'customer', 'visitor', ...STAFF];

type AboutUser = FastifyRequest<{ Params: { id: string } }>;

export const memoryRoutes: Routes = (api, { store, clock, tableSets }) => {
  const config = { access: SHOP_OR_OWNER };
  const about = (summary: string) => ({ tags: ['memory'], summary, params: idParams, response: replies(memorySchema) });

  async function ownerOf(request: AboutUser): Promise<Owner> {
    const customer = await resolveCustomer(store.db, request.shop.id, actingFor(request, request.params.id), 'visitor');
    return { shop: request.shop.id, user_id: customer.id };
  }

  function provenanceOf({ principal }: FastifyRequest): { source: string; writer: string } {
    return { source: 'api', writer: ['customer', 'visitor'].includes(principal.role) ? 'customer' : principal.name };
  }

  async function present(owner: Owner): Promise<z.infer<typeof memorySchema>> {
    const now = clock.now();
    const items = await listItems(store.db, owner, now);
    return {
      user_id: owner.user_id,
      consent: !items.some((item) => item.kind === 'consent' && item.value === 'withdrawn'),
      items: items.map((item) => ({
        ...item,
        updated_at: isoTime(item.updated_at),
        expires_at: timeOrNull(item.expires_at),
      })),
      facts: (await listFacts(store.db, owner)).map((fact) => ({
        ...fact,
        strength: Number(strengthOf(fact, now).toFixed(3)),
        created_at: isoTime(fact.created_at),
        last_used_at: isoTime(fact.last_used_at),
      })),
      summaries: (await listSummaries(store.db, owner)).map((row) => ({ ...row, updated_at: isoTime(row.updated_at) })),
    };
  }

  /** Every change replies with the memory as it then stands. */
  async function change(request: AboutUser, work: (tx: Tx, owner: Owner) => Promise<void>) {
    const owner = await ownerOf(request);
    await store.write((tx) => work(tx, owner));
    return ok(await present(owner));
  }

  api.get(
    '/api/users/:id/memory',
    { config, schema: about('Everything remembered about a customer') },
    async (request) => ok(await present(await ownerOf(request))),
  );

  api.delete(
    '/api/users/:id/memory',
    { config, schema: about('Forget the profile, facts and summaries; the tier and the record of consent stay') },
    (request) => change(request, forgetAll),
  );

  api.put(
    '/api/users/:id/consent',
    {
      config,
      schema: { ...about('Give or withdraw consent to be remembered'), body: z.object({ consent: z.boolean() }) },
    },
    (request) => change(request, (tx, owner) => setConsent(tx, owner, request.body.consent, provenanceOf(request))),
  );

  api.put(
    '/api/users/:id/tier',
    {
      config: { access: ['api', ...ADMINS] },
      schema: {
        ...about("Set or clear a tier. Any tier puts the customer's tickets first, and does nothing else"),
        body: z.object({
          tier: z
            .string()
            .trim()
            .min(1)
            .max(40)
            .refine((tier) => !/\p{Cc}/u.test(tier), 'must not hold control characters')
            .nullable(),
          expires_at: z.iso.datetime({ offset: true }).optional(),
        }),
      },
    },
    (request) => {
      const { tier, expires_at: until } = request.body;
      const expires_at = until === undefined ? null : Date.parse(until);
      if (expires_at !== null && expires_at <= clock.now())
        throw new XiaoerError('invalid', 'expires_at: is in the past');
      return change(request, (tx, owner) =>
        tier === null
          ? deleteItems(tx, owner, ['tier'])
          : saveItem(tx, owner, { kind: 'tier', value: tier }, { ...provenanceOf(request), expires_at }),
      );
    },
  );

  api.delete(
    '/api/users/:id',
    {
      config: { access: ['api', 'customer', ...ADMINS] },
      schema: {
        ...about('Erase a customer under all of their linked ids; money records stay, without personal details'),
        response: replies(z.object({ user_ids: z.array(z.string()), threads: z.int() })),
      },
    },
    async (request) => {
      const shop = request.shop.id;
      const userId = actingFor(request, request.params.id);
      const { userIds, threadIds } = await store.write(async (tx) =>
        eraseCustomer(tx, tableSets, shop, await userIdsOf(tx.db, shop, userId)),
      );
      return ok({ user_ids: userIds, threads: threadIds.length });
    },
  );
};
