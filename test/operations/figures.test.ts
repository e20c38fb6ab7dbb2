import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/core/clock.js';
import { addDays } from '../../src/operations/figures/calendar.js';
import { latencyAt, TallySheet } from '../../src/operations/figures/tallies.js';
import { ADMIN_KEY, startShop } from '../support/shop.js';
import { FILES, goToNextWeek, staffOf, thumb } from './support.js';

let shop;
let staff;
let monday;
const find = async (query) => (await staff.get(`conversations?${new URLSearchParams(query)}`)).items;
const usersOf = async (query) => (await find(query)).map((item) => item.user_id);

/**
 * Week one, eleven conversations:
 *   resolved     ann (thumb up), cat's second, dan's two (25 hours apart), eve's two (different questions)   6
 *   came back    cat's first (the same question 23 hours later)                                              1
 *   thumbed down bob                                                                                         1
 *   unanswered   fay                                                                                         1
 *   handed off   gus (asked for it; rated the ticket 4), hal (a complaint; Sunday 23:50, on wechat)          2
 * Week two: ivy at 00:10 on Monday, which is still Sunday in UTC. Resolved.
 */
beforeAll(async () => {
  shop = await startShop({ files: { ...FILES, 'shop.yaml': 'name: "=HYPERLINK(1)"' } });
  staff = staffOf(shop);
  monday = goToNextWeek(shop);
  const start = shop.clock.now();
  const at = (offset) => shop.clock.set(start + offset);
  at(10 * HOUR);
  await thumb(shop, await shop.customer('ann').say('多少钱包邮'), 'up');
  const disliked = await shop.customer('bob').say('你们发什么快递');
  await thumb(shop, disliked, 'up');
  await staff.get('stats');
  await thumb(shop, disliked, 'down');
  const [cat, dan, eve, gus] = ['cat', 'dan', 'eve', 'gus'].map((name) => shop.customer(name));
  for (const customer of [cat, dan, eve]) await customer.say('多少钱包邮');
  await shop.customer('fay').say('海外能保修吗 100%');
  await gus.say('积分怎么用');
  await staff.post(`tickets/${(await gus.say('转人工')).ticket_id}/close`);
  await shop.api('POST', `/api/threads/${gus.threadId}/rating`, { score: 4 });
  at(12 * HOUR);
  await eve.say('积分怎么用');
  await staff.get('stats');
  at(33 * HOUR);
  await shop.customer('cat').say('多少钱包邮');
  at(35 * HOUR + MINUTE);
  await dan.say('多少钱包邮');
  at(7 * DAY - 10 * MINUTE);
  await shop.customer('hal').say('我要投诉你们', { channel: 'wechat' });
  at(7 * DAY + 10 * MINUTE);
  await shop.customer('ivy').say('多少钱包邮');
});
afterAll(() => shop.close());

test('the weekly figures are those counted by hand', async () => {
  const stats = await staff.get(`stats?from=${monday}`);
  expect(stats.weeks.map(({ week }) => week)).toEqual([monday, addDays(monday, 7)]);
  expect(stats.weeks[0]).toMatchObject({
    conversations: 11,
    turns: 12,
    endings: { resolved: 6, came_back: 1, thumbed_down: 1, unanswered: 1, handed_off: 2 },
    resolution_rate: 6 / 11,
    handoff_rate: 2 / 11,
    ratings: 3,
    satisfaction: 2 / 3,
    without_model_rate: 1,
    cost_per_conversation: 0,
    provisional: true,
  });
  expect(stats.weeks[0].handoff_reasons).toEqual({ requested: 1, complaint: 1 });
  expect(stats.weeks[1]).toMatchObject({ conversations: 1, resolution_rate: 1, satisfaction: null });
  expect(stats).toMatchObject({
    conversations: 12,
    resolution_rate: 7 / 12,
    sample: false,
    channels: ['api', 'wechat'],
  });
});

test('figures are filtered by channel, release and day', async () => {
  expect(await staff.get('stats?channel=wechat')).toMatchObject({ conversations: 1, handoff_rate: 1 });
  expect(await staff.get('stats?release=2')).toMatchObject({ conversations: 0, resolution_rate: null });
  const tuesday = addDays(monday, 1);
  expect((await staff.get(`stats?from=${tuesday}&to=${tuesday}`)).conversations).toBe(2);
  expect((await shop.admin('GET', `/api/stats?from=${tuesday}&to=${monday}`)).message).toMatch(
    /^from: must not be after/,
  );
  expect((await shop.admin('GET', '/api/stats?from=2001-01-01')).message).toMatch(/260 weeks/);
});

test('the spreadsheet opens as UTF-8 and holds no formula', async () => {
  const url = `${shop.url}/api/stats.csv?from=${monday}&channel=${encodeURIComponent('@SUM(1)')}`;
  const download = async (from) =>
    Buffer.from(await (await fetch(from, { headers: { 'x-api-key': ADMIN_KEY } })).arrayBuffer());
  const bytes = await download(url);
  expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(parse(bytes, { bom: true })[1].slice(0, 3)).toEqual([monday, "'=HYPERLINK(1)", "'@SUM(1)"]);
  const [week] = parse(await download(url.split('&')[0]), { bom: true, columns: true });
  expect(week).toMatchObject({ 对话数: '11', 解决率: '0.545455', 满意度: '0.666667' });
});

test('conversations are found by words, ids and filters, page by page', async () => {
  expect(await usersOf({ q: '中通' })).toEqual(['bob']);
  expect(await usersOf({ q: '积分' })).toEqual(['eve', 'gus']);
  expect(await usersOf({ q: '积分 人工' })).toEqual(['gus']);
  expect(await usersOf({ q: '%' })).toEqual(['fay']);
  expect(await usersOf({ q: 't-10001' })).toEqual(['gus']);
  expect((await find({ q: 'cat' })).map(({ ending }) => ending)).toEqual(['resolved', 'came_back']);
  expect(await usersOf({ ending: 'handed_off', reason: 'complaint' })).toEqual(['hal']);
  expect(await usersOf({ from: addDays(monday, 6), to: addDays(monday, 6) })).toEqual(['hal']);

  const paged = [];
  for (let cursor = ''; cursor !== null; ) {
    const page = await staff.get(`conversations?limit=5&cursor=${cursor}`);
    paged.push(...page.items);
    cursor = page.next_cursor;
  }
  expect(paged).toEqual(await find({}));
  expect(paged).toHaveLength(12);
});

test("a conversation's turns, and the answers that cited an entry", async () => {
  const [{ id, opening }] = await find({ q: 'gus' });
  const { items } = await staff.get(`conversations/${id}/turns`);
  expect(opening).toBe('积分怎么用');
  expect(items.map((turn) => [turn.message, turn.reply.outcome])).toEqual([
    ['积分怎么用', 'answered'],
    ['转人工', 'handed_off'],
  ]);
  const cited = await staff.get(`citations?limit=1&chunk_id=${items[0].reply.sources[0].chunk_id}`);
  expect(cited).toMatchObject({ total: 2, items: [{ message: '积分怎么用', answer: '100 积分抵 1 元。' }] });
});

test('a turn that is queued again is not counted twice', async () => {
  const { store, shops } = shop.app;
  const before = await staff.get('stats');
  const turns = await store.db.selectFrom('turns').select('id').execute();
  await store.write(({ db }) =>
    db
      .insertInto('uncounted')
      .values(turns.map(({ id }) => ({ shop: shops[0].id, kind: 'turn', subject: id })))
      .execute(),
  );
  expect(await staff.get('stats')).toEqual(before);
});

test('erasure and retention remove conversations and leave the totals', async () => {
  await staff.delete('users/bob');
  expect(await usersOf({})).not.toContain('bob');
  shop.clock.advance(200 * DAY);
  await shop.app.jobs.drain();
  for (const table of ['conversations', 'citations', 'bad_cases', 'gaps'])
    expect(await shop.app.store.db.selectFrom(table).selectAll().execute()).toEqual([]);
  expect((await staff.get(`stats?from=${monday}`)).weeks[0]).toMatchObject({
    resolution_rate: 6 / 11,
    provisional: false,
  });
});

test('a latency percentile is never below the true one, nor more than a quarter above', async () => {
  const place = { shop: 'latency', day: '2026-01-01', channel: 'api', release: 1, sample: 0 };
  const property = fc.asyncProperty(
    fc.array(fc.integer({ min: 10, max: 60_000 }), { minLength: 1 }),
    async (durations) => {
      const sheet = new TallySheet();
      for (const duration_ms of durations)
        sheet.addTurn(place, { duration_ms, model_calls: 0, input_tokens: 0, output_tokens: 0, cost: 0 });
      const rows = await shop.app.store.write(async (tx) => {
        await sheet.store(tx);
        return tx.db.deleteFrom('tallies').where('shop', '=', place.shop).returningAll().execute();
      });
      const truth = durations.toSorted((a, b) => a - b)[Math.ceil(durations.length * 0.95) - 1];
      const reported = latencyAt(new Map(rows.map(({ name, value }) => [name, value])), 0.95);
      return reported >= truth && reported <= truth * 1.25 + 0.1;
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 40 });
});
