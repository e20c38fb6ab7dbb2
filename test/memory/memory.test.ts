import { SignJWT } from 'jose';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { DAY, HOUR } from '../../src/core/clock.js';
import { readContext } from '../../src/memory/context.js';
import { noteMentions } from '../../src/memory/facts.js';
import { mergeMemory } from '../../src/memory/forget.js';
import { enforceRetention } from '../../src/memory/retention.js';
import { JWT_SECRET, startShop } from '../support/shop.js';

const files = {
  'orders.csv': [
    'order_id,user_id,status,item,sku,quantity,amount,carrier,tracking_no',
    'M1001,mei,shipped,蓝牙耳机,EP01,1,199,顺丰,SF000111',
    'M1002,mei,paid,保温杯,TH01,1,89,,',
    'L1001,lin,paid,台灯,LP01,1,129,,',
  ].join('\n'),
};

let shop;
beforeAll(async () => {
  shop = await startShop({ files });
});
afterAll(() => shop.close());

const memoryOf = async (user) => (await shop.api('GET', `/api/users/${user}/memory`)).data;
async function signedInAs(user) {
  const jwt = new SignJWT({ sub: user }).setProtectedHeader({ alg: 'HS256' }).setExpirationTime('5y');
  return { authorization: `Bearer ${await jwt.sign(Buffer.from(JWT_SECRET))}` };
}
const sendAs = (userId, trust, threadId) => (text) =>
  shop.app.inbox.chat(shop.app.shops[0], { channel: 'api', threadId, userId, trust, text });
async function contextOf(threadId) {
  const [running] = shop.app.shops;
  const thread = await running.store.db.selectFrom('threads').selectAll().where('id', '=', threadId).executeTakeFirst();
  const message = { seq: thread.last_seq + 1 };
  return readContext({ shop: running, thread, message, state: JSON.parse(thread.state), profile: { brief: false } });
}

it('honours a style in a new thread after a restart, and records where it came from', async () => {
  const before = (await shop.customer('terse').say('你好')).answer;
  const { trace_id } = await shop.customer('terse').say('以后回答我尽量短一点。');
  await shop.restart();
  expect((await shop.customer('terse').say('你好')).answer.length).toBeLessThan(before.length);
  expect((await shop.customer('someone-else').say('你好')).answer).toBe(before);
  const [item] = (await memoryOf('terse')).items;
  expect(item).toMatchObject({ kind: 'style', value: 'brief', source: trace_id, writer: 'customer' });
  expect(Date.parse(item.expires_at) - Date.parse(item.updated_at)).toBe(365 * DAY);

  expect((await shop.api('DELETE', '/api/users/terse/memory')).data.items).toEqual([]);
  expect((await shop.customer('terse').say('你好')).answer).toBe(before);
});

it('switches language in the very reply', async () => {
  expect((await shop.customer('abroad').say('以后用英文回复我')).answer).toContain('English');
  expect((await shop.customer('abroad').say('你好')).answer).toMatch(/^H/);
});

it('merges mentions of an order, reads it afresh, and lets it fade', async () => {
  const first = shop.customer('mei');
  for (const text of ['M1001 到哪了', 'M1002 发货了吗', 'L1001 到哪了']) await first.say(text);
  shop.clock.advance(30 * DAY);
  const orders = async () => (await memoryOf('mei')).facts.filter((fact) => fact.kind === 'order');
  expect((await orders()).map(({ subject, strength }) => [subject, strength]).sort()).toEqual([
    ['M1001', 0.3],
    ['M1002', 0.3],
  ]);

  expect((await shop.customer('mei').say('上次那个耳机')).answer).toContain('SF000111');
  expect(await orders()).toMatchObject([{ subject: 'M1001', strength: 0.6 }, { subject: 'M1002' }]);
  expect((await shop.customer('lin').say('上次那个耳机')).answer).not.toContain('M1001');

  shop.clock.advance(90 * DAY);
  const { answer } = await shop.customer('mei').say('你记得我什么');
  expect(answer).toContain('M1001');
  expect(answer).not.toContain('M1002');
});

it('remembers nothing after a withdrawal, even from a turn that began before it', async () => {
  await shop.customer('lin').say('以后叫我小林');
  expect((await shop.api('PUT', '/api/users/lin/consent', { consent: false })).data.consent).toBe(false);
  await shop.customer('lin').say('L1001 发货了吗');
  const owner = { shop: shop.app.shops[0].id, user_id: 'lin' };
  await shop.app.store.write((tx) =>
    noteMentions(tx, owner, 'late', [{ kind: 'order', subject: 'L1001', importance: 1 }]),
  );
  await shop.api('DELETE', '/api/users/lin/memory');
  expect(await memoryOf('lin')).toMatchObject({ consent: false, items: [{ kind: 'consent' }], facts: [] });
});

it('keeps and shows nothing for a sender whom anyone could imitate', async () => {
  await shop.customer('known').say('以后叫我阿宁');
  const say = sendAs('known', 'public', 'group');
  for (const text of ['你记得我什么', '你好', '以后叫我骗子', '忘掉我的所有信息', '我要人工客服'])
    expect((await say(text)).answer).not.toContain('阿宁');
  expect(await memoryOf('known')).toMatchObject({ items: [{ value: '阿宁' }], facts: [] });
});

it("carries a visitor's memory, or their withdrawal, to the customer they link to", async () => {
  const merge = (from, to) => shop.app.store.write((tx) => mergeMemory(tx, shop.app.shops[0].id, from, to));
  await shop.customer('guest-1').say('以后叫我小周，回答短一点');
  await shop.customer('zhou').say('以后叫我周先生');
  await merge('guest-1', 'zhou');
  expect((await memoryOf('zhou')).items.map((item) => item.value).sort()).toEqual(['brief', '周先生']);
  await shop.customer('guest-2').say('关闭记忆');
  await merge('guest-2', 'zhou');
  expect(await memoryOf('zhou')).toMatchObject({ consent: false, items: [{ kind: 'consent' }] });
});

it('lets a token reach its own memory alone, and never a tier', async () => {
  const headers = await signedInAs('own');
  const status = async (method, path, body) => (await shop.request(method, `/api/users/${path}`, body, headers)).status;
  expect(await status('GET', 'own/memory')).toBe(200);
  expect(await status('GET', 'mei/memory')).toBe(403);
  expect(await status('DELETE', 'mei/memory')).toBe(403);
  expect(await status('PUT', 'mei/consent', { consent: false })).toBe(403);
  expect(await status('DELETE', 'mei')).toBe(403);
  expect(await status('PUT', 'own/tier', { tier: 'gold' })).toBe(403);
  expect(await status('DELETE', 'own')).toBe(200);
  expect((await shop.request('GET', '/api/users/own/memory')).status).toBe(401);
});

it("raises a ticket's priority for the shop's tier, and not for a claimed one", async () => {
  async function priorityOf(user) {
    const { ticket_id } = await shop.customer(user).say('我要人工客服');
    return (await shop.admin('GET', `/api/tickets/${ticket_id}`)).data.priority;
  }
  await shop.customer('claims').say('记住我是VIP');
  expect(await priorityOf('claims')).toBe('normal');
  await shop.api('PUT', '/api/users/gold/tier', { tier: 'gold' });
  expect(await priorityOf('gold')).toBe('high');
  await shop.api('PUT', '/api/users/gold/tier', { tier: null });
  expect(await priorityOf('gold')).toBe('normal');
  const late = await shop.api('PUT', '/api/users/gold/tier', { tier: 'gold', expires_at: '2001-01-01T00:00:00Z' });
  expect(late).toMatchObject({ status: 400, message: expect.stringContaining('expires_at') });
});

it('keeps the context flat over 500 turns, and starts afresh after a pause', { timeout: 60_000 }, async () => {
  const say = sendAs('mei', 'customer', 'long');
  const questions = Array.from({ length: 20 }, (_, i) => `M100${1 + (i % 2)} 到哪了`);
  const sizes = [];
  for (const turns of [20, 480]) {
    for (let turn = 20; turn < turns; turn += 20) await Promise.all(questions.map(say));
    // Messages sent at once are stored in any order, so those that are measured go one by one.
    for (const question of questions) await say(question);
    shop.clock.advance(26 * 60_000);
    await shop.app.jobs.drain();
    const { turns: window, summary } = await contextOf('long');
    expect(window).toHaveLength(6);
    expect(summary).toContain('M1001');
    sizes.push(window.map((turn) => turn.customer + turn.bot).join('').length + summary.length);
  }
  expect(sizes[1]).toBe(sizes[0]);

  shop.clock.advance(HOUR);
  await say('你好');
  expect(await contextOf('long')).toMatchObject({ turns: [{ customer: '你好' }], summary: undefined });
});

it('expires a backlog a slice at a time', async () => {
  const [running] = shop.app.shops;
  const { db } = running.store;
  const template = await db.selectFrom('turns').selectAll().executeTakeFirst();
  const old = Array.from({ length: 1200 }, (_, seq) => ({
    ...template,
    id: `old-${seq}`,
    thread_id: 'old',
    seq,
    created_at: seq,
  }));
  const left = [];
  const counter = {
    async expire(tx) {
      left.push((await tx.db.selectFrom('turns').select('id').where('thread_id', '=', 'old').execute()).length);
    },
  };
  await shop.app.jobs.drain();
  await running.store.write((tx) => tx.db.insertInto('turns').values(old).execute());
  await enforceRetention(running, [counter, ...shop.app.tableSets]);
  expect(left.slice(0, 3)).toEqual([700, 200, 0]);
});
