import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { withDeadline } from '../../src/core/deadline.js';
import { createLog } from '../../src/core/log.js';
import { createXiaoer } from '../../src/index.js';
import { commands, FILES } from '../models/support.js';
import { testDatabase } from '../support/database.js';
import { startModelServer } from '../support/model-server.js';
import { writeFiles } from '../support/shop.js';

const OPEN = '那个东西的事情你看着办吧';
const ORDER = { order_id: 'C3001', user_id: 'user_123', status: 'shipped', tracking_no: 'YT445566' };
const backend = {
  order: async () => ORDER,
  ordersOf: async () => [],
  products: async () => [{ sku: 'TP01', name: '紫砂茶壶', price: '168.00' }],
  act: async () => ({ refused: 'never' }),
};
const points = { description: '会员积分', parameters: { year: '年份' }, run: async () => undefined };
let root;
let database;
let model;
let options;
let xiaoer;
let url;
let threads = 0;

beforeAll(async () => {
  root = await mkdtemp(join(tmpdir(), 'xiaoer-library-'));
  await writeFiles(join(root, 'own'), {});
  await writeFiles(join(root, 'plain'), FILES);
  [database, model] = await Promise.all([testDatabase(), startModelServer({ reply: () => commands() })]);
  const onlyOwn = (plugin) => (shop) => (shop.id === 'own' ? plugin : undefined);
  options = {
    shopFolders: [join(root, 'own'), join(root, 'plain')],
    dataFolder: join(root, 'data'),
    env: { XIAOER_EMBEDDING: 'off', DATABASE_URL: database.url, ...model.env },
    log: createLog('silent'),
    backend: onlyOwn(backend),
    tools: { points: onlyOwn(points) },
  };
  xiaoer = await createXiaoer(options);
  url = await xiaoer.listen({ port: 0 });
});
afterAll(async () => {
  await xiaoer.close();
  await Promise.all([model.close(), database.drop(), rm(root, { recursive: true })]);
});

const say = (message, { user_id = 'user_123', ...more } = {}) =>
  xiaoer.chat({ user_id, thread_id: `t${++threads}`, message }, more);
const traceOf = async ({ trace_id }) =>
  (await fetch(`${url}/api/traces/${trace_id}`, { headers: { 'x-api-key': xiaoer.adminKey } })).text();

test.each([
  [{ message: ' ' }, 'message: must not be empty'],
  [{ user_id: undefined }, 'user_id'],
  [{ userId: 'user_123' }, 'userId'],
  [{ message: 'a\0b' }, 'NUL'],
])('a message with %j is refused', async (change, cause) => {
  const message = { user_id: 'user_123', thread_id: 'bad', message: '你好', ...change };
  await expect(xiaoer.chat(message)).rejects.toMatchObject({
    code: 'invalid',
    message: expect.stringContaining(cause),
  });
});

test.each([
  [{ shopFolders: [] }, 'shopFolders'],
  [{ dataFolder: undefined }, 'dataFolder'],
  [{ tools: { get_orders: () => points } }, 'built-in'],
  [{ tools: { 积分: () => points } }, 'letters'],
])('bad options are refused: %#', async (change, cause) => {
  await expect(createXiaoer({ ...options, ...change })).rejects.toThrow(cause);
});

describe('a backend in code', () => {
  test('serves its own shop, and only the owner of an order', async () => {
    expect((await say('订单 C3001 到哪了')).answer).toContain('YT445566');
    expect((await say('紫砂茶壶多少钱')).answer).toContain('168');
    expect((await say('订单 C3001 到哪了', { user_id: 'user_456' })).answer).not.toContain('YT445566');
    expect((await say('订单 C3001 到哪了', { shop: 'plain' })).answer).not.toContain('YT445566');
    expect((await say('订单 A1001 到哪了', { shop: 'plain' })).answer).toContain('SF123456');
  });

  test.each([
    ['amount: ', async () => ({ ...ORDER, amount: 24 })],
    ['this is another order', async () => ({ ...ORDER, order_id: 'C3002' })],
    ['pool is closed', () => Promise.reject(new Error('pool is closed'))],
  ])('a fault goes to the trace and not to the customer: %s', async (cause, order) => {
    backend.order = order;
    const reply = await say('订单 C3001 到哪了');
    expect(reply.answer).not.toMatch(/YT445566|pool/);
    expect(await traceOf(reply)).toContain(cause);
  });
});

describe('a tool in code', () => {
  /** The model calls the tool with `input`, and then says `answer`. */
  async function research(input, answer, ask = (more) => say(OPEN, more), more = {}) {
    model.requests.length = 0;
    model.reply = ({ job, body }) => {
      if (job === 'understand') return commands({ type: 'ask', topic: 'open' });
      return body.messages.at(-1).role === 'tool' ? answer : { toolCalls: [{ name: 'points', input }] };
    };
    const reply = await ask(more);
    const { messages } = model.requests.findLast(({ job }) => job === 'research').body;
    return { reply, told: messages.at(-1).content };
  }

  test('is announced to the model, and the guard holds the answer to its result', async () => {
    points.run = async ({ year }) => `${year} 年获得 420 积分。`;
    const streamed = [];
    const onText = (text) => streamed.push(text);
    const { reply } = await research({ year: '2026' }, '2026 年获得 420 积分。', undefined, { onText });
    expect([reply.answer, streamed.join('')]).toEqual(['2026 年获得 420 积分。', '2026 年获得 420 积分。']);
    expect(model.requests.map(({ prompt }) => prompt)).toContainEqual(expect.stringContaining('open also: 会员积分'));
    expect(JSON.stringify(model.requests.at(-1).body.tools)).toContain('年份');
    expect((await research({ year: '2026' }, '2026 年获得 9000 积分。')).reply.answer).not.toContain('9000');
  });

  test('learns the customer from the turn, and nothing of a visitor', async () => {
    const calls = [];
    points.run = async (input, { customerId }) => void calls.push([input, customerId]);
    const post = async (path, headers, body) =>
      (await (await fetch(url + path, { method: 'POST', headers, body: JSON.stringify(body) })).json()).data;
    const { token } = await post('/api/visitors', {});
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
    const input = { year: '2026', customerId: 'user_456' };
    await research(input, 'NONE');
    await research(input, 'NONE', () => post('/api/chat', headers, { thread_id: 'visit', message: OPEN }));
    expect(calls).toEqual([
      [{ year: '2026' }, 'user_123'],
      [{ year: '2026' }, undefined],
    ]);
  });

  test('keeps its faults from the model, and is missing in another shop', async () => {
    points.run = () => Promise.reject(new Error('pool is closed'));
    const { reply, told } = await research({ year: '2026' }, 'NONE');
    expect(told).toBe('This tool cannot be used now.');
    expect(await traceOf(reply)).toContain('pool is closed');
    expect((await research({ year: '2026' }, 'NONE', undefined, { shop: 'plain' })).told).toBe(
      'There is no such tool.',
    );
  });
});

test('a deadline ends the wait for work that never settles, and aborts its signal', async () => {
  let given;
  const never = (signal) => new Promise(() => (given = signal));
  await expect(withDeadline(10, never)).rejects.toThrow('no answer in 0.01 s');
  expect(given.aborted).toBe(true);
});
