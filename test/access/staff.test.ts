import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/core/clock.js';
import { asStaff, cookieFrom, PASSWORD, startReplica } from '../support/credentials.js';
import { ADMIN_KEY, startShop } from '../support/shop.js';

let shop;
let replica;
beforeAll(async () => {
  shop = await startShop({ env: { XIAOER_API_KEY: undefined } });
  replica = await startReplica(shop);
});
afterAll(async () => {
  await replica.close();
  await shop.close();
});

const me = (headers, server = shop) => server.request('GET', '/api/me', undefined, headers);
const signIn = (body, headers = {}) => shop.request('POST', '/api/session', body, headers);
const stored = async (table) => JSON.stringify(await shop.app.store.db.selectFrom(table).selectAll().execute());

describe('accounts', () => {
  test('a session names the person on every replica, until they sign out', async () => {
    const lin = await asStaff(shop, '小林', 'agent');
    expect((await me(lin, replica)).data).toMatchObject({ name: '小林', role: 'agent', shops: [{ id: 'shop' }] });
    expect(await stored('staff_accounts')).not.toContain(PASSWORD);
    expect(await stored('staff_sessions')).not.toContain(lin.cookie.split('=')[1]);
    await shop.request('DELETE', '/api/session', undefined, lin);
    expect((await me(lin, replica)).status).toBe(401);
  });

  test('a new role counts at once; a new password or removal ends sessions', async () => {
    const before = await asStaff(shop, 'Wu', 'agent');
    await shop.admin('PATCH', '/api/staff/wu', { role: 'approver' });
    expect((await me(before)).data.role).toBe('approver');
    const change = (current) =>
      shop.request('POST', '/api/me/password', { current, password: 'another long one' }, before);
    expect((await change('wrong')).status).toBe(400);
    const after = cookieFrom(await change(PASSWORD));
    expect([(await me(before)).status, (await me(after)).status]).toEqual([401, 200]);
    await shop.admin('DELETE', '/api/staff/wu');
    await shop.admin('POST', '/api/staff', { name: 'wu', role: 'admin', password: PASSWORD });
    expect((await me(after)).status).toBe(401);
  });

  test.each([
    [{ name: 'ＷＵ' }, 409, /^name:/],
    [{ name: 'admin key' }, 400, /^name:/],
    [{ password: 'short' }, 400, /^password:/],
    [{ shops: ['nowhere'] }, 400, /^shops\.0:/],
    [{ shop: 'shop' }, 400, /"shop"/],
  ])('an account with %o is refused', async (change, status, cause) => {
    const reply = await shop.admin('POST', '/api/staff', { name: 'new', role: 'agent', password: PASSWORD, ...change });
    expect(reply).toMatchObject({ status, message: expect.stringMatching(cause) });
  });

  test('the cookie is hidden from scripts, refused from other sites, and lasts a week', async () => {
    const reply = await signIn(
      { key: ADMIN_KEY },
      { origin: 'https://help.example.com', 'sec-fetch-site': 'same-origin' },
    );
    expect(reply.headers.get('set-cookie')).toMatch(/HttpOnly; Secure; SameSite=Strict/);
    const admin = cookieFrom(reply);
    for (const elsewhere of [
      { origin: 'https://other.example.com' },
      { origin: 'null' },
      { 'sec-fetch-site': 'same-site' },
    ]) {
      expect((await shop.request('DELETE', '/api/staff/wu', undefined, { ...admin, ...elsewhere })).status).toBe(403);
      expect((await signIn({ key: ADMIN_KEY }, elsewhere)).status).toBe(403);
    }
    expect((await me(admin)).status).toBe(200);
    shop.clock.advance(7 * DAY);
    expect((await me(admin)).status).toBe(401);
  });

  test('a wrong name and a wrong password get the same reply', async () => {
    const replies = [
      await signIn({ name: 'wu', password: 'wrong' }),
      await signIn({ name: 'nobody', password: 'wrong' }),
    ];
    expect(replies[0]).toMatchObject({ status: 401, message: replies[1].message });
  });

  test('ten failures on any replicas stop sign-in for a while; successes do not count', async () => {
    for (let count = 0; count < 12; count++) expect((await signIn({ key: ADMIN_KEY })).status).toBe(200);
    for (let count = 0; count < 10; count++)
      expect((await [shop, replica][count % 2].request('POST', '/api/session', { key: 'guess' })).status).toBe(401);
    expect((await signIn({ key: ADMIN_KEY })).status).toBe(429);
    expect((await signIn({ name: 'wu', password: PASSWORD })).status).toBe(200);
    shop.clock.advance(15 * MINUTE);
    expect((await signIn({ key: ADMIN_KEY })).status).toBe(200);
  });
});

describe('keys', () => {
  const works = async (key, server = shop) =>
    (await server.request('GET', '/api/threads/none/messages', undefined, { 'x-api-key': key })).status === 404;

  test('an issued key is stored hashed, and expires', async () => {
    const expires_at = new Date(shop.clock.now() + HOUR).toISOString();
    const { value } = (await shop.admin('POST', '/api/keys', { role: 'api', name: 'erp', expires_at })).data;
    expect(await works(value)).toBe(true);
    expect((await signIn({ key: value })).status).toBe(401);
    expect((await stored('issued_keys')) + JSON.stringify(await shop.admin('GET', '/api/keys'))).not.toContain(value);
    shop.clock.advance(HOUR);
    expect(await works(value)).toBe(false);
  });

  test('rotating or revoking an admin key ends its sessions', async () => {
    const first = (await shop.admin('POST', '/api/keys', { role: 'admin', name: 'ops' })).data;
    const session = cookieFrom(await signIn({ key: first.value }));
    expect((await me(session)).data).toMatchObject({ name: 'ops key', role: 'admin' });
    const second = (await shop.admin('POST', `/api/keys/${first.id}/rotate`)).data;
    expect([await works(first.value), await works(second.value), (await me(session)).status]).toEqual([
      false,
      true,
      401,
    ]);
    await shop.admin('DELETE', `/api/keys/${first.id}`);
    expect(await works(second.value)).toBe(false);
  });

  test('a generated key rotates with a grace period, on every replica and across a restart', async () => {
    const old = shop.app.keys.shops.get('shop').api.value;
    const { value } = (await shop.admin('POST', '/api/keys/api/rotate', { grace_minutes: 5 })).data;
    await vi.waitFor(async () => expect(await works(value, replica)).toBe(true), { timeout: 20_000 });
    expect(await works(old, replica)).toBe(true);
    shop.clock.advance(5 * MINUTE);
    await shop.restart();
    expect([await works(old), await works(old, replica), await works(value)]).toEqual([false, false, true]);
  });

  test('a key from the environment can be changed only there', async () => {
    expect((await shop.admin('POST', '/api/keys/admin/rotate')).status).toBe(409);
    expect((await shop.admin('DELETE', '/api/keys/admin')).status).toBe(409);
  });
});
