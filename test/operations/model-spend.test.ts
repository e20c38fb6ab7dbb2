import { afterAll, beforeAll, expect, test } from 'vitest';
import { ANSWER, answering, QUESTION, startModelShop } from '../models/support.js';
import { staffOf } from './support.js';

const OTHER_ANSWER = '数码产品保修 12 个月。';

let stage;
let staff;
beforeAll(async () => {
  stage = await startModelShop({
    settings: { models: { main: { name: 'priced', price: { input: 2, output: 8 } } } },
    reply: answering(({ prompt }) => (prompt.includes('惜字如金') ? OTHER_ANSWER : ANSWER)),
  });
  staff = staffOf(stage.shop);
});
afterAll(() => stage.close());

test('cost is shared over all conversations, and turns without a model are counted', async () => {
  const { cost, input_tokens, output_tokens } = await stage.trace(await stage.shop.customer('ann').say(QUESTION));
  for (const name of ['bob', 'cat', 'dan']) await stage.shop.customer(name).say('你们发什么快递');
  expect(cost).toBeGreaterThan(0);
  expect(await staff.get('stats')).toMatchObject({
    tokens: input_tokens + output_tokens,
    cost_per_conversation: cost / 4,
    without_model_rate: 3 / 4,
  });
});

test("a replay asks the model itself, and uses neither the customers' budget nor their cached answers", async () => {
  const { shop, calls } = stage;
  const spend = () => shop.app.store.db.selectFrom('model_spend').selectAll().execute();
  const [spent, asked] = [await spend(), calls('answer').length];
  const { settings } = await staff.get('releases/1');
  await staff.post('releases', { settings: `${settings}persona: 惜字如金`, based_on: 1 });
  const { id } = await staff.post('replays', { release: 2 });
  await shop.app.jobs.drain();

  expect((await staff.get(`replays/${id}/changes`)).items).toMatchObject([
    { before: { answer: ANSWER }, after: { answer: OTHER_ANSWER } },
  ]);
  expect(calls('answer')).toHaveLength(asked + 2);
  expect((await staff.get(`replays/${id}`)).cost).toBeGreaterThan(0);
  expect(await spend()).toEqual(spent);
});
