import { afterAll, beforeAll, expect, test } from 'vitest';
import { DAY } from '../../src/core/clock.js';
import { digest } from '../../src/core/ids.js';
import { runScenario } from '../../src/operations/evaluation/run-scenario.js';
import { parseScenarios } from '../../src/operations/evaluation/scenario.js';
import { groupAlike } from '../../src/operations/review/grouping.js';
import { asStaff } from '../support/credentials.js';
import { columnsHolding } from '../support/dump.js';
import { ADMIN_KEY, startShop } from '../support/shop.js';
import { FILES, goToNextWeek, staffOf, thumb } from './support.js';

let shop;
let staff;
beforeAll(async () => {
  shop = await startShop({ files: FILES });
  staff = staffOf(shop);
});
afterAll(() => shop.close());

const keysOf = (group) => group.wordings.map(({ key }) => key);
const download = async () =>
  (await fetch(`${shop.url}/api/scenarios.yaml`, { headers: { 'x-api-key': ADMIN_KEY } })).text();

test('the loop: a gap, a thumbs-down, the fix list, an approved entry, and next week the right answer', async () => {
  goToNextWeek(shop);
  const missed = await shop.customer('cat').say('海外能保修吗');
  for (const question of ['请问海外能保修吗？', '海外保修要寄回国内吗', '直播间的抽奖名单在哪看'])
    await shop.customer('dan').say(question);
  await thumb(shop, missed, 'down', '没用');

  const [bad] = (await staff.get('bad-cases')).items;
  expect(bad).toMatchObject({ kind: 'thumbs_down', message: '海外能保修吗', comment: '没用', status: 'new' });
  expect((await shop.admin('POST', `/api/bad-cases/${bad.id}/review`, {})).message).toMatch(/^bucket: required/);
  await staff.post(`bad-cases/${bad.id}/review`, { bucket: 'missing_knowledge' });
  expect((await staff.post(`bad-cases/${bad.id}/check`)).check).toMatchObject({
    outcome: 'unanswered',
    changed: false,
  });

  const { items: groups } = await staff.get('gaps');
  expect(groups.map(({ question, count }) => [question, count])).toEqual([
    ['海外能保修吗', 3],
    ['直播间的抽奖名单在哪看', 1],
  ]);
  const agent = await asStaff(shop, 'amy', 'agent');
  const proposal = (await shop.request('POST', '/api/proposals', { keys: keysOf(groups[0]) }, agent)).data;
  expect((await shop.customer('eve').say('海外能保修吗')).outcome).toBe('unanswered');
  const approve = `/api/proposals/${proposal.id}/approve`;
  expect((await shop.request('POST', approve, { answer: '可以' }, agent)).status).toBe(403);
  expect((await shop.admin('POST', approve)).message).toBe('answer: required for a new entry');
  await shop.admin('POST', approve, { answer: '海外不保修，可寄回国内维修。' });
  expect((await shop.customer('eve').say('海外保修要寄回国内吗')).answer).toBe('海外不保修，可寄回国内维修。');

  const { turns } = await staff.get('stats');
  shop.clock.advance(8 * DAY);
  await shop.app.jobs.drain();
  const [listed] = (await staff.get('bad-cases?status=to_fix')).items;
  expect(listed.check).toMatchObject({ answer: '海外不保修，可寄回国内维修。', outcome: 'answered', changed: true });
  expect((await staff.get('stats')).turns).toBe(turns);
});

test('new wordings are served once approved, and a rejected proposal gives its questions back', async () => {
  const wording = '攒的豆子能当钱花不';
  const { chunk_id: entry_id } = (await shop.customer().say('积分怎么用')).sources[0];
  await shop.customer().say(wording);
  const listed = async () => (await staff.get('gaps')).items.find(({ question }) => question === wording);
  const body = { keys: keysOf(await listed()), entry_id };
  const first = await staff.post('proposals', body);
  expect(await listed()).toBeUndefined();
  await staff.post(`proposals/${first.id}/reject`);
  expect((await shop.admin('POST', `/api/proposals/${first.id}/approve`)).status).toBe(409);
  expect(await listed()).toBeDefined();
  await staff.post(`proposals/${(await staff.post('proposals', body)).id}/approve`);
  expect((await shop.customer().say(wording)).answer).toBe('100 积分抵 1 元。');
});

test('questions after which customers chose one entry are one group, and become its wordings', async () => {
  const add = (question, answer) => staff.post('knowledge/entries', { question, answer });
  const { id } = await add('鱼缸蓝藻怎么清除', '遮光三天。');
  await add('鱼缸褐藻怎么清除', '勤换水。');
  const asked = ['鱼缸长藻了怎么清除', '缸里的藻如何清除'];
  for (const wording of asked) {
    const customer = shop.customer();
    expect((await customer.say(wording)).suggestions).toContain('鱼缸蓝藻怎么清除');
    await customer.say('鱼缸蓝藻怎么清除');
  }
  const unpicked = '鱼缸有藻怎么清除掉';
  await shop.customer().say(unpicked);
  const groupOf = async (text) =>
    (await staff.get('gaps')).items.find(({ wordings }) => wordings.some((one) => one.text === text));
  const group = await groupOf(asked[0]);
  expect(group.wordings.map(({ text }) => text).sort()).toEqual(asked.toSorted());
  expect(group.nearest).toMatchObject({ entry_id: id, picked: true });
  expect((await groupOf(unpicked)).nearest.picked).toBe(false);

  expect((await shop.customer().say(asked[1])).outcome).toBe('asked');
  const proposal = await staff.post('proposals', { keys: keysOf(group), entry_id: id });
  await staff.post(`proposals/${proposal.id}/approve`);
  expect((await shop.customer().say(asked[1])).answer).toBe('遮光三天。');
});

test('a week has twenty hand-offs, the same whatever the order, and a reviewed one stays', async () => {
  const week = goToNextWeek(shop);
  const handOff = (count) =>
    Promise.all(Array.from({ length: count }, async () => (await shop.customer('gus').say('转人工')).trace_id));
  const sampled = async () => (await staff.get(`bad-cases?kind=handoff&week=${week}`)).items;
  const lowest = (ids, count) => ids.toSorted((a, b) => (digest(a) < digest(b) ? -1 : 1)).slice(0, count);
  const early = await handOff(25);
  const first = await sampled();
  expect(first.map(({ trace_id }) => trace_id).sort()).toEqual(lowest(early, 20).sort());

  const reviewed = lowest(early, 20).at(-1);
  await staff.post(`bad-cases/${first.find(({ trace_id }) => trace_id === reviewed).id}/review`, {
    status: 'dismissed',
  });
  const others = [...early, ...(await handOff(25))].filter((id) => id !== reviewed);
  expect((await sampled()).map(({ trace_id }) => trace_id).sort()).toEqual([reviewed, ...lowest(others, 19)].sort());
});

test('a thumbs-down that is taken back leaves the review', async () => {
  const reply = await shop.customer().say('多少钱包邮');
  const listed = async () =>
    (await staff.get('bad-cases?kind=thumbs_down')).items.some(({ trace_id }) => trace_id === reply.trace_id);
  await thumb(shop, reply, 'down');
  expect(await listed()).toBe(true);
  await thumb(shop, reply, 'up');
  expect(await listed()).toBe(false);
});

test('wordings of one question are grouped, and other questions are not', () => {
  const questions = [
    'Is there an overseas warranty?',
    'Do you have a trade-in programme?',
    'Is the warranty valid overseas?',
    'Is there a student discount?',
  ];
  expect(groupAlike(questions, (text) => text)).toEqual([[questions[0], questions[2]], [questions[1]], [questions[3]]]);
});

test('a scenario names nobody, and erasing the customer removes all that was derived from them', async () => {
  const customer = shop.customer('wang-8841');
  await customer.say('我叫王小明，电话 13812345678，住在上海市浦东新区世纪大道100号，订单 B77880011，你们发什么快递');
  await thumb(shop, await customer.say('梅花鹿茸切片能寄存冷库吗'), 'down');
  const [bad] = (await staff.get('bad-cases?kind=thumbs_down')).items;
  const { yaml } = await staff.post(`bad-cases/${bad.id}/scenario`);
  expect(yaml).toContain('梅花鹿茸切片能寄存冷库吗');
  expect(yaml).not.toMatch(/王小明|5678|世纪大道|B77880011|wang-8841/);
  const group = (await staff.get('gaps')).items.find(({ question }) => question.includes('梅花鹿'));
  await staff.post('proposals', { keys: keysOf(group), question: group.question });

  await staff.delete('users/wang-8841');
  expect(
    await columnsHolding(shop.app.store, '梅花鹿', 'wang-8841', bad.conversation_id, `"${customer.threadId}"`),
  ).toEqual([]);
});

test('a downloaded scenario fails until the gap is filled', async () => {
  await thumb(shop, await shop.customer('fay').say('直播间的抽奖名单在哪看'), 'down');
  await staff.post(`bad-cases/${(await staff.get('bad-cases?kind=thumbs_down')).items[0].id}/scenario`);
  const [scenario] = parseScenarios('bad-cases.yaml', await download());
  const run = async () => (await runScenario({ ...shop.app, clock: shop.clock }, shop.app.shops[0], scenario)).failures;
  expect(await run()).toEqual([expect.stringContaining('outcome is unanswered')]);
  await staff.post('knowledge/entries', { question: '直播间的抽奖名单在哪看', answer: '暂不支持。' });
  expect(await run()).toEqual([]);
});
