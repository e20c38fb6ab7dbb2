import assert from 'node:assert/strict';
import { createHmac } from 'node:crypto';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { withScratchApp } from '../../src/app/scratch.js';
import { sendTestNotices } from '../../src/channels/notices/dispatch.js';
import { signForDingtalk, signForFeishu } from '../../src/channels/notices/group-bots.js';
import { HOUR, MINUTE, SECOND } from '../../src/core/clock.js';
import { setupSchema } from '../../src/shop/settings/schema.js';
import { openAlerts, raiseAlert } from '../../src/threads/alerts.js';
import { columnsHolding } from '../support/dump.js';
import { startPlatformServer } from '../support/platform-server.js';
import { startChannelShop } from './support.js';

const SECRET = 'bot-signing-secret';
const WEBHOOK_KEY = Buffer.from('a key of thirty-two bytes length');
const SMTP = { user: 'mailer', password: 'smtp-password' };
const TARGETS = ['feishu', 'wecom', 'dingtalk', 'email', 'webhook', 'pager'];

const hmac = (key, message) => createHmac('sha256', key).update(message).digest('base64');
const isRecent = (time) => Math.abs(Date.now() - time) < 5 * MINUTE;

let shop;
let smtp;
let heard;
/** Responses that a target gives, in turn, before it works again. */
let faults;
let webhookIds;

/** Each checks a request as its platform documents, and gives what people would read and its word for success. */
const RECEIVERS = {
  feishu({ json: { timestamp, sign, msg_type, content, ...unknown } }) {
    assert.ok(typeof timestamp === 'string' && isRecent(timestamp * SECOND));
    assert.deepEqual([sign, msg_type, unknown], [hmac(`${timestamp}\n${SECRET}`, ''), 'text', {}]);
    return [content.text, { code: 0 }];
  },
  wecom({ query, json: { msgtype, text, ...unknown } }) {
    assert.deepEqual([query.get('key'), msgtype, Object.keys(text), unknown], ['url-secret', 'text', ['content'], {}]);
    assert.ok(Buffer.byteLength(text.content) <= 2048);
    return [text.content, { errcode: 0 }];
  },
  dingtalk({ query, json: { msgtype, text, ...unknown } }) {
    const timestamp = query.get('timestamp');
    assert.ok(isRecent(timestamp) && query.get('access_token') === 'url-secret');
    assert.deepEqual([query.get('sign'), msgtype, unknown], [hmac(SECRET, `${timestamp}\n${SECRET}`), 'text', {}]);
    return [text.content, { errcode: 0 }];
  },
  webhook({ headers, raw, json }) {
    const { 'webhook-id': id, 'webhook-timestamp': timestamp } = headers;
    assert.ok(isRecent(timestamp * SECOND));
    assert.equal(headers['webhook-signature'], `v1,${hmac(WEBHOOK_KEY, `${id}.${timestamp}.${raw}`)}`);
    webhookIds.push(id);
    return [json, {}];
  },
};

function reset() {
  heard = Object.fromEntries(TARGETS.map((target) => [target, []]));
  faults = Object.fromEntries(TARGETS.map((target) => [target, []]));
  webhookIds = [];
}

beforeAll(async () => {
  reset();
  const server = await startPlatformServer((request) => {
    const target = request.path.slice(1);
    const [content, body] = RECEIVERS[target](request);
    if (faults[target].length > 0) return faults[target].shift();
    heard[target].push(content);
    return { body };
  });
  smtp = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    onAuth: ({ username, password }, _session, done) =>
      username === SMTP.user && password === SMTP.password ? done(null, { user: username }) : done(new Error('denied')),
    async onData(stream, { envelope }, done) {
      const mail = await PostalMime.parse(Buffer.concat(await stream.toArray()));
      if (faults.email.length > 0) return done(faults.email.shift());
      heard.email.push({ ...mail, recipients: envelope.rcptTo.map(({ address }) => address) });
      done();
    },
  });
  await new Promise((resolve) => smtp.listen(0, '127.0.0.1', resolve));
  const notices = [
    { type: 'feishu', url: `${server.url}/feishu`, secret: SECRET },
    { type: 'wecom', url: `${server.url}/wecom?key=url-secret` },
    { type: 'dingtalk', url: `${server.url}/dingtalk?access_token=url-secret`, secret: SECRET },
    {
      type: 'email',
      host: '127.0.0.1',
      port: smtp.server.address().port,
      ...SMTP,
      from: 'bot@shop.example',
      to: ['staff@shop.example'],
    },
    { type: 'webhook', url: `${server.url}/webhook`, secret: `whsec_${WEBHOOK_KEY.toString('base64')}` },
  ];
  const pager = () => ({ events: ['ticket.opened'], notify: async (notice) => void heard.pager.push(notice) });
  shop = await startChannelShop({ notices, public_url: 'https://help.shop.example' }, [server], {
    notifiers: { pager },
  });
});
afterAll(async () => {
  await shop.close();
  await new Promise((resolve) => smtp.close(resolve));
});
beforeEach(async () => {
  for (const { id } of (await shop.admin('GET', '/api/tickets?status=open')).data.items)
    await shop.admin('POST', `/api/tickets/${id}/close`);
  await shop.settle();
  reset();
});

const counts = () => TARGETS.map((target) => heard[target].length);
const chatTexts = () => [heard.feishu[0], heard.wecom[0], heard.dingtalk[0]];

async function openTicket(text = '转人工') {
  const customer = shop.customer();
  const { ticket_id } = await customer.say(text);
  await shop.settle();
  return { customer, id: ticket_id };
}

test('the signatures are those that the platforms document', () => {
  expect(signForFeishu('demo', 1599360473)).toBe('l1N0gAcBjdwBvGm1xMjOF0XSyaLRpR7tuO5dHfhAYc8=');
  expect(signForDingtalk('demo', 1599360473000)).toBe('eblRZvilBzXa6Ce18IeBM4pMy1rYNWKicaCg6VMwQe0=');
});

test('every target hears of a ticket, with its reason, the words and a link', async () => {
  const { id, customer } = await openTicket('我要投诉你们');
  expect(counts()).toEqual([1, 1, 1, 1, 1, 1]);
  const link = `https://help.shop.example/console/tickets/${id}?shop=shop`;
  for (const text of [...chatTexts(), heard.email[0].subject + heard.email[0].text])
    for (const part of [id, '加急', '我要投诉你们', link]) expect(text).toContain(part);
  expect(heard.webhook[0]).toMatchObject({
    type: 'ticket.opened',
    timestamp: expect.stringMatching(/^\d{4}-.*Z$/),
    data: { shop: 'shop', link, ticket: { id, thread_id: customer.threadId, reason: 'complaint', priority: 'high' } },
  });
});

test("a customer's text stays text, and their contacts stay out of chat groups and mail", async () => {
  const markup = '<at user_id="all">x</at> <@boss> @all [退款](https://evil.example) <b>';
  await openTicket(`我要投诉 13912345678 ${markup}\r\nBcc: evil@evil.example\n原因：假的`);
  for (const text of chatTexts()) {
    expect(text).toContain('evil.example');
    expect(text).not.toMatch(/<at|<@|@all|\]\(|13912345678|^原因：假的/m);
  }
  expect(heard.email[0]).toMatchObject({ recipients: ['staff@shop.example'], text: expect.stringContaining(markup) });
  expect(heard.email[0].html).toBeUndefined();
  expect(heard.email[0].text).not.toContain('13912345678');
});

test('a long story is cut to what a group bot takes, and keeps its link', async () => {
  const customer = shop.customer();
  for (let count = 0; count < 4; count++) await customer.say(`谢谢${'😀'.repeat(400)}`);
  await customer.say('转人工');
  await shop.settle();
  expect(Buffer.byteLength(heard.email[0].text)).toBeGreaterThan(2048);
  expect(heard.wecom[0]).toMatch(/\?shop=shop$/);
});

test('the webhook hears everything in order, and people only what calls for action', async () => {
  const { id, customer } = await openTicket();
  await shop.after(11 * MINUTE);
  await customer.say('怎么还没人');
  await shop.admin('POST', `/api/tickets/${id}/close`);
  await shop.settle();
  expect(heard.webhook.map(({ type }) => type)).toEqual([
    'ticket.opened',
    'ticket.overdue',
    'ticket.message',
    'ticket.closed',
  ]);
  expect(heard.webhook[2].data.message).toMatchObject({ role: 'customer', text: '怎么还没人' });
  expect(new Set(webhookIds).size).toBe(4);
  expect(counts()).toEqual([2, 2, 2, 2, 4, 1]);
});

test('approvals and alerts are announced too', async () => {
  const { interrupt_id } = await shop.customer().say('A1002 不想要了，帮我退款');
  await shop.settle();
  expect(heard.wecom[0]).toMatch(/退款申请 AS-\d+ 待审批.*A1002.*89 元/s);
  expect(heard.webhook[0].data.case).toMatchObject({ approval_id: interrupt_id, approval: 'pending', amount: '89.00' });
  await shop.admin('POST', '/api/review', { interrupt_id, decision: 'reject' });
  await shop.app.store.write((tx) => raiseAlert(tx, 'shop', 'example', '模型不可用'));
  await shop.settle();
  expect(heard.wecom.slice(1)).toEqual([expect.stringContaining('模型不可用')]);
});

test('a target that fails is retried alone, under the same id and when it asks to be', async () => {
  faults.webhook.push(
    { status: 429, headers: { 'retry-after': '120' } },
    { status: 302, headers: { location: '/wecom' } },
  );
  faults.dingtalk.push({ body: { errcode: 310000, errmsg: 'sign not match' } });
  faults.email.push(Object.assign(new Error('try later'), { responseCode: 451 }));
  await openTicket();
  await shop.after(MINUTE);
  expect(counts()).toEqual([1, 1, 1, 1, 0, 1]);
  expect(webhookIds).toHaveLength(1);
  await shop.after(2 * MINUTE);
  await shop.after(MINUTE);
  expect(counts()).toEqual([1, 1, 1, 1, 1, 1]);
  expect(webhookIds).toEqual(Array(3).fill(webhookIds[0]));
});

test('the other targets are told of one that is gone, and no secret is stored', async () => {
  faults.webhook.push({ status: 410, body: { msg: 'url-secret' } }, { status: 410 });
  await openTicket();
  expect(heard.wecom[1]).toMatch(/通知无法发到 webhook.*410/);
  expect(await columnsHolding(shop.app.store, 'url-secret', SECRET, SMTP.password)).toEqual([]);
  await openTicket();
  expect((await openAlerts(shop.app.store.db, 'shop')).map(({ kind }) => kind)).not.toContain('notices');
});

test('a notice that is still waiting says nothing of a customer who has been erased', async () => {
  faults.webhook.push({ status: 503, headers: { 'retry-after': '60' } });
  await shop.customer('leaver').say('转人工');
  await shop.settle();
  await shop.admin('DELETE', '/api/users/leaver');
  await shop.after(HOUR);
  expect(heard.webhook.filter(({ type }) => type !== 'alert.raised')).toEqual([]);
});

test('a test notice reports on each target', async () => {
  faults.feishu.push({ body: { code: 19021, msg: 'sign match fail' } });
  expect((await shop.admin('POST', '/api/notices/test')).data.items).toEqual(
    TARGETS.map((target) => ({ target, error: target === 'feishu' ? 'feishu answered 19021 sign match fail' : null })),
  );
  expect(counts()).toEqual([0, 1, 1, 1, 1, 1]);
  expect((await shop.admin('GET', '/api/channels')).data).toEqual({ channels: [], notice_targets: TARGETS });
});

test('a trial run contacts nobody until a test notice is asked for', async () => {
  await withScratchApp(shop.folder, { env: { XIAOER_EMBEDDING: 'off' } }, async (app) => {
    const [trial] = app.shops;
    const reply = await app.inbox.chat(trial, {
      channel: 'api',
      threadId: 't',
      userId: 'u',
      text: '转人工',
      trust: 'customer',
    });
    await app.jobs.drain();
    expect(reply.ticket_id).toBeTruthy();
    expect(counts()).toEqual([0, 0, 0, 0, 0, 0]);
    expect(await app.store.db.selectFrom('jobs').select('id').where('kind', 'like', '%notice').execute()).toEqual([]);
    await sendTestNotices(app.channels, trial);
    expect(counts()).toEqual([1, 1, 1, 1, 1, 0]);
  });
});

test.each([
  [{ notices: [{ type: 'webhook', url: 'https://shop.example', secret: 'short' }] }, 'openssl rand'],
  [{ notices: [{ type: 'wecom', url: 'file:///etc/hosts' }] }, 'http or https'],
  [{ channels: { feishu: { app_id: 'cli_0123456789abcdef', app_secret: 's' } } }, 'a webhook needs it'],
  [{ channels: { wechat: { app_id: 'wx1', token: 't', aes_key: 'short' } } }, 'EncodingAESKey'],
])('a faulty setting names its cause: %j', (setup, cause) => {
  expect(setupSchema.safeParse(setup).error.message).toContain(cause);
});
