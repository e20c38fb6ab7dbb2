import { afterAll, beforeAll, expect, it } from 'vitest';
import { startModelServer } from '../support/model-server.js';
import { startShop } from '../support/shop.js';

let model, shop;
beforeAll(async () => {
  model = await startModelServer();
  shop = await startShop({ env: model.env, files: { 'shop.yaml': 'handoff: { after_misses: 99 }' } });
});
afterAll(async () => {
  await shop.close();
  await model.close();
});

const UNCLEAR = '那个嘛我琢磨着送人';

/** Seven turns, which is when the first leaves the window. */
async function summaryAfter(user, openers, written) {
  model.requests.length = 0;
  model.reply = ({ job }) => (job === 'summary' ? written : '{}');
  const customer = shop.customer(user);
  for (let turn = 0; turn < 7; turn++) await customer.say(openers[turn] ?? '你好');
  await shop.app.jobs.drain();
  const { summaries } = (await shop.api('GET', `/api/users/${user}/memory`)).data;
  return { text: summaries[0]?.text, calls: model.requests.filter(({ job }) => job === 'summary') };
}

it('has the model summarise once, and shows it no contact, secret or illness', async () => {
  const openers = [`${UNCLEAR}，电话13912345678，密码是abc12345`, '记住我有糖尿病'];
  const { text, calls } = await summaryAfter('writer', openers, '顾客琢磨着送人。');
  expect(text).toBe('顾客琢磨着送人。');
  expect(calls).toHaveLength(1);
  expect(calls[0].prompt).not.toContain('糖尿病');
  expect(model.requests.map(({ prompt }) => prompt).join()).not.toMatch(/13912345678|abc12345/);
});

it('falls back to records when the model invents', async () => {
  const { text, calls } = await summaryAfter('doubter', ['上回那个蓝的咋整'], '已为顾客退款 500 元。');
  expect(calls).toHaveLength(1);
  expect(text).toContain('未能解答');
  expect(text).not.toContain('500');
});

it('spends no call on a conversation that needed none', async () => {
  expect((await summaryAfter('greeter', [], '顾客问好。')).calls).toEqual([]);
});

it('makes no summary after a withdrawal', async () => {
  expect(await summaryAfter('private', ['关闭记忆', UNCLEAR], '顾客琢磨着送人。')).toEqual({
    text: undefined,
    calls: [],
  });
});
