import fc from 'fast-check';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { MINUTE } from '../../src/core/clock.js';
import { readRollout, releaseNumberFor } from '../../src/shop/releases.js';
import { startReplica } from '../support/credentials.js';
import { columnsHolding } from '../support/dump.js';
import { startShop, writeFiles } from '../support/shop.js';
import { FILES, staffOf } from './support.js';

let shop;
let staff;
let edits = 0;
beforeAll(async () => {
  shop = await startShop({ files: FILES, env: { SECRET: 'plum-blossom' } });
  staff = staffOf(shop);
});
afterAll(() => shop.close());

async function editFolder(yaml) {
  await writeFiles(shop.folder, { 'shop.yaml': yaml });
  return shop.app.shops[0].reload('settings');
}

/** Each test starts from a new release that equals the folder. */
beforeEach(async () => {
  const { canary } = await staff.get('rollout');
  if (canary) await staff.post('rollout/rollback', { from: canary.release });
  const { live } = await staff.get('rollout');
  if (live > 1) await staff.post('rollout/rollback', { from: live, to: 1 });
  await editFolder(`name: 小店\npersona: edit ${++edits}`);
  shop.clock.advance(MINUTE);
});

async function candidate(more) {
  const { live } = await staff.get('rollout');
  const { settings } = await staff.get(`releases/${live}`);
  return (await staff.post('releases', { settings: settings + more, based_on: live })).number;
}
const liveSettings = () => shop.app.shops[0].settings;
const releaseOf = async (reply) => (await staff.get(`traces/${reply.trace_id}`)).release;

test('faulty settings are refused by line, and so are secrets and connections', async () => {
  const problemsOf = async (settings) => (await staff.post('releases/validate', { settings })).problems;
  expect(await problemsOf('name: 小店\nhandoff:\n  after_misses: 0\n  colour: red')).toMatchObject([
    { line: 3 },
    { line: 4, cause: 'unknown key' },
  ]);
  expect(await problemsOf('name: [')).toMatchObject([{ line: 1 }]);
  expect(await problemsOf('replies: { zh: { no.such: x } }')).toMatchObject([
    { cause: 'no built-in reply has this key' },
  ]);
  expect(await problemsOf('name: 小店\ncommerce: { url: "http://example.com" }')).toMatchObject([{ line: 2 }]);
  expect(await problemsOf('a: &a [*a]')).toHaveLength(1);
  expect(await problemsOf('name: 小店')).toEqual([]);
  const { live } = await staff.get('rollout');
  const refused = await shop.admin('POST', '/api/releases', { settings: `name: \${SECRET}`, based_on: live });
  expect(refused).toMatchObject({ status: 400, message: expect.stringMatching(/line 1, name: only the folder/) });
});

test('a replay shows the answers, hand-offs and refunds that would change, and changes nothing', async () => {
  expect((await shop.customer('ann').say('我要退货，A1001 不喜欢')).outcome).toBe('pending_approval');
  await shop.customer('cat').say('海外能保修吗');
  await shop.customer('dan').say('多少钱包邮');
  const release = await candidate('policy: { return_days: 3 }\nhandoff: { after_misses: 1 }');
  const { db } = shop.app.store;
  const tables = ['threads', 'messages', 'turns', 'tickets', 'cases', 'counters', 'tallies', 'memory_facts'];
  const contents = () => Promise.all(tables.map((table) => db.selectFrom(table).selectAll().execute()));
  await staff.get('stats');
  const before = await contents();

  const { id } = await staff.post('replays', { release });
  await shop.app.jobs.drain();
  expect(await staff.get(`replays/${id}`)).toMatchObject({
    status: 'done',
    conversations: 3,
    changed: { answer: 2, handoff: 1, refund: 1 },
  });
  const changes = async (difference) => (await staff.get(`replays/${id}/changes?difference=${difference}`)).items;
  expect(await changes('refund')).toMatchObject([
    { message: '我要退货，A1001 不喜欢', before: { refund: '129.00' }, after: { refund: null } },
  ]);
  expect(await changes('handoff')).toMatchObject([{ before: { handoff: null }, after: { handoff: 'unresolved' } }]);
  expect(await contents()).toEqual(before);

  expect(await columnsHolding(shop.app.store, 'A1001')).toContain('replay_changes.before');
  await staff.delete('users/ann');
  expect(await changes('refund')).toEqual([]);
});

test('a canary is rolled back in the middle of a return, and the return and its approval go on', async () => {
  const release = await candidate('handoff: { at_once: 9 }');
  await staff.post('rollout/canary', { release, percent: 100 });
  const bob = shop.customer('bob');
  const asked = await bob.say('我要退货，A1002');
  expect([asked.outcome, await releaseOf(asked)]).toEqual(['asked', release]);

  const { live } = await staff.post('rollout/rollback', { from: release });
  expect((await shop.admin('POST', '/api/rollout/rollback', { from: release })).status).toBe(409);
  const requested = await bob.say('不喜欢');
  expect([requested.outcome, await releaseOf(requested)]).toEqual(['pending_approval', live]);

  await staff.post('rollout/canary', { release, percent: 100 });
  await staff.post('rollout/rollback', { from: release });
  await staff.post('review', { interrupt_id: requested.interrupt_id, decision: 'approve' });
  await shop.app.jobs.drain();
  expect((await staff.get(`approvals?thread_id=${bob.threadId}`)).items).toMatchObject([
    { status: 'approved', amount: '49.00' },
  ]);
});

async function trial(settings) {
  const release = await candidate(settings);
  await staff.post('rollout/canary', { release, percent: 50 });
  await Promise.all(
    Array.from({ length: 80 }, (_, n) => shop.customer(`r${release}-${n}`).say(n % 10 ? '海外能保修吗' : '多少钱包邮')),
  );
  const { canary } = await staff.get('rollout');
  shop.clock.advance(MINUTE);
  await shop.app.jobs.drain();
  return { release, figures: canary?.figures, after: await staff.get('rollout') };
}

test('a clearly worse canary rolls itself back and tells staff, and an equal one stays', async () => {
  const equal = await trial('handoff: { at_once: 9 }');
  expect(equal.figures.map(({ verdict }) => verdict)).toEqual(['unclear', 'unclear', 'unclear']);
  expect(equal.figures[0].live.customers + equal.figures[0].candidate.customers).toBe(80);
  await staff.post('rollout/rollback', { from: equal.after.canary.release });

  const worse = await trial('handoff: { after_misses: 1 }');
  expect(worse.after.canary).toBeNull();
  expect(worse.after.log[0]).toMatchObject({
    event: 'rolled_back',
    release: worse.release,
    actor: 'xiaoer',
    detail: 'handoff',
  });
  expect((await staff.get('alerts?status=open')).items.map(({ kind }) => kind)).toContain('canary_rolled_back');
});

test('a customer stays in a canary as its share grows, and the shares are near their names', () => {
  const at = (percent, user) => releaseNumberFor({ shop: 'shop', live: 1, candidate: 2, percent }, user);
  fc.assert(
    fc.property(fc.string(), (user) => at(10, user) <= at(50, user) && at(100, user) === 2),
    { seed: 7 },
  );
  const inside = Array.from({ length: 5000 }, (_, n) => at(10, `user_${n}`)).filter((number) => number === 2);
  expect(inside.length / 5000).toBeCloseTo(0.1, 1);
});

test.each(['promote', 'rollback'])('a folder edit during a canary waits, and survives a %s', async (ending) => {
  const release = await candidate('handoff: { at_once: 9 }');
  await staff.post('rollout/canary', { release, percent: 10 });
  const { notes } = await editFolder(`name: 新店\npersona: edit ${edits}`);
  expect(notes[0]).toMatch(/takes effect when the canary ends/);
  expect(liveSettings().name).toBe('小店');

  await staff.post(`rollout/${ending}`, ending === 'promote' ? { release } : { from: release });
  expect(liveSettings()).toMatchObject({ name: '新店', handoff: { at_once: ending === 'promote' ? 9 : 5 } });
});

test('console edits outlast folder edits and restarts, unless the folder sets the same key', async () => {
  await staff.post('rollout/promote', { release: await candidate('handoff: { at_once: 9, after_misses: 4 }') });
  const outdated = await candidate('currency: USD');
  await editFolder('name: 新店\nhandoff: { after_misses: 3 }');
  await shop.restart();
  expect(liveSettings()).toMatchObject({ name: '新店', handoff: { at_once: 9, after_misses: 3 } });
  const live = await staff.get(`releases/${(await staff.get('rollout')).live}`);
  expect(live.note).toContain('handoff.after_misses');
  expect(live.console_edits).toEqual([{ key: 'handoff.at_once', before: null, after: 9 }]);
  expect((await shop.admin('POST', '/api/rollout/promote', { release: outdated })).message).toMatch(
    /would undo its changes/,
  );
});

test('a rollback reaches another replica', async () => {
  const replica = await startReplica(shop);
  try {
    const { live, previous } = await staff.get('rollout');
    await staff.post('rollout/rollback', { from: live });
    const served = async () => {
      const chat = { user_id: 'ivy', thread_id: 'elsewhere', message: '你好' };
      return releaseOf(
        (await replica.request('POST', '/api/chat', chat, { 'x-api-key': shop.options.env.XIAOER_API_KEY })).data,
      );
    };
    await expect.poll(served, { timeout: 20_000, interval: 300 }).toBe(previous);
    expect((await readRollout(shop.app.store.db, shop.app.shops[0].id)).live).toBe(previous);
  } finally {
    await replica.close();
  }
});
