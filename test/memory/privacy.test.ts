import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { linkCustomer } from '../../src/commerce/identity/links.js';
import { DAY, HOUR } from '../../src/core/clock.js';
import { columnsHolding } from '../support/dump.js';
import { demoFolder, startShop } from '../support/shop.js';

let shop;
beforeAll(async () => {
  shop = await startShop({ folders: [demoFolder()] });
});
afterAll(() => shop.close());

const holding = (...needles) => columnsHolding(shop.app.store, ...needles);
async function pass(time) {
  shop.clock.advance(time);
  await shop.app.jobs.drain();
}

it('stores a secret in no column of any table', async () => {
  const customer = shop.customer('careless');
  await customer.say('记住我的银行卡号 6222 0212 3456 7890 123');
  await customer.say('身份证 11010519491231002X 能开发票吗');
  await customer.say('我的密码是Tr0ub4dor，验证码 830571，我要人工客服');
  await customer.say('退到这张卡 ４１１１１１１１１１１１１１１１');
  await shop.app.jobs.drain();
  expect(await holding('能开发票吗')).toContain('messages.text');
  expect(await holding('3456 7890', '19491231', 'Tr0ub4dor', '830571', '１１１１', '4111111111')).toEqual([]);
});

it('drops a phone number and an address that no case needs', async () => {
  const customer = shop.customer('chatty');
  await customer.say('我的电话是13912345678，住在南京市玄武区梧桐路88号，你们发什么快递');
  await shop.app.jobs.drain();
  expect(await holding('13912345678', '梧桐路')).toEqual([]);
  expect((await customer.messages())[0].text).toBe('我的电话是[***5678]，住在[***]，你们发什么快递');
});

it('proves an order with a phone number, and then drops the number', async () => {
  const visit = { channel: 'web', threadId: 'proving', userId: 'visitor:proving', trust: 'visitor' };
  const { answer } = await shop.app.inbox.chat(shop.app.shops[0], {
    ...visit,
    text: 'A1001 到哪了，手机号 13800000123',
  });
  expect(answer).toContain('SF123456');
  expect(await holding('13800000123')).toEqual(['export_orders.data']);
});

it('gives a change of address its whole address, and keeps it out of the trace', async () => {
  const customer = shop.customer('user_123');
  await customer.say('A1002 我要改地址');
  await customer.say('张三 13511112222 苏州市姑苏区银杏路66号');
  expect(JSON.stringify((await shop.admin('GET', '/api/approvals')).data)).toContain('银杏路66号');
  // The flow that has just ended keeps its slots for one more message, which may correct them.
  await customer.say('谢谢');
  const kept = await holding('银杏路');
  expect(kept).not.toContain('turns.steps');
  expect(kept).not.toContain('threads.state');
});

it('keeps a contact for staff until the ticket is closed', async () => {
  const customer = shop.customer('waiting');
  const { ticket_id } = await customer.say('我要人工客服，电话 13787654321');
  await pass(DAY + HOUR);
  expect(await holding('13787654321')).toEqual(['messages.text', 'tickets.pack']);
  await shop.admin('POST', `/api/tickets/${ticket_id}/close`);
  await pass(DAY + HOUR);
  expect(await holding('13787654321')).toEqual([]);
});

it('erases a customer, under every linked id, from every table', async () => {
  const [{ id }] = shop.app.shops;
  const bystander = shop.customer('user_123');
  await bystander.say('记住我喜欢青色');
  await shop.app.store.write((tx) => linkCustomer(tx, id, 'visitor:erased-browser', 'user_456'));
  const visit = { channel: 'web', threadId: 'erased-visit', userId: 'visitor:erased-browser', trust: 'visitor' };
  await shop.app.inbox.chat(shop.app.shops[0], { ...visit, text: '记住我喜欢鹅黄色' });

  const customer = shop.customer('user_456', 'erased-thread');
  for (const text of ['以后叫我阿岚', '订单 B2001 到哪了', '你们能代养蝾螈吗', '谢谢']) await customer.say(text);
  const request = await customer.say('B2001 我要退货，鞋底硌脚不想要了');
  const review = await shop.admin('POST', '/api/review', { interrupt_id: request.interrupt_id, decision: 'approve' });
  expect(review.status).toBe(200);
  await customer.say('好的');
  const { ticket_id } = await customer.say('我要人工客服，电话 13655550000');
  await shop.admin('POST', `/api/tickets/${ticket_id}/reply`, { text: '阿岚您好' });
  await pass(HOUR);

  const traces = ['user_456', 'erased-', '阿岚', '鹅黄', '蝾螈', '硌脚', '13655550000'];
  const remaining = () => holding(...traces);
  expect(await remaining()).toEqual(
    expect.arrayContaining([
      'messages.text',
      'tickets.pack',
      'profile_items.value',
      'memory_facts.user_id',
      'summaries.user_id',
    ]),
  );

  const forgetQueries = vi.spyOn(shop.app.shops[0].encoder, 'forgetQueries');
  const erased = await shop.api('DELETE', '/api/users/user_456');
  expect(erased.data).toEqual({ user_ids: ['user_456', 'visitor:erased-browser'], threads: 2 });
  expect(await remaining()).toEqual([]);
  await vi.waitFor(() => expect(forgetQueries).toHaveBeenCalled());
  await pass(2 * DAY);
  expect(await remaining()).toEqual([]);
  expect(await holding(request.interrupt_id)).not.toEqual([]);
  expect((await bystander.say('你记得我什么')).answer).toContain('青色');
});

it('deletes each kind of record when its period ends, and spares an open ticket', async () => {
  const customer = shop.customer('user_123', 'ageing');
  await customer.say('记住我喜欢赭石色');
  const { trace_id } = await customer.say('订单 A1004 到哪了');
  await shop.customer('patient').say('我要人工客服，问问鸸鹋的事');
  const steps = async () =>
    (await shop.app.store.db.selectFrom('turns').select('steps').where('id', '=', trace_id).executeTakeFirst())?.steps;

  await pass(29 * DAY);
  expect(await steps()).toContain('understand');
  await pass(2 * DAY);
  expect(await steps()).toBeNull();
  expect(await customer.messages()).toHaveLength(4);
  await pass(150 * DAY);
  expect(await holding('ageing', '赭石')).toEqual(['profile_items.value']);
  expect((await shop.api('GET', '/api/users/user_123/memory')).data.facts).toEqual([]);
  await pass(185 * DAY);
  expect(await holding('赭石')).toEqual([]);
  expect(await holding('鸸鹋')).toContain('messages.text');
});
