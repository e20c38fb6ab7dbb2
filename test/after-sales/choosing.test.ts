import { afterAll, beforeAll, expect, it } from 'vitest';
import { startShopWithBackend, towels } from './support.js';

const PRODUCTS = `sku,name,price,stock
NR01,手撕牛肉干 麻辣味,48,9
NR02,手撕牛肉干 五香味,46,9
JG01,每日坚果礼盒750g,139,9
CM01,丹东草莓3斤,88,9
`;
let world;
beforeAll(async () => {
  world = await startShopWithBackend({ files: { 'products.csv': PRODUCTS } });
});
afterAll(() => world.close());

const threeTowels = () => world.place('delivered', { items: [{ ...towels, amount: '60.00' }], amount: '60.00' });

it.each([
  [['毛巾破了', '退款', '两条'], '40'],
  [['毛巾破了', '退款', '都破了'], '60'],
  [['毛巾有一条破了', '退款'], '20'],
  [['毛巾破了，赔我15元'], '15'],
])('refunds only the faulty part of a row: %j', async (messages, amount) => {
  const { customer } = threeTowels();
  const replies = [];
  for (const message of messages) replies.push(await customer.say(message));
  expect(replies.map(({ interrupted }) => interrupted).indexOf(true)).toBe(messages.length - 1);
  expect(replies.at(-1).answer).toContain(`金额 ${amount} 元`);
});

it('answers a question from the only order, and asks before acting on goods that are not in it', async () => {
  const { id, customer, order } = world.place('paid');
  expect(await customer.say('我的牛肉干到哪了')).toMatchObject({
    outcome: 'answered',
    answer: expect.stringContaining(id),
  });
  const elsewhere = world.shop.customer(order.user_id);
  expect((await elsewhere.say('帮我把牛肉干退款')).answer).toContain('是这个订单吗');
  expect((await elsewhere.say('是的')).interrupted).toBe(true);
});

it('takes goods that are in no catalogue for those of an order', async () => {
  const { id, customer, order } = threeTowels();
  expect((await customer.say('毛巾能退吗')).answer).toContain(id);
  const kettleOrder = world.place('paid', { user_id: order.user_id });
  await customer.say(`${id} 到哪了`);
  expect((await customer.say('那电水壶呢')).answer).toContain(kettleOrder.id);
});

it.each([
  ['扫地机器人噪音太大', '不是真人'],
  ['商家欺诈怎么赔偿', '工单'],
  ['你们发货快不快', '没有查到订单'],
  ['有点失望', '资料里没有'],
])('"%s" does not get the reply for what it resembles', async (message, wrong) => {
  expect((await world.shop.customer('browser').say(message)).answer).not.toContain(wrong);
});

it.each([
  ['牛肉干多少钱', ['NR01', 'NR02']],
  ['五香牛肉干多少钱', ['NR02']],
  ['坚果多少钱', ['JG01']],
  ['草莓多少钱', ['CM01']],
])('knows a product without its flavour or packaging: %s', async (message, skus) => {
  const { sources } = await world.shop.customer('browser').say(message);
  expect(sources.map(({ chunk_id }) => chunk_id)).toEqual(skus.map((sku) => `product:${sku}`));
});
