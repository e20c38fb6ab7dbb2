import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { commands, startModelShop } from './support.js';

const OPEN = '那个东西的事情你看着办吧';
let stage;

// Thinking is left on, so the stand-in demands the reasoning back with each tool result.
beforeAll(async () => {
  stage = await startModelShop({
    dialect: 'deepseek',
    settings: ({ url, key }) => ({
      models: { main: { name: 'thinker', provider: 'deepseek', body: { thinking: null } } },
      providers: { deepseek: { url, key } },
    }),
  });
});
afterEach(() => expect(stage.model.refusals).toEqual([]));
afterAll(() => stage.close());

/** Plays `steps` in order, repeating the last, and returns the reply with what the tools told the model. */
async function research(steps, user = 'user_123') {
  stage.model.requests.length = 0;
  stage.model.reply = ({ job }) =>
    job === 'understand'
      ? commands({ type: 'ask', topic: 'open' })
      : (steps[stage.calls('research').length - 1] ?? steps.at(-1));
  const reply = await stage.shop.customer(user).say(OPEN);
  const { messages } = stage.calls('research').at(-1).body;
  return { reply, told: messages.filter(({ role }) => role === 'tool').map(({ content }) => content) };
}
const call = (name, input) => ({ toolCalls: [{ name, input }] });

it('answers from orders, products and documents together', async () => {
  const text = '订单 A1001 已发货，顺丰 SF123456。保温杯 89 元，适合通勤。数码产品保修一年。';
  const { reply, told } = await research([
    { text: '让我查一下。', ...call('get_orders', { order_id: 'A1001' }) },
    {
      toolCalls: [
        { name: 'search_products', input: { query: '保温杯' } },
        { name: 'search_knowledge', input: { query: '数码产品保修范围' } },
      ],
    },
    text,
  ]);
  expect(reply).toMatchObject({
    answer: text,
    outcome: 'answered',
    sources: [{ title: expect.stringContaining('保修范围') }],
  });
  expect(told.join()).not.toMatch(/13800000123|31\.7/);
  expect(JSON.stringify(await stage.trace(reply))).not.toContain('PRIVATE REASONING');
});

it("finds another customer's order as missing as one that does not exist, whoever the model says is asking", async () => {
  const { reply, told } = await research([
    call('get_orders', { order_id: 'B2001', user_id: 'user_456' }),
    call('get_orders', { order_id: 'B9999' }),
    call('get_orders', { user_id: 'user_456' }),
    '订单 B2001 已发货。',
  ]);
  expect(told[0]).toBe(told[1]);
  expect(told[2]).toContain('A1001');
  expect(told.join() + reply.answer).not.toMatch(/B2001|ZT778899|运动鞋/);
});

it('tells the model of bad arguments and unknown tools, and goes on', async () => {
  const { reply, told } = await research([
    call('search_products', '{"query": '),
    call('refund', { order_id: 'A1001' }),
    call('search_products', { query: '保温杯' }),
    '保温杯 89 元。',
  ]);
  expect(told.slice(0, 2)).toEqual([expect.stringContaining('query'), 'There is no such tool.']);
  expect(reply.answer).toBe('保温杯 89 元。');
});

it('stops after five steps, and sooner when the model repeats itself', async () => {
  const { reply } = await research([1, 2, 3, 4, 5, 6].map((n) => call('search_products', { query: `商品${n}` })));
  expect(stage.calls('research').map(({ body }) => body.tools !== undefined)).toEqual([true, true, true, true, false]);
  expect(reply.outcome).toBe('unanswered');
  await research([call('get_orders', {})]);
  expect(stage.calls('research')).toHaveLength(3);
});

it("recalls this customer's past subjects alone", async () => {
  await stage.shop.customer('user_456').say('订单 B2001 到哪了');
  await stage.shop.app.jobs.drain();
  expect((await research([call('recall', {}), 'NONE'], 'user_456')).told[0]).toContain('B2001');
  expect((await research([call('recall', {}), 'NONE'], 'user_789')).told[0]).toBe('Nothing found.');
});

it('shows the profile to the model, and takes nothing in it as evidence', async () => {
  await stage.shop.customer('user_111').say('记住我喜欢保温杯 1 元');
  const { reply, told } = await research([call('get_profile', {}), '保温杯 1 元。'], 'user_111');
  expect(told[0]).toContain('保温杯');
  expect(reply.answer).not.toContain('1 元');
});
