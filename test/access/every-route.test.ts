import { subscribe } from 'node:diagnostics_channel';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { asCustomer, asStaff, asVisitor, bearer, cookieFrom, PASSWORD } from '../support/credentials.js';
import { PNG } from '../support/photo.js';
import { ADMIN_KEY, API_KEY, demoFolder, JWT_SECRET, startShop, writeFiles } from '../support/shop.js';

/** Everything under `/api` that needs no credentials. Adding to this list is a decision about security. */
const PUBLIC = [
  'DELETE /api/session',
  'GET /api/demo/shops',
  'GET /api/storefront',
  'GET /api/widget',
  'POST /api/demo/customers',
  'POST /api/demo/session',
  'POST /api/session',
  'POST /api/visitors',
];
const OTHER = { id: 'other', key: 'other-api-key', secret: 'other-jwt-secret' };
const PRIVATE_WORDS = 'plum-blossom-7731';

const routes = [];
let admitted = false;
/** While set, a request that passes every check stops short of its handler, so the walk changes nothing. */
let dryRun = false;
subscribe('fastify.initialization', ({ fastify }) => {
  fastify.addHook('onRoute', ({ method, url, config }) => {
    for (const one of [method].flat()) if (one !== 'HEAD') routes.push({ method: one, url, access: config?.access });
  });
  fastify.addHook('preParsing', async (_request, reply) => {
    admitted = true;
    if (dryRun) return reply.code(204).send();
  });
});

let shop;
let root;
let demoId;
let callers;
const guarded = () => routes.filter((route) => Array.isArray(route.access));
const urlOf = (route, id) => route.url.replace(/:\w+|\*/g, encodeURIComponent(id));

beforeAll(async () => {
  root = await mkdtemp(join(tmpdir(), 'xiaoer-routes-'));
  await writeFiles(join(root, OTHER.id), {
    'shop.yaml': `{ keys: { api: ${OTHER.key}, jwt: ${OTHER.secret} }, widget: { limits: { per_customer: 9999 } } }`,
  });
  shop = await startShop({ folders: [demoFolder(), join(root, OTHER.id)] });
  demoId = shop.app.shops[0].id;
  const demo = [demoId];
  const other = [OTHER.id];
  const demoCustomer = await shop.request('POST', '/api/demo/customers', { user_id: 'user_123' });
  const demoStaff = await shop.request('POST', '/api/demo/session', { shop: demoId });
  callers = {
    nobody: { headers: {} },
    'an unknown key': { headers: { 'x-api-key': 'unknown' } },
    'a forged token': { headers: await asCustomer('ann', { secret: 'forged' }) },
    'a forged cookie': { headers: { cookie: 'xiaoer_session=forged' } },
    'the JWT secret as a key': { headers: { 'x-api-key': JWT_SECRET } },
    'the admin key': { role: 'admin', headers: { 'x-api-key': ADMIN_KEY } },
    'the admin key as a bearer': { role: 'admin', headers: bearer(ADMIN_KEY) },
    'an API key': { role: 'api', shops: demo, headers: { 'x-api-key': API_KEY } },
    "the other shop's API key": { role: 'api', shops: other, headers: { 'x-api-key': OTHER.key } },
    'a customer': { role: 'customer', shops: demo, headers: await asCustomer('ann') },
    "the other shop's customer": { role: 'customer', shops: other, headers: await asCustomer('ann', OTHER) },
    'a visitor': { role: 'visitor', shops: demo, headers: await asVisitor(shop) },
    'a demo customer': { role: 'customer', shops: demo, headers: bearer(demoCustomer.data.token) },
    'an agent': { role: 'agent', headers: await asStaff(shop, 'agent', 'agent') },
    'an approver': { role: 'approver', shops: other, headers: await asStaff(shop, 'approver', 'approver', other) },
    "one shop's admin": { role: 'admin', shops: demo, headers: await asStaff(shop, 'manager', 'admin', demo) },
    'demo staff': { role: 'admin', shops: demo, barred: /^\/api\/(staff|keys)/, headers: cookieFrom(demoStaff) },
  };
});
afterAll(async () => {
  await shop.close();
  await rm(root, { recursive: true });
});

test('only the listed API routes are public', () => {
  const open = routes.filter((route) => route.url.startsWith('/api') && !Array.isArray(route.access));
  expect(open.map(({ method, url }) => `${method} ${url}`).sort()).toEqual(PUBLIC);
});

test('every route admits exactly the roles that it names, and only in their own shops', async () => {
  expect(guarded().length).toBeGreaterThan(20);
  const wrong = [];
  dryRun = true;
  for (const route of guarded()) {
    shop.clock.advance(10_000);
    for (const [who, { role, shops, barred, headers }] of Object.entries(callers)) {
      for (const shopId of [demoId, OTHER.id]) {
        const { method, url, access } = route;
        const allowed = access.includes(role) && (shops?.includes(shopId) ?? true) && !barred?.test(url);
        // What spans shops, such as metrics, may be kept from admins of only some.
        if (allowed && shops && !url.startsWith('/api')) continue;
        admitted = false;
        const reply = await shop.server.inject({
          method,
          url: urlOf(route, 'x'),
          headers: { ...headers, 'x-shop': shopId },
        });
        const outcome = admitted ? 'admitted' : reply.statusCode;
        if (outcome !== (allowed ? 'admitted' : role ? 403 : 401))
          wrong.push(`${method} ${url}, ${who}, ${shopId}: ${outcome}`);
      }
    }
  }
  dryRun = false;
  expect(wrong).toEqual([]);
});

test("no route shows one shop's records to another's callers, or changes them, even given their ids", async () => {
  const own = { 'x-api-key': OTHER.key };
  const admin = { 'x-api-key': ADMIN_KEY, 'x-shop': OTHER.id };
  const photo = await shop.server.inject({
    method: 'POST',
    url: '/api/attachments?user_id=ann',
    headers: { ...own, 'content-type': 'image/png' },
    payload: PNG,
  });
  const body = { user_id: 'ann', thread_id: 'theirs', message: `我要人工客服 ${PRIVATE_WORDS}` };
  const { trace_id, ticket_id } = (await shop.request('POST', '/api/chat', body, own)).data;
  await shop.request('POST', '/api/feedback', { trace_id, thumb: 'down', comment: PRIVATE_WORDS }, own);
  const key = (await shop.request('POST', '/api/keys', { role: 'api', name: PRIVATE_WORDS }, admin)).data;
  const ids = ['theirs', 'ann', 'approver', trace_id, ticket_id, photo.json().data.id, key.id];

  async function shown(headers, methods) {
    const found = new Set();
    for (const route of guarded().filter(({ method, url }) => methods.test(method) && !url.endsWith('/events'))) {
      // A route with no id acts on the caller's own shop, and may rewrite its folder.
      if (route.method !== 'GET' && !route.url.includes(':')) continue;
      shop.clock.advance(10_000);
      for (const url of new Set(ids.map((id) => urlOf(route, id)))) {
        const payload = route.method === 'GET' ? undefined : { text: 'x', score: 1 };
        const reply = await shop.server.inject({ method: route.method, url, headers, payload });
        if (reply.body.includes(PRIVATE_WORDS) || reply.rawPayload.equals(PNG)) found.add(url);
      }
    }
    return [...found];
  }

  const visible = await shown(admin, /GET/);
  expect(visible.length).toBeGreaterThan(5);
  for (const who of ['an API key', 'a customer', "one shop's admin", 'demo staff'])
    expect(await shown(callers[who].headers, /./), who).toEqual([]);
  expect(await shown(admin, /GET/)).toEqual(expect.arrayContaining(visible));
  expect((await shop.request('GET', `/api/tickets/${ticket_id}`, undefined, admin)).data).toMatchObject({
    status: 'open',
    assignee: null,
  });
  expect((await shop.request('GET', '/api/me', undefined, callers['an approver'].headers)).status).toBe(200);
});

test("one shop's admin cannot give anyone more than they have", async () => {
  const as = (method, path, body = undefined) => shop.request(method, path, body, callers["one shop's admin"].headers);
  const account = { name: 'helper', role: 'admin', password: PASSWORD };
  for (const shops of [null, [OTHER.id]]) {
    expect((await as('POST', '/api/staff', { ...account, shops })).status).toBe(403);
    expect((await as('PATCH', '/api/staff/manager', { shops })).status).toBe(403);
  }
  expect((await as('PATCH', '/api/staff/agent', { password: PASSWORD })).status).toBe(404);
  expect((await as('POST', '/api/keys', { role: 'admin', name: 'mine' })).status).toBe(403);
  expect((await as('POST', '/api/keys/admin/rotate')).status).toBe(404);
  expect((await as('POST', '/api/staff', account)).data.shops).toEqual([demoId]);
  expect((await as('GET', '/api/staff')).data.items.map(({ name }) => name)).toEqual(['helper', 'manager']);
  expect((await as('GET', '/api/me')).data.shops.map(({ id }) => id)).toEqual([demoId]);
  expect((await as('GET', `/api/tickets?shop=${OTHER.id}`)).status).toBe(403);
});

test('a real shop has no demo sign-ins', async () => {
  expect((await shop.request('POST', '/api/demo/session', { shop: OTHER.id })).status).toBe(403);
  expect((await shop.request('POST', `/api/demo/customers?shop=${OTHER.id}`, { user_id: 'user_123' })).status).toBe(
    403,
  );
  expect((await shop.request('GET', `/api/storefront?shop=${OTHER.id}`)).data.demo_customers).toEqual([]);
  expect((await shop.request('GET', '/api/demo/shops')).data.items.map(({ id }) => id)).toEqual([demoId]);
});
