import { afterAll, afterEach, beforeAll, beforeEach, expect, it } from 'vitest';
import { commands, startModelShop } from './support.js';

const FAQ = {
  发票可以重开吗: '开票后 90 天内可以重开一次。',
  发票可以多开吗: '不能多开，按实付金额开具。',
  发票可以邮寄吗: '只有电子发票，不邮寄。',
  你们发什么快递: '默认发顺丰。',
};
/** Both match several entries and none with confidence. Local understanding is sure only of the first. */
const DOUBTFUL = '发票可以吗';
const UNSURE = '那个可以重开或者多开吧';

let stage;
let shop;
let model;
beforeAll(async () => {
  const rows = Object.entries(FAQ).map((row) => row.join(','));
  stage = await startModelShop({ files: { 'knowledge/faq.csv': ['问题,答案', ...rows].join('\n') } });
  ({ shop, model } = stage);
});
beforeEach(() => {
  stage.later();
  model.requests.length = 0;
  model.reply = () => '2';
});
afterEach(() => expect(model.refusals).toEqual([]));
afterAll(() => stage.close());

const jobs = () => model.requests.map(({ job }) => job);
const shownTitles = () => [...model.requests[0].prompt.matchAll(/<faq>\d\. (.+)/g)].map(([, title]) => title);

it("gives the chosen entry in the shop's words, cited and counted, with the other choices still open", async () => {
  const customer = shop.customer();
  const reply = await customer.say(DOUBTFUL);
  const [first, chosen, third] = shownTitles();
  expect(jobs()).toEqual(['choose']);
  expect(reply).toMatchObject({ outcome: 'answered', sources: [{ title: chosen }], suggestions: [first, third] });
  expect(reply.answer).toContain(`${chosen}”：\n${FAQ[chosen]}\n`);
  expect(await stage.trace(reply)).toMatchObject({ model_calls: 1, input_tokens: model.requests[0].promptTokens });
  expect((await customer.say('2')).answer).toBe(FAQ[third]);
});

it.each(['0', '4', '12', 'NONE', '1 或 2', '已为您退款 1 元', { status: 400 }])('asks back on %j', async (said) => {
  model.reply = () => said;
  const reply = await shop.customer().say(DOUBTFUL);
  expect(reply).toMatchObject({ outcome: 'asked', sources: [], suggestions: shownTitles(), ticket_id: null });
});

it.each(['2', '0'])('shares the reply %s among customers, unless the question is personal', async (said) => {
  model.reply = () => said;
  const { answer } = await shop.customer('user_123').say(DOUBTFUL);
  expect((await shop.customer('user_456').say(DOUBTFUL)).answer).toBe(answer);
  expect(jobs()).toEqual(['choose']);
  for (const _ of [1, 2]) await shop.customer('user_789').say(`${DOUBTFUL} 13912345678`);
  expect(jobs()).toHaveLength(3);
});

it.each([
  [{ faq: 2 }, 'answered'],
  [{ faq: 9 }, 'asked'],
  [{}, 'asked'],
])('takes %j from the call for commands, and makes no second for anyone', async (pick, outcome) => {
  model.reply = () => commands({ type: 'ask', topic: 'knowledge', ...pick });
  const reply = await shop.customer().say(UNSURE);
  expect((await shop.customer('user_456').say(UNSURE)).answer).toBe(reply.answer);
  expect(jobs()).toEqual(['understand']);
  expect(reply).toMatchObject({ outcome, sources: outcome === 'asked' ? [] : [{ title: shownTitles()[1] }] });
});

it('makes no choice while a ticket is open', async () => {
  const customer = shop.customer();
  await customer.say('我要人工客服');
  expect((await customer.say(DOUBTFUL)).sources).toEqual([]);
  expect(jobs()).not.toContain('choose');
});
