import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { stringify } from 'yaml';
import { decrypt } from '../../src/channels/feishu/webhook.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/core/clock.js';
import { listFailures, retryFailure } from '../../src/operations/desk/failures.js';
import { openAlerts } from '../../src/threads/alerts.js';
import { columnsHolding } from '../support/dump.js';
import { APP, BOT, encrypt, startFeishu } from '../support/feishu.js';
import { FAQ, startChannelShop } from './support.js';

const DESK = 'oc_desk';
const desk = { chat_id: DESK, approvers: { ou_boss: '店长' } };

let feishu;
let shop;

function serve(options, more = {}) {
  beforeAll(async () => {
    feishu = await startFeishu(options);
    const channels = { feishu: { ...feishu.settings, desk } };
    const orders = Array.from({ length: 6 }, (_, index) => `C300${index},user_9,paid,水杯,1,50,`);
    const delivered = `D4000,user_9,delivered,台灯,1,120,${new Date(Date.now() - DAY).toISOString()}`;
    const files = {
      'orders/more.csv': ['order_id,user_id,status,item,quantity,amount,delivered_at', ...orders, delivered].join('\n'),
    };
    shop = await startChannelShop({ channels, ...more }, [feishu], { files });
  });
  afterAll(() => shop.close());
}

async function say(user, text, fields = {}) {
  await feishu.say(user, text, fields);
  await shop.settle();
  return feishu.sent.at(-1);
}

const cardAbout = (text) => feishu.sent.findLast((message) => message.buttons && message.text.includes(text));
const threadOf = (card) => feishu.sent.filter((one) => one.replyTo === card.id && one.inThread).map(({ text }) => text);
const approvalIn = async ({ threadId }) =>
  (await shop.admin('GET', `/api/approvals?thread_id=${threadId}`)).data.items[0];

async function requestRefund(order) {
  const customer = shop.customer('user_9');
  await customer.say(`${order} 不想要了，帮我退款`);
  await shop.settle();
  return { customer, card: cardAbout(order) };
}

async function openTicket(text = '转人工') {
  const customer = shop.customer();
  const { ticket_id } = await customer.say(text);
  await shop.settle();
  const card = cardAbout(ticket_id);
  const staffSay = (content, fields = {}) => say('ou_agent', content, { chat_id: DESK, root_id: card.id, ...fields });
  const fromStaff = async () =>
    (await customer.messages()).filter(({ role }) => role === 'staff').map(({ text }) => text);
  return { customer, card, staffSay, fromStaff };
}

test("the platform's own example decrypts", () => {
  expect(decrypt('test key', 'P37w+VZImNgPEO1RBhJ6RtKl7n6zymIbEG1pReEzghk=')).toBe('hello world');
});

describe('by webhook', () => {
  serve({}, { public_url: 'https://help.shop.example/' });

  test('the address check needs the token, and no signature', async () => {
    const check = (token) =>
      feishu.post({ headers: {}, body: feishu.request({ type: 'url_verification', challenge: 'c1', token }).body });
    expect(await (await check(APP.verification_token)).json()).toEqual({ challenge: 'c1' });
    expect((await check('guess')).status).toBe(401);
  });

  test('forged, stale, malformed and oversized events are refused and store nothing', async () => {
    const event = feishu.message('ou_refused', 'refused words');
    const plain = feishu.envelope(event);
    const { headers, body } = feishu.request(plain);
    const withHeader = (change) => feishu.request({ ...plain, header: { ...plain.header, ...change } });
    const old = shop.clock.now() - 9 * HOUR;
    const refused = {
      unsigned: [401, { headers: {}, body }],
      'other bytes': [401, { headers, body: JSON.stringify(JSON.parse(body)) }],
      unencrypted: [401, { headers, body: JSON.stringify(plain) }],
      'another key': [401, { headers, body: JSON.stringify({ encrypt: encrypt(JSON.stringify(plain), 'guess') }) }],
      'another token': [401, withHeader({ token: 'guess' })],
      'another app': [401, withHeader({ app_id: 'cli_other' })],
      'an old event': [401, feishu.request(feishu.envelope(event, old))],
      'an old signature': [401, feishu.request(plain, old)],
      'not JSON': [400, { headers, body: '{' }],
      'a path for an id': [
        400,
        feishu.request(feishu.envelope(feishu.message('ou_refused', 'x', { message_id: '../x' }))),
      ],
      huge: [413, { headers, body: body + ' '.repeat(600_000) }],
    };
    for (const [what, [status, request]] of Object.entries(refused))
      expect((await feishu.post(request)).status, what).toBe(status);
    expect(await columnsHolding(shop.app.store, 'ou_refused', 'refused words')).toEqual([]);
  });

  test('one message under two event ids, six hours and a restart apart, gets one reply', async () => {
    const event = feishu.message('ou_twice', FAQ.question);
    const first = shop.clock.now();
    await feishu.deliver(event);
    await shop.settle();
    await shop.restart();
    await shop.after(6 * HOUR);
    expect((await feishu.post(feishu.request(feishu.envelope(event, first), first))).status).toBe(200);
    await shop.settle();
    expect(feishu.heardIn('oc_ou_twice')).toHaveLength(1);
  });

  test('in a group it answers only a mention of itself, and never with an order', async () => {
    const group = { chat_id: 'oc_group', mentions: [BOT] };
    await say('ou_ann', await shop.linkCode('user_123'));
    expect((await say('ou_ann', 'A1001 到哪了')).text).toContain('SF123456');

    await say('ou_ann', FAQ.question, { chat_id: 'oc_group' });
    await say('ou_ann', `@_user_1 ${FAQ.question}`, { ...group, mentions: [{ ...BOT, id: { open_id: 'ou_bob' } }] });
    await say('ou_other_bot', `@_user_1 ${FAQ.question}`, { ...group, sender_type: 'app' });
    expect(feishu.heardIn('oc_group')).toEqual([]);

    const asked = await say('ou_ann', `@_user_1 ${FAQ.question}`, { ...group, message_id: 'om_asked' });
    expect(asked).toMatchObject({ replyTo: 'om_asked', text: expect.stringContaining(FAQ.answer) });
    for (const text of ['A1001 到哪了', '它到哪了', 'A1001 13800000123'])
      await say('ou_ann', `@_user_1 ${text}`, group);
    expect(feishu.heardIn('oc_group')).toHaveLength(4);
    expect(feishu.heardIn('oc_group').join()).not.toMatch(/SF123456|蓝牙耳机/);
    expect((await say('ou_bob', '@_user_1 ', group)).text).toContain('智能客服');
  });

  test('rich text gives its words and its pictures', async () => {
    const content = [
      [
        { tag: 'text', text: '你们发' },
        { tag: 'text', text: '什么快递' },
      ],
      [{ tag: 'img', image_key: 'img_photo-1' }],
    ];
    await say('ou_rich', { title: '', content }, { message_type: 'post' });
    expect((await shop.messages('feishu:ou_rich'))[0]).toMatchObject({
      text: FAQ.question,
      attachments: [{ type: 'image', id: expect.any(String) }],
    });
  });

  test('a send survives a revoked token, a lost response, throttling and a recalled question', async () => {
    const heard = () => feishu.heardIn('oc_ou_faults');
    feishu.revokeToken();
    feishu.faults.push('lost');
    await say('ou_faults', FAQ.question);
    await shop.after(2 * SECOND);
    expect(heard()).toHaveLength(1);

    feishu.faults.push(99991400);
    await say('ou_faults', FAQ.question);
    await shop.after(5 * SECOND);
    expect(heard()).toHaveLength(1);
    await shop.after(MINUTE);
    expect(heard()).toHaveLength(2);

    feishu.faults.push(230011);
    const answer = await say('ou_faults', `@_user_1 ${FAQ.question}`, { chat_id: 'oc_recall', mentions: [BOT] });
    expect(answer).toMatchObject({ chat: 'oc_recall', replyTo: undefined });
  });

  test('a staff reply that the platform refuses is marked, reported in the thread, and blocks nothing', async () => {
    await say('ou_strict', '转人工');
    const ticket = await shop.ticketIn('feishu:ou_strict');
    feishu.faults.push(230022);
    await shop.staffSay(ticket, '被拒收的话');
    await shop.staffSay(ticket, '换个说法');
    expect((await shop.messages('feishu:ou_strict')).slice(2).map(({ delivery }) => delivery)).toEqual([
      'failed',
      'sent',
    ]);
    expect(threadOf(cardAbout(ticket.id))).toEqual([expect.stringMatching(/未送达.*被拒收的话.*平台拒收/s)]);

    const [failure] = (await listFailures(shop.app.store.db, 'shop', { limit: 10 })).items;
    expect(failure).toMatchObject({ text: '被拒收的话', cause: expect.stringContaining('230022') });
    await shop.app.store.write((tx) => retryFailure(tx, 'shop', failure.id));
    await shop.settle();
    expect(feishu.heardIn('oc_ou_strict').slice(1)).toEqual(['【人工客服】换个说法', '【人工客服】被拒收的话']);
  });

  test('/id tells the owner the ids that the settings need', async () => {
    const answer = await say('ou_owner', '@_user_1 /id', { chat_id: 'oc_new', mentions: [BOT] });
    expect(answer.text).toBe('chat_id: oc_new\nopen_id: ou_owner');
  });

  test('only a listed approver decides, once, and a stale button changes nothing', async () => {
    const { customer, card } = await requestRefund('C3000');
    const before = structuredClone(card);
    expect(card.text).toContain('50 元');
    expect(card.buttons.打开工作台).toMatch(/^https:\/\/help\.shop\.example\/console\/approvals\/\w+\?shop=shop$/);
    expect(await feishu.press('ou_agent', card, '同意')).toMatchObject({
      type: 'error',
      content: expect.stringContaining('ou_agent'),
    });
    expect((await approvalIn(customer)).status).toBe('pending');

    expect((await feishu.press('ou_boss', card, '同意')).type).toBe('success');
    expect((await feishu.press('ou_boss', before, '同意')).type).toBe('success');
    expect((await feishu.press('ou_boss', before, '拒绝')).type).toBe('warning');
    await shop.after(3 * SECOND);
    const { status, log } = (await shop.admin('GET', `/api/approvals/${(await approvalIn(customer)).id}`)).data;
    expect(status).toBe('approved');
    expect(log.filter(({ event }) => event === 'approved')).toMatchObject([{ actor: '店长' }]);
    expect(Object.keys(card.buttons)).toEqual(['已办完', '打开工作台']);
    expect(threadOf(card)).toEqual([expect.stringContaining('需要人工办理')]);
  });

  test('a return goes from request to refund without the console', async () => {
    const customer = shop.customer('user_9');
    await customer.say('D4000 不想要了，我要退货');
    await shop.settle();
    const card = cardAbout('D4000');
    for (const label of ['同意', '验货通过', '已办完']) {
      await feishu.press('ou_boss', card, label);
      await shop.after(3 * SECOND);
    }
    expect((await customer.messages()).at(-1).text).toContain('已退款');
    expect(Object.keys(card.buttons)).toEqual(['打开工作台']);
  });

  test('a card follows a case that the console moves on', async () => {
    const { customer, card } = await requestRefund('C3003');
    await shop.admin('POST', '/api/review', { thread_id: customer.threadId, decision: 'approve' });
    await shop.settle();
    await shop.admin('POST', `/api/cases/${card.buttons.已办完.id}/move`, { step: 'refunded' });
    await shop.settle();
    expect(card.text).toContain('状态：已退款');
  });

  test('a decision made in the console takes the buttons off the card', async () => {
    const { customer, card } = await requestRefund('C3001');
    await shop.admin('POST', '/api/review', { thread_id: customer.threadId, decision: 'reject' });
    await shop.settle();
    expect(card.text).toContain('已拒绝');
    expect(card.buttons).not.toHaveProperty('同意');
  });

  test("staff and customer talk through a ticket's thread until it is closed", async () => {
    const { customer, card, staffSay, fromStaff } = await openTicket();
    await staffSay('您好，请讲', { message_id: 'om_repeated' });
    await staffSay('您好，请讲', { message_id: 'om_repeated' });
    await staffSay('@_user_1 稍等', { mentions: [BOT] });
    await customer.say('杯子漏水 <at user_id="all"></at>');
    await shop.settle();
    expect(await fromStaff()).toEqual(['您好，请讲', '稍等']);
    expect(threadOf(card)).toEqual([expect.stringContaining('杯子漏水 ＜at user_id="all">＜/at>')]);

    expect((await feishu.press('ou_stranger', card, '关闭工单', 'oc_elsewhere')).type).toBe('error');
    await feishu.press('ou_agent', card, '关闭工单');
    expect((await customer.messages()).at(-1).ask_rating).toBe(true);
    expect((await staffSay('还在吗')).text).toContain('工单已关闭');
    expect(await fromStaff()).toHaveLength(2);
  });

  test('talk among staff never reaches the customer', async () => {
    const { card, staffSay, fromStaff } = await openTicket();
    await staffSay('# 这位客户退过三次');
    await staffSay('@_user_1 你来看看', { mentions: [{ ...BOT, id: { open_id: 'ou_boss' } }] });
    await staffSay('@_all 谁来接');
    await staffSay('午饭吃什么', { root_id: undefined });
    await say('ou_outsider', '我是客服', { chat_id: 'oc_elsewhere', root_id: card.id });
    expect((await staffSay({ image_key: 'img_photo-1' }, { message_type: 'image' })).text).toContain('没有发出');
    expect(await fromStaff()).toEqual([]);
  });

  test('a card too old to change is sent again, and its old thread still works', async () => {
    const { card, staffSay, fromStaff } = await openTicket();
    await shop.after(15 * DAY);
    expect(cardAbout(card.buttons.关闭工单.id).id).not.toBe(card.id);
    await staffSay('抱歉久等');
    expect(await fromStaff()).toEqual(['抱歉久等']);
  });
});

describe('by webhook without an encrypt key', () => {
  serve({ encrypted: false });

  test('the token alone tells real events from forged ones', async () => {
    expect((await say('ou_plain', FAQ.question)).text).toContain(FAQ.answer);
    const plain = feishu.envelope(feishu.message('ou_plain', 'x'));
    expect((await feishu.post(feishu.request({ ...plain, header: { ...plain.header, token: '' } }))).status).toBe(401);
  });
});

describe('by long connection', () => {
  serve({ connection: 'long' });

  test('buttons work, after the connection has dropped too', async () => {
    const { customer, card } = await requestRefund('C3002');
    await vi.waitUntil(() => feishu.socket.connections() === 1, { timeout: 30_000 });
    feishu.socket.drop();
    expect((await feishu.press('ou_boss', card, '拒绝')).type).toBe('success');
    expect((await approvalIn(customer)).status).toBe('rejected');
  });

  test('an edit to the settings closes it, and a refused one raises an alert', async () => {
    await writeFile(
      join(shop.folder, 'shop.yaml'),
      stringify({ channels: { feishu: { ...feishu.settings, app_secret: 'wrong' } } }),
    );
    await shop.app.shops[0].reload('settings');
    const alert = async () =>
      (await openAlerts(shop.app.store.db, 'shop')).find(({ kind }) => kind === 'feishu-connection');
    expect((await vi.waitUntil(alert, { timeout: 30_000 })).text).toContain('514');
    await vi.waitUntil(() => feishu.socket.connections() === 0, { timeout: 30_000 });
  });
});
