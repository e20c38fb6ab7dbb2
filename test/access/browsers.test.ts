import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { MINUTE } from '../../src/core/clock.js';
import { asCustomer, asVisitor, startReplica } from '../support/credentials.js';
import { API_KEY, startShop } from '../support/shop.js';

const SITE = 'https://shop.example.com';
const PROXY = '10.0.0.1';

let shop;
beforeAll(async () => {
  shop = await startShop({
    files: { 'shop.yaml': `widget: { origins: [${SITE}], limits: { per_customer: 3, per_address: 5 } }` },
    env: { XIAOER_TRUST_PROXY: PROXY },
  });
});
afterAll(() => shop.close());

const PATH = '/api/threads/none/messages';
const ADMITTED = 404;

/** Injected, because a real connection could come only from loopback. */
const from = async (remoteAddress, headers) =>
  (await shop.server.inject({ url: PATH, remoteAddress, headers })).statusCode;

async function eightVisitors(send) {
  const statuses = [];
  for (let index = 0; index < 8; index++) statuses.push(await send(await asVisitor(shop), index));
  return statuses.filter((status) => status === ADMITTED).length;
}

describe('origins', () => {
  const preflight = (origin) =>
    fetch(`${shop.url}/api/chat`, { method: 'OPTIONS', headers: { origin, 'access-control-request-method': 'POST' } });

  test('a listed site may call, without cookies, and can read an error', async () => {
    const { headers } = await preflight(SITE);
    expect(headers.get('access-control-allow-origin')).toBe(SITE);
    expect(headers.has('access-control-allow-credentials')).toBe(false);
    const refused = await shop.request('GET', PATH, undefined, { origin: SITE });
    expect([refused.status, refused.headers.get('access-control-allow-origin')]).toEqual([401, SITE]);
  });

  test("only listed sites and the server's own pages are served", async () => {
    const other = 'https://other.example.com';
    expect((await preflight(other)).headers.has('access-control-allow-origin')).toBe(false);
    const mint = async (headers) => (await shop.request('POST', '/api/visitors', undefined, headers)).status;
    expect(await mint({ origin: SITE, 'sec-fetch-site': 'cross-site' })).toBe(200);
    expect(await mint({ origin: shop.url })).toBe(200);
    expect(await mint({ origin: 'https://proxied.example.com', 'sec-fetch-site': 'same-origin' })).toBe(200);
    expect(await mint({ origin: other })).toBe(403);
    expect(await from('127.0.0.1', { ...(await asCustomer('ann')), origin: other })).toBe(403);
  });
});

describe('rate limits', () => {
  test("replicas share a customer's limit, which says when it resets; the API key has none", async () => {
    const replica = await startReplica(shop);
    const bob = await asCustomer('bob');
    const statuses = [];
    for (const server of [shop, replica, shop, replica])
      statuses.push((await server.request('GET', PATH, undefined, bob)).status);
    await replica.close();
    expect(statuses).toEqual([ADMITTED, ADMITTED, ADMITTED, 429]);
    expect(Number((await shop.request('GET', PATH, undefined, bob)).headers.get('retry-after'))).toBeGreaterThan(1);
    shop.clock.advance(MINUTE);
    expect(await from('127.0.0.1', bob)).toBe(ADMITTED);
    expect(await eightVisitors(() => from('192.0.2.9', { 'x-api-key': API_KEY }))).toBe(8);
  });

  test('new tokens and forged headers do not lift the limit on an address', async () => {
    const forged = (index) => `198.51.100.${index}`;
    expect(await eightVisitors((token, i) => from('192.0.2.1', { ...token, 'x-forwarded-for': forged(i) }))).toBe(5);
    expect(
      await eightVisitors((token, i) => from(PROXY, { ...token, 'x-forwarded-for': `${forged(i)}, 192.0.2.2` })),
    ).toBe(5);
    expect(await eightVisitors((token) => from(PROXY, { ...token, 'x-forwarded-for': '127.0.0.1' }))).toBe(5);
    expect(await eightVisitors((token, i) => from(`2001:db8::${i + 1}`, token))).toBe(5);
  });

  test('visitors behind a proxy do not share a limit, whether or not it is trusted', async () => {
    expect(await eightVisitors((token, i) => from(PROXY, { ...token, 'x-forwarded-for': `203.0.113.${i}` }))).toBe(8);
    expect(await eightVisitors((token) => from('127.0.0.1', token))).toBe(8);
  });
});
