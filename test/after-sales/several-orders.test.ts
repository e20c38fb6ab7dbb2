import { afterAll, beforeAll, expect, it } from 'vitest';
import { maskContacts } from '../../src/text/contacts.js';
import { startShopWithBackend } from './support.js';

const DELIVERY = `# 配送

## 驿站存放

包裹在驿站能存放三天，超过三天会被退回。

## 未发货的退款

还没发货的订单可以随时退款。
`;

let world;
beforeAll(async () => {
  world = await startShopWithBackend({
    files: { 'products.csv': 'name,price\n奶油,45\n厨师机,1299\n', 'knowledge/配送.md': DELIVERY },
  });
});
afterAll(() => world.close());

const item = (name) => ({ name, quantity: 1, amount: '120.00' });

/** A customer with one unshipped order of each of `goods`. */
function buyerOf(...goods) {
  const first = world.place('paid', { items: [item(goods[0])] });
  const others = goods
    .slice(1)
    .map((name) => world.place('paid', { user_id: first.order.user_id, items: [item(name)] }));
  return { customer: first.customer, ids: [first, ...others].map(({ id }) => id) };
}

async function talk(customer, messages) {
  let reply;
  for (const message of messages) reply = await customer.say(message);
  return reply;
}

async function ordersAwaitingApproval({ threadId }) {
  const { items } = (await world.shop.admin('GET', '/api/approvals?limit=200')).data;
  return items.flatMap((one) => (one.thread_id === threadId ? one.order_id : [])).sort();
}

it.each(['都要', '两个都', '全部', '1和2', 'both', 'both of them please', 'the hose and the gloves'])(
  '"%s" shows both orders of a list',
  async (answer) => {
    const { customer, ids } = buyerOf('Hose', 'Gloves');
    const { cards } = await talk(customer, ['我的快递到哪了', answer]);
    expect(cards.map(({ id }) => id).sort()).toEqual(ids);
  },
);

it.each([[['我要退款', '都要']], [['I want to cancel my order', 'both']], [['能退款吗', '两个都', '好的']]])(
  '%j makes a request for each order',
  async (messages) => {
    const { customer, ids } = buyerOf('Hose', 'Gloves');
    await talk(customer, messages);
    expect(await ordersAwaitingApproval(customer)).toEqual(ids);
  },
);

it.each(['两个订单都到哪了', 'where are all my orders', '我的奶油到哪了，厨师机呢', '我的奶油和厨师机到哪了'])(
  '"%s" shows both orders at once',
  async (question) => {
    const { customer, ids } = buyerOf('奶油', '厨师机');
    expect((await customer.say(question)).cards.map(({ id }) => id).sort()).toEqual(ids);
  },
);

it.each(['cancel both', 'please cancel all my orders', '两个都取消', 'cancel both the hose and the gloves'])(
  '"%s" needs no list first',
  async (request) => {
    const { customer, ids } = buyerOf('Hose', 'Gloves');
    await customer.say(request);
    expect(await ordersAwaitingApproval(customer)).toEqual(ids);
  },
);

it.each(['cancel both', '我都等了三天了，帮我取消订单', '能都取消吗', "don't cancel all my orders"])(
  '"%s" changes none of three orders',
  async (request) => {
    const { customer } = buyerOf('Hose', 'Gloves', 'Trowel');
    await customer.say(request);
    expect(await ordersAwaitingApproval(customer)).toEqual([]);
  },
);

it.each(['cancel all my orders except the hose', '除了奶油其他都取消'])('"%s" spares that order', async (request) => {
  const { customer, ids } = buyerOf('奶油 Hose', 'Gloves', 'Trowel');
  await customer.say(request);
  expect(await ordersAwaitingApproval(customer)).toEqual(ids.slice(1));
});

it('never takes the goods that are ruled out for the ones that are meant', async () => {
  const { customer, ids } = buyerOf('Hose', 'Gloves');
  await customer.say('please cancel my order, but not the hose');
  expect(await ordersAwaitingApproval(customer)).not.toContain(ids[0]);
});

it('says which order the next round of questions is for', async () => {
  const { customer, ids } = buyerOf('Hose', 'Gloves');
  const { answer } = await talk(customer, ['我要开发票', '都要', '个人']);
  expect(answer).toContain('接下来是订单');
  for (const id of ids) expect(answer).toContain(id);
  await customer.say('个人');
  expect(await ordersAwaitingApproval(customer)).toEqual(ids);
});

it('changes nothing for "both" of three, and then only the two that are named', async () => {
  const { customer, ids } = buyerOf('Hose', 'Gloves', 'Trowel');
  expect((await talk(customer, ['I want to cancel my order', 'both'])).outcome).toBe('asked');
  await customer.say('the hose and the trowel');
  expect(await ordersAwaitingApproval(customer)).toEqual([ids[0], ids[2]]);
});

it.each(['ok', 'Yes', 'thanks'])('"%s" to a list gets the question again and no farewell', async (answer) => {
  const { customer } = buyerOf('Hose', 'Gloves');
  expect((await talk(customer, ['I want a refund', answer])).answer).toMatch(/^Which order do you mean\?/);
});

it.each(['cancel it', '取消吧'])('"%s" after a look-up offers to cancel, and a second one does', async (words) => {
  const { customer, ids } = buyerOf('Hose');
  expect((await talk(customer, [ids[0], words])).answer).toContain(ids[0]);
  expect(await ordersAwaitingApproval(customer)).toEqual([]);
  await customer.say(words);
  expect(await ordersAwaitingApproval(customer)).toEqual(ids);
});

it.each([
  ['07700 900123', '+44 7700 900123'],
  ['(020) 7946 0958', '02079460958'],
  ['202.555.0123', '2025550123'],
])('takes %s as proof, hides it from logs, and goes on with that order', async (typed, phone) => {
  const { id } = world.place('paid', { phone, user_id: undefined });
  const stranger = world.shop.customer(`stranger-${id}`);
  expect((await stranger.say(`where is order ${id}? ${typed}`)).cards).toMatchObject([{ id }]);
  expect((await stranger.say('cancel it')).answer).toContain('Shall I cancel the order?');
  expect(maskContacts(typed)).toBe(`[***${typed.slice(-4)}]`);
});

it('sends again only what is missing, not what came', async () => {
  const { id, customer } = world.place('delivered', { items: [item('Hose'), item('Gloves')], amount: '240.00' });
  const { answer } = await talk(customer, [id, 'only the hose came, the gloves are missing', 'resend please']);
  expect(answer).toContain('Items: Gloves.');
});

it('answers a general question on delivery from the documents', async () => {
  const { customer } = buyerOf('Hose', 'Gloves');
  expect((await customer.say('包裹在驿站能存放几天')).answer).toContain('三天');
  expect((await customer.say('还没发货吗')).answer).toContain('哪个订单');
});
