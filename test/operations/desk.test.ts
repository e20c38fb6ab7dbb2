import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../src/core/clock.js';
import { XiaoerError } from '../../src/core/errors.js';
import { noteRefusedMessage } from '../../src/operations/desk/failures.js';
import { JobFailure } from '../../src/storage/job-runner.js';
import { defineJob } from '../../src/storage/jobs.js';
import { asStaff } from '../support/credentials.js';
import { columnsHolding } from '../support/dump.js';
import { listen } from '../support/events.js';
import { ADMIN_KEY, demoFolder, startShop, writeFiles } from '../support/shop.js';
import { FILES, staffOf, thumb } from './support.js';

let shop;
let staff;
let root;
beforeAll(async () => {
  root = await mkdtemp(join(tmpdir(), 'xiaoer-desk-'));
  await writeFiles(join(root, 'own'), {
    ...FILES,
    'shop.yaml': 'alerts: { waiting_tickets: 4 }',
    'products.csv': 'colour\nred',
  });
  shop = await startShop({ folders: [join(root, 'own'), demoFolder()] });
  staff = staffOf(shop);
});
afterAll(async () => {
  await shop.close();
  await rm(root, { recursive: true, force: true });
});

const DEMO = { 'x-api-key': ADMIN_KEY, 'x-shop': 'demo-zh' };
const inDemo = (method, path, body = undefined) => shop.request(method, `/api/${path}`, body, DEMO);

async function closeTickets() {
  for (const { id } of (await staff.get('tickets?status=open')).items) await staff.post(`tickets/${id}/close`);
}
async function alertsAfter(pause, kind) {
  // A check that is still running would plan the next one for after the pause.
  await shop.app.jobs.drain();
  shop.clock.advance(pause);
  await shop.app.jobs.drain();
  return (await staff.get('alerts')).items
    .filter((alert) => alert.kind === kind)
    .map((alert) => (alert.resolved_at ? 'resolved' : 'open'));
}

test("staff hear of their own shop's changes as they happen", async () => {
  const own = await listen(`${shop.url}/api/events`, { headers: { 'x-api-key': ADMIN_KEY } });
  const other = await listen(`${shop.url}/api/events`, { headers: DEMO });
  const customer = shop.customer();
  const { ticket_id } = await customer.say('转人工');
  const heard = () => own.events.flatMap(({ desk = [], threads = [] }) => [...desk, ...threads]);
  await expect.poll(heard, { timeout: 10_000 }).toEqual(expect.arrayContaining([ticket_id, customer.threadId]));
  expect(other.events).toEqual([{ type: 'resync' }]);
  expect(await staff.get('inbox')).toMatchObject({ tickets: 1, tickets_waiting: 1, bad_cases: 1, approvals: 0 });
  for (const stream of [own, other]) stream.close();
});

test('staff take over a thread that has no ticket', async () => {
  const customer = shop.customer('taken');
  await customer.say('多少钱包邮');
  const ticket = await staff.post(`threads/${customer.threadId}/take`);
  expect(ticket).toMatchObject({ reason: 'taken_over', pack: { customer_words: ['多少钱包邮'] } });
  expect((await staff.post(`threads/${customer.threadId}/take`)).id).toBe(ticket.id);
  expect((await staff.get('conversations?q=taken')).items).toMatchObject([
    { ending: 'handed_off', handoff_reason: 'taken_over' },
  ]);
  expect(await customer.say('积分怎么用')).toMatchObject({ outcome: 'with_staff', answer: '' });
  expect((await shop.admin('POST', '/api/threads/none/take')).status).toBe(404);
});

test('a channel switches at once; any agent can stop the bot and only an admin restarts it', async () => {
  const ask = (channel) => shop.customer().say('多少钱包邮', { channel });
  await staff.put('modes', { channel: 'app', mode: 'drafts' });
  const drafted = await ask('app');
  expect(drafted.answer).not.toContain('59');
  expect((await staff.get(`tickets/${drafted.ticket_id}`)).pack.draft).toBe('满 59 元包邮。');
  expect((await ask('api')).outcome).toBe('answered');
  await shop.customer().say('海外能保修吗', { channel: 'app' });
  expect((await staff.get('gaps')).items.map(({ question }) => question)).toEqual(['海外能保修吗']);

  const agent = await asStaff(shop, 'amy', 'agent');
  const stopped = await shop.request('PUT', '/api/modes', { mode: 'staff' }, agent);
  expect(stopped.data).toMatchObject({
    others: 'staff',
    items: expect.arrayContaining([{ channel: 'app', mode: 'staff' }]),
  });
  expect((await ask('never-seen')).outcome).toBe('handed_off');
  for (const body of [{ mode: 'auto' }, { mode: 'drafts', channel: 'web' }])
    expect((await shop.request('PUT', '/api/modes', body, agent)).status).toBe(403);
  await staff.put('modes', { mode: 'auto' });
  expect((await ask('app')).outcome).toBe('answered');
});

test('a job that gave up is a to-do, which can be retried or dismissed', async () => {
  const { jobs, store } = shop.app;
  const job = defineJob('flaky');
  let runs = 0;
  jobs.handle(job, {
    async run() {
      if (++runs === 1) throw new JobFailure('the receiver refused', 'never');
    },
  });
  const customer = shop.customer();
  await customer.say('多少钱包邮');
  await store.write((tx) => job.enqueue(tx, 'own', { id: 'T-10001' }));
  await jobs.drain();
  await store.write((tx) => noteRefusedMessage(tx, 'own', customer.threadId, 2, 'blocked'));
  const [message, dead] = (await staff.get('failures')).items;
  expect(message).toMatchObject({ thread_id: customer.threadId, text: '满 59 元包邮。', cause: 'blocked' });
  expect(dead).toMatchObject({ kind: 'flaky', subject: 'T-10001', cause: 'the receiver refused' });
  expect((await inDemo('POST', `failures/${dead.id}/retry`)).status).toBe(404);

  await staff.post(`failures/${dead.id}/retry`);
  await staff.delete(`failures/${message.id}`);
  await jobs.drain();
  expect([runs, (await staff.get('inbox')).failures]).toEqual([2, 0]);
});

test('a backlog is one incident while it hovers at its limit', async () => {
  await closeTickets();
  await alertsAfter(MINUTE, '');
  const earlier = await alertsAfter(0, 'ticket_backlog');
  const tickets = [];
  for (let n = 0; n < 4; n++) tickets.push((await shop.customer().say('转人工')).ticket_id);
  expect(await alertsAfter(MINUTE, 'ticket_backlog')).toEqual(['open', ...earlier]);
  await staff.post(`tickets/${tickets[0]}/take`);
  await alertsAfter(MINUTE, '');
  await shop.customer().say('转人工');
  expect(await alertsAfter(MINUTE, 'ticket_backlog')).toEqual(['open', ...earlier]);
  await closeTickets();
  expect(await alertsAfter(MINUTE, 'ticket_backlog')).toEqual(['resolved', ...earlier]);
});

test('an approval that waits too long raises an alert until it is decided', async () => {
  const { interrupt_id } = await shop.customer('ann').say('我要退货，A1001 不喜欢');
  expect(await alertsAfter(MINUTE, 'overdue_approvals')).toEqual([]);
  await alertsAfter(3 * HOUR, '');
  expect(await alertsAfter(MINUTE, 'overdue_approvals')).toEqual(['open']);
  await staff.post('review', { interrupt_id, decision: 'reject' });
  expect(await alertsAfter(MINUTE, 'overdue_approvals')).toEqual(['resolved']);
});

test('failing and slow turns raise alerts, and words that look like a failure do not', async () => {
  const crowd = (message) => Promise.all(Array.from({ length: 10 }, () => shop.customer('bob').say(message)));
  await crowd('多少钱包邮 "error":"x"');
  expect(await alertsAfter(MINUTE, 'error_rate')).toEqual([]);

  const { commerce } = shop.app.shops[0];
  const { order, ordersOf } = commerce;
  commerce.order = commerce.ordersOf = () => Promise.reject(new XiaoerError('unavailable', 'down'));
  const ids = (await crowd('A1002 到哪了')).map(({ trace_id }) => trace_id);
  Object.assign(commerce, { order, ordersOf });
  await shop.app.store.write(({ db }) =>
    db.updateTable('turns').set({ duration_ms: 12_000 }).where('id', 'in', ids).execute(),
  );
  expect([await alertsAfter(MINUTE, 'error_rate'), await alertsAfter(MINUTE, 'latency')]).toEqual([['open'], ['open']]);

  shop.clock.advance(HOUR);
  await crowd('多少钱包邮');
  expect([await alertsAfter(MINUTE, 'error_rate'), await alertsAfter(0, 'latency')]).toEqual([
    ['resolved'],
    ['resolved'],
  ]);
});

test("the folder's problems are reported", async () => {
  const products = (await staff.get('reports')).items.find(({ part }) => part === 'products');
  expect(products.problems).toMatchObject([{ file: 'products.csv' }]);
});

test('one shop sees nothing of another', async () => {
  await thumb(shop, await shop.customer().say('海外能保修吗'), 'down');
  const [{ id: conversation }] = (await staff.get('conversations')).items;
  const [{ id: badCase }] = (await staff.get('bad-cases')).items;
  const keys = [(await staff.get('gaps')).items[0].wordings[0].key];
  for (const list of ['conversations', 'conversations?q=T-10001', 'bad-cases', 'gaps', 'alerts', 'failures'])
    expect((await inDemo('GET', list)).data.items).toEqual([]);
  expect((await inDemo('GET', 'stats')).data.conversations).toBe(0);
  expect((await inDemo('GET', `conversations/${conversation}/turns`)).status).toBe(404);
  expect((await inDemo('POST', `bad-cases/${badCase}/scenario`)).status).toBe(404);
  expect((await inDemo('POST', 'proposals', { keys })).status).toBe(409);
  const { id: proposal } = await staff.post('proposals', { keys, answer: '不保修' });
  expect((await inDemo('POST', `proposals/${proposal}/approve`)).status).toBe(404);
});

test('only a demo shop takes sample traffic, which is marked and leaves nothing behind', async () => {
  expect((await shop.admin('POST', '/api/sample')).status).toBe(403);
  expect((await inDemo('POST', 'sample')).data.conversations).toBeGreaterThan(500);
  expect((await inDemo('POST', 'sample')).status).toBe(409);
  const stats = (await inDemo('GET', 'stats')).data;
  expect(stats.sample).toBe(true);
  expect(Math.min(...Object.values(stats.endings))).toBeGreaterThan(0);
  expect((await inDemo('GET', 'conversations')).data.items.every(({ sample }) => sample)).toBe(true);
  const [approval] = (await inDemo('GET', 'approvals?status=pending')).data.items;
  const { todos } = (await inDemo('GET', 'inbox')).data;
  await inDemo('POST', 'review', { interrupt_id: approval.id, decision: 'approve' });
  await shop.app.jobs.drain();
  expect((await inDemo('GET', 'inbox')).data.todos).toBe(todos + 1);

  await inDemo('DELETE', 'sample');
  expect((await inDemo('GET', 'stats')).data).toMatchObject({ conversations: 0, sample: false });
  expect((await inDemo('GET', 'inbox')).data).toMatchObject({ tickets: 0, approvals: 0, todos: 0, bad_cases: 0 });
  // The demo's order file has rows for the sample customers whose requests wait.
  expect(await columnsHolding(shop.app.store, 'sample:')).toEqual(['export_orders.data', 'export_orders.user_id']);
});
