import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { stringify } from 'yaml';
import { createApp } from '../../src/app/app.js';
import { openEnvelope, verify } from '../../src/channels/wechat/envelope.js';
import { HOUR, MINUTE } from '../../src/core/clock.js';
import { createServer } from '../../src/http/server.js';
import { openAlerts } from '../../src/threads/alerts.js';
import { ANSWER, QUESTION } from '../models/support.js';
import { columnsHolding } from '../support/dump.js';
import { ACCOUNT, encrypt, sign, startWechat, toXml } from '../support/wechat.js';
import { FAQ, startChannelShop, startSlowModel } from './support.js';

const SENTENCE = `${'保养时请轻拿轻放'.repeat(3)}，勿摔👨‍👩‍👧。`;
const LONG = Array.from({ length: 30 }, (_, index) => `第${index + 1}条${SENTENCE}`).join('');
const FORMATTED = `**尺寸**如下：\n\n| 型号 | 尺寸 |\n|---|---|\n| 大号 | 30*40*50 |\n\n详见[尺码表](https://shop.example/a_b_c?x=1&y=2)。`;
const files = {
  'knowledge/more.csv': `问题,答案\n皮具怎么保养,${LONG}\n收纳箱多大,"${FORMATTED}"\n暗号是什么,a]]>b<c\n`,
};

let wechat;
let shop;
let model;
let users = 0;

function serve(options, settings = {}) {
  beforeAll(async () => {
    wechat = await startWechat(options);
    model = await startSlowModel(ANSWER);
    const channels = { wechat: { ...wechat.settings, ...settings } };
    shop = await startChannelShop({ channels }, [wechat], { files, env: model.env });
  });
  afterAll(async () => {
    await shop.close();
    await model.close();
  });
}

/** Someone who has been welcomed already. */
async function follower() {
  const user = `o_user-${++users}`;
  await wechat.deliver(wechat.message(user, { MsgType: 'event', Event: 'subscribe' }));
  wechat.delivered.length = 0;
  return user;
}

async function withStaff() {
  const user = await follower();
  await wechat.say(user, '转人工');
  await shop.settle();
  wechat.delivered.length = 0;
  return { user, ticket: await shop.ticketIn(`wechat:${user}`) };
}

const deliveries = async (user) => (await shop.messages(`wechat:${user}`)).flatMap(({ delivery }) => delivery ?? []);

/** Edits the running shop, so that a callback gives up on a held model at once. */
async function replyWithin(milliseconds) {
  const channels = { wechat: { ...shop.app.shops[0].setup.channels.wechat, reply_within_ms: milliseconds } };
  await writeFile(join(shop.folder, 'shop.yaml'), stringify({ name: '青禾', channels }));
  await shop.app.shops[0].reload('settings');
  // Ends the life of the model's cached answer.
  shop.clock.advance(HOUR);
}

test("the platform's own examples verify and decrypt", () => {
  const handshake = {
    signature: 'f464b24fc39322e44b38aa78f5edd27bd1441696',
    timestamp: '1714036504',
    nonce: '1514711492',
  };
  expect(() => verify('AAAAA', new URLSearchParams(handshake), 1714036504_000)).not.toThrow();
  expect(() => verify('AAAAB', new URLSearchParams(handshake), 1714036504_000)).toThrow('signature');

  const account = { token: 'AAAAA', aes_key: 'A'.repeat(43), app_id: 'wxba5fad812f8e6fb9' };
  const Encrypt = 'ELGduP2YcVatjqIS+eZbp80MNLoAUWvzzyJxgGzxZO/5sAvd070Bs6qrLARC9nVHm48Y4hyRbtzve1L32tmxSQ==';
  const query = new URLSearchParams({
    msg_signature: '1b9339964ed2e271e7c7b6ff2b0ef902fc94dea1',
    timestamp: '1713424427',
    nonce: '415670741',
  });
  const open = (settings) => () =>
    openEnvelope(settings, { query, body: Buffer.from(toXml({ Encrypt })) }, 1713424427_000);
  // The example holds JSON, so it gets past the signature and the cipher and no further.
  expect(open(account)).toThrow('well-formed XML');
  expect(open({ ...account, app_id: 'wx0' })).toThrow('not for this');
});

describe('a verified account in safe mode', () => {
  serve({}, { menu: { EXPRESS: FAQ.question } });

  test('the handshake echoes only to the holder of the token', async () => {
    const { query } = wechat.request(wechat.text('o_nobody', ''));
    const get = (more) =>
      fetch(`${shop.url}/channels/shop/wechat?${new URLSearchParams({ ...query, echostr: '<b>42', ...more })}`);
    const echoed = await get({});
    expect([await echoed.text(), echoed.headers.get('content-type')]).toEqual(['<b>42', 'text/plain; charset=utf-8']);
    expect((await get({ signature: sign('guess', query.timestamp, query.nonce) })).status).toBe(401);
  });

  test('a follower is welcomed once, a menu key asks its question, and other events are acknowledged', async () => {
    const follow = wechat.message('o_new', { MsgType: 'event', Event: 'subscribe' });
    expect(await wechat.deliver(follow)).toContain('智能客服');
    expect(await wechat.deliver(follow)).toBeUndefined();
    const event = (Event, EventKey) => wechat.deliver(wechat.message('o_new', { MsgType: 'event', Event, EventKey }));
    expect(await event('CLICK', 'EXPRESS')).toBe(FAQ.answer);
    expect(await event('CLICK', '转人工')).toMatch(/T-\d+/);
    for (const name of ['VIEW', 'LOCATION', 'SCAN', 'unsubscribe']) expect(await event(name, 'x')).toBeUndefined();
    expect(await shop.messages('wechat:o_new')).toHaveLength(4);
  });

  test('forged, stale, malformed and oversized callbacks are refused and store nothing', async () => {
    const message = wechat.text('o_refused', 'refused words');
    const { query, body } = wechat.request(message);
    const signed = (xml, account = ACCOUNT) => {
      const Encrypt = encrypt(xml, account);
      return {
        query: { ...query, msg_signature: sign(ACCOUNT.token, query.timestamp, query.nonce, Encrypt) },
        body: toXml({ Encrypt }),
      };
    };
    const { msg_signature: _, ...plainQuery } = query;
    const refused = {
      'a plain body': [401, { query: plainQuery, body: toXml(message) }],
      'another body': [401, { query, body: wechat.request(message).body }],
      'another account': [401, signed(toXml(message), { ...ACCOUNT, app_id: 'wxother' })],
      'another key': [401, signed(toXml(message), { ...ACCOUNT, aes_key: 'B'.repeat(43) })],
      old: [401, wechat.request(message, shop.clock.now() - 6 * MINUTE)],
      early: [401, wechat.request(message, shop.clock.now() + 6 * MINUTE)],
      entities: [400, { query, body: `<!DOCTYPE xml [<!ENTITY a "b">]>${body}` }],
      'not XML': [400, { query, body: '<xml><a>' }],
      'no sender': [400, signed(toXml({ ...message, FromUserName: '' }))],
      large: [413, { query, body: body + ' '.repeat(70_000) }],
      huge: [413, { query, body: body + ' '.repeat(600_000) }],
    };
    for (const [what, [status, request]] of Object.entries(refused))
      expect((await wechat.post(request)).status, what).toBe(status);
    expect(await columnsHolding(shop.app.store, 'o_refused', 'refused words')).toEqual([]);
  });

  test('in compatible mode the unsigned plain fields are ignored', async () => {
    const user = await follower();
    const { query, body } = wechat.request(wechat.text(user, FAQ.question));
    await wechat.post({
      query,
      body: body.replace('<xml>', toXml({ FromUserName: 'o_victim', Content: 'x' }).slice(0, -6)),
    });
    expect((await shop.messages(`wechat:${user}`))[0].text).toBe(FAQ.question);
    expect(await columnsHolding(shop.app.store, 'o_victim')).toEqual([]);
  });

  test('text that looks like XML stays text, both ways', async () => {
    const user = await follower();
    const typed = '007 &amp; <!DOCTYPE x> ]]></Content><FromUserName>o_victim</FromUserName>';
    expect(await wechat.say(user, '暗号是什么')).toBe('a]]>b＜c');
    await wechat.say(user, typed);
    expect((await shop.messages(`wechat:${user}`))[2].text).toBe(typed);
  });

  test('bold, a table, a link and 30*40*50 become readable text with the link and the size intact', async () => {
    expect(await wechat.say(await follower(), '收纳箱多大')).toBe(
      '尺寸如下：\n\n型号 / 尺寸\n大号 / 30*40*50\n\n详见尺码表 https://shop.example/a_b_c?x=1&y=2 。',
    );
  });

  test('a long answer is split at sentence ends; when part two is refused, the rest waits for the next message', async () => {
    const user = await follower();
    expect([...LONG].length).toBeGreaterThan(900);
    wechat.faults.push(45047);
    await wechat.say(user, '皮具怎么保养');
    await shop.settle();
    expect(wechat.heardBy(user)).toHaveLength(1);
    expect(await deliveries(user)).toEqual(['held']);

    await wechat.say(user, FAQ.question);
    await shop.settle();
    expect(wechat.heardBy(user).join('')).toBe(`${LONG}\n\n${FAQ.answer}`);
    for (const part of wechat.heardBy(user)) expect(part).toMatch(/。$/);
    expect(await deliveries(user)).toEqual(['sent', 'sent']);
  });

  test('a token revoked under ten sends is refreshed once, and each send is retried once', async () => {
    const customers = [];
    for (let count = 0; count < 10; count++) customers.push(await withStaff());
    await shop.staffSay(customers[0].ticket, '先取一个令牌');
    wechat.calls.length = 0;
    wechat.delivered.length = 0;
    await shop.app.jobs.stop();
    for (const { ticket } of customers) await shop.admin('POST', `/api/tickets/${ticket.id}/reply`, { text: '在的' });
    wechat.revokeToken();
    await shop.app.jobs.start();
    await shop.settle();
    expect(wechat.delivered.map(({ to }) => to).sort()).toEqual(customers.map(({ user }) => user).sort());
    expect(wechat.calls.filter((call) => call === 'stable_token')).toHaveLength(1);
    expect(wechat.calls.filter((call) => call === 'send').length).toBeLessThanOrEqual(20);
    expect(wechat.calls.filter((call) => call === 'send').length).toBeGreaterThan(10);
  });

  test('the token and the allowance outlive the process, and what is over the allowance is held', async () => {
    const { user, ticket } = await withStaff();
    for (const text of ['一', '二', '三']) await shop.staffSay(ticket, text);
    await shop.restart();
    wechat.calls.length = 0;
    for (const text of ['四', '五', '六', '七']) await shop.staffSay(ticket, text);
    expect(wechat.calls).toEqual(['send', 'send']);
    expect((await deliveries(user)).slice(-3)).toEqual(['sent', 'held', 'held']);
    expect(await wechat.say(user, '还在吗')).toBe('【人工客服】六\n\n【人工客服】七');
  });

  test('a result after 48 hours is held, and goes out when the customer next writes', async () => {
    const user = await follower();
    await wechat.say(user, await shop.linkCode('user_123'));
    await wechat.say(user, 'A1002 不想要了，帮我退款');
    await shop.after(49 * HOUR);
    await shop.admin('POST', '/api/review', { thread_id: `wechat:${user}`, decision: 'reject', message: '已经发货' });
    await shop.settle();
    expect((await deliveries(user)).at(-1)).toBe('held');
    expect(await wechat.say(user, FAQ.question)).toMatch(/已经发货.*默认发顺丰/s);
  });

  test('a lasting fault raises an alert without secrets, holds the message, and clears', async () => {
    const { user, ticket } = await withStaff();
    wechat.faults.push(...Array(12).fill(40164));
    await shop.staffSay(ticket, '迟到的回复');
    for (let retry = 0; retry < 11; retry++) await shop.after(HOUR);
    const alerts = async () => (await openAlerts(shop.app.store.db, 'shop')).filter(({ kind }) => kind === 'channel');
    expect((await alerts())[0].text).toContain('40164');
    expect((await deliveries(user)).at(-1)).toBe('held');
    expect(await columnsHolding(shop.app.store, 'wechat-access-', ACCOUNT.app_secret)).toEqual([
      'channel_values.value',
    ]);
    expect(await wechat.say(user, '在吗')).toContain('迟到的回复');
    await shop.staffSay(ticket, '好了');
    expect(await alerts()).toEqual([]);
  });

  test('a callback takes nothing that a push is already carrying', async () => {
    const { user, ticket } = await withStaff();
    let finishPush;
    wechat.beforeSend = () =>
      new Promise((resolve) => {
        finishPush = resolve;
      });
    await shop.admin('POST', `/api/tickets/${ticket.id}/reply`, { text: '只说一遍' });
    await vi.waitUntil(() => finishPush, { timeout: 30_000 });
    wechat.beforeSend = undefined;
    await replyWithin(100);
    expect(await wechat.say(user, '在吗')).toBeUndefined();
    finishPush();
    await shop.settle();
    expect(wechat.heardBy(user)).toEqual(['【人工客服】只说一遍']);
  });

  test('a push that got no answer is repeated as a push, never as a passive reply', async () => {
    const { user, ticket } = await withStaff();
    wechat.faults.push('lost');
    await shop.staffSay(ticket, '也许到了');
    expect(await wechat.say(user, '在吗')).toBeUndefined();
    await shop.after(MINUTE);
    expect(wechat.delivered.map(({ by }) => by)).toEqual(['push', 'push']);
    await replyWithin(4000);
    await shop.admin('POST', `/api/tickets/${ticket.id}/close`);
    await shop.settle();
    expect(await wechat.say(user, FAQ.question)).toBe(FAQ.answer);
  });

  test('a slow answer is pushed, and the retries of its message start no turn and repeat no answer', async () => {
    const user = await follower();
    await replyWithin(100);
    model.requests.length = 0;
    const release = model.hold();
    const message = wechat.text(user, QUESTION);
    expect(await wechat.deliver(message)).toBeUndefined();
    expect(await wechat.deliver(message)).toBeUndefined();
    release();
    await shop.settle();
    expect(await wechat.deliver(message)).toBeUndefined();
    await shop.settle();
    expect(wechat.delivered).toEqual([{ to: user, text: ANSWER, by: 'push' }]);
    expect(model.requests.filter(({ job }) => job === 'answer')).toHaveLength(1);
  });

  test('whatever the order of messages, retries, staff replies and faults on two replicas, each text arrives once', async () => {
    await replyWithin(4000);
    const replica = await createApp(shop.options);
    const server = await createServer(replica);
    onTestFinished(() => server.close().then(replica.close));
    const urls = [shop.url, await server.listen({ port: 0, host: '127.0.0.1' })];
    const steps = fc.array(fc.constantFrom('write', 'retry', 'staff', 'staff', 'busy', 'spent', 'pause'), {
      minLength: 8,
      maxLength: 16,
    });
    const run = async (plan) => {
      const { user, ticket } = await withStaff();
      const written = [];
      const callbacks = [];
      let message = wechat.text(user, '在吗');
      for (const step of plan) {
        if (step === 'write') message = wechat.text(user, '在吗');
        if (step === 'write' || step === 'retry')
          callbacks.push(wechat.deliver(message, { url: urls[callbacks.length % 2] }));
        if (step === 'busy' || step === 'spent') wechat.faults.push(step === 'busy' ? -1 : 45047);
        if (step === 'pause') await shop.after(10_000);
        if (step !== 'staff') continue;
        written.push(`#${written.length}`);
        await shop.admin('POST', `/api/tickets/${ticket.id}/reply`, { text: written.at(-1) });
      }
      await Promise.all(callbacks);
      wechat.faults.length = 0;
      await wechat.say(user, '在吗');
      await vi.waitUntil(
        async () => {
          await shop.after(10_000);
          return (await deliveries(user)).every((delivery) => delivery === 'sent');
        },
        { timeout: 30_000 },
      );
      // A callback's response and the push after it travel separately, so only each way has an order.
      const by = (way) =>
        wechat.delivered
          .filter((one) => one.to === user && way.test(one.by))
          .flatMap(({ text }) => text.match(/#\d+/g) ?? []);
      expect(by(/./).sort()).toEqual(written.toSorted());
      expect(by(/push/)).toEqual(written.filter((text) => by(/push/).includes(text)));
    };
    await fc.assert(fc.asyncProperty(steps, run), { seed: 6, numRuns: 8, endOnFailure: true });
  });
});

describe('an unverified account', () => {
  serve({ verified: false });

  test('learns that it cannot push, and keeps the rest of an answer for "继续"', async () => {
    const first = await follower();
    await wechat.say(first, '皮具怎么保养');
    await shop.settle();
    expect(await deliveries(first)).toEqual(['held']);

    wechat.calls.length = 0;
    const user = await follower();
    const [start, hint] = (await wechat.say(user, '皮具怎么保养')).split('\n\n');
    await shop.settle();
    expect(hint).toContain('继续');
    expect(start + (await wechat.say(user, '继续'))).toBe(LONG);
    expect(await shop.messages(`wechat:${user}`)).toHaveLength(2);
    expect(wechat.calls).toEqual([]);
  });

  test('lets WeChat hang up on a slow answer, and gives it to the retry', async () => {
    const user = await follower();
    const release = model.hold();
    const message = wechat.text(user, QUESTION);
    const wechatWaits = new AbortController();
    const first = wechat.deliver(message, { signal: wechatWaits.signal });
    await vi.waitUntil(() => model.requests.some(({ job }) => job === 'answer'), { timeout: 30_000 });
    wechatWaits.abort();
    await expect(first).rejects.toThrow('aborted');
    const retry = wechat.deliver(message);
    await vi.waitUntil(async () => (await shop.payloads(`wechat:${user}`))[0].arrivals === 2, { timeout: 30_000 });
    release();
    expect(await retry).toBe(ANSWER);
  });

  test('says on the last retry that the answer is coming, and gives it to the next message', async () => {
    const user = await follower();
    await replyWithin(100);
    const release = model.hold();
    const message = wechat.text(user, QUESTION);
    const replies = [await wechat.deliver(message), await wechat.deliver(message), await wechat.deliver(message)];
    expect(replies).toEqual([undefined, undefined, expect.stringContaining('正在为您查询')]);
    expect(await wechat.say(user, '继续')).toContain('正在为您查询');
    release();
    await shop.after(MINUTE);
    expect(await wechat.say(user, '继续')).toBe(ANSWER);
  });
});

describe('plain mode', () => {
  serve({ safe: false }, { app_secret: undefined });

  test('answers questions, but gives no access to orders even to a linked customer', async () => {
    const user = await follower();
    expect(await wechat.say(user, FAQ.question)).toBe(FAQ.answer);
    const link = { shop: 'shop', visitor_id: `wechat:${user}`, customer_id: 'user_123', created_at: 0 };
    await shop.app.store.write((tx) => tx.db.insertInto('customer_links').values(link).execute());
    for (const text of ['A1001 到哪了', '订单 A1001，手机号 13800000123'])
      expect(await wechat.say(user, text)).not.toContain('SF123456');
    expect(wechat.heardBy(user)[1]).toContain('隐私');
    expect(wechat.calls).toEqual([]);
  });

  test('refuses a wrong signature, and names the missing key when the account is in safe mode', async () => {
    const { query, body } = wechat.request(wechat.text('o_x', 'x'));
    expect((await wechat.post({ query: { ...query, nonce: '1' }, body })).status).toBe(401);
    const response = await wechat.post({ query, body: toXml({ Encrypt: encrypt(body) }) });
    expect((await response.json()).message).toContain('aes_key');
  });
});
