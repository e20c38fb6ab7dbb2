import { truncate } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { DAY } from '../../src/core/clock.js';
import { packagePath } from '../../src/core/paths.js';
import { LARGEST_FILE } from '../../src/knowledge/limits.js';
import { shortenAnswer } from '../../src/knowledge/shorten.js';
import { startShop, writeFiles } from '../support/shop.js';

const day = (offset) => new Date(Date.now() + offset * DAY).toISOString().slice(0, 10);
const policy = (days) => `# 售后
## 无理由退货
签收后 ${days} 天内可以无理由退货。寄回时请附上纸条。生鲜不适用无理由退货。
## 驿站
快递会免费派送两次。包裹在驿站存放超过五天会被退回。`;

let shop;
beforeAll(async () => {
  shop = await startShop({
    files: {
      'products.csv': 'sku,name,category,price\nEP01,蓝牙耳机,数码,199\nLP01,台灯,家居,129\nFR01,车厘子,生鲜,158',
      'knowledge/faq.csv': `问题,答案,分类,商品,开始,结束
保修期多久,保修一年。,售后,,,
可以开发票吗,可以开电子发票。,发票,,,
保温杯-TH01 怎么清洗,TH01 用温水洗。,,,,
保温杯-TH02 怎么清洗,TH02 可以机洗。,,,,
怎么充电,放回充电仓。,,EP01,,
怎么充电,插上电源线。,,LP01,,
怎么保存,请冷藏。,生鲜,,,
现在有什么活动,暂无活动。,,,,
现在有什么活动,全场八折。,,,${day(-2)},${day(2)}
Do you gift wrap,"Yes, for free.",,,,`,
      'knowledge/售后.md': policy(7),
      'knowledge/台灯.md': '---\n商品: LP01\n---\n# 调节亮度\n长按开关即可调节亮度。',
      'knowledge/防水.md': '蓝牙耳机可以防水。',
      'knowledge/外套.md': '# 外套的保养\n柔顺剂会让外套掉色。晾晒 2 小时即可。',
      'knowledge/香薰.md': '# 岚柯沐\n岚柯沐可以燃烧 20 小时。\n# 沐岚柯\n沐岚柯可以燃烧 45 小时。',
      'knowledge/坏的.pdf': 'broken',
    },
  });
});
afterAll(() => shop.close());

const search = async (query, sku = undefined) =>
  (await shop.admin('POST', '/api/knowledge/search', { query, sku })).data;

test('a paraphrase gets the shop’s own answer, cited, though another file is broken', async () => {
  expect(await shop.customer().say('質保多長時間？')).toMatchObject({
    answer: '保修一年。',
    outcome: 'answered',
    sources: [{ title: '保修期多久', source: 'knowledge/faq.csv' }],
  });
  expect(shop.announced.join()).toMatch(/knowledge\/坏的.pdf: it is damaged/);
});

test.each([
  ['th01', '保温杯-TH01 怎么清洗'],
  ['ｔｈ０２怎么洗', '保温杯-TH02 怎么清洗'],
  ['发票', '可以开发票吗'],
])('%s finds the right entry first', async (query, title) => {
  expect((await search(query)).hits[0].title).toBe(title);
});

test.each(['你们支持海外保修吗', '保温杯 TH09 怎么清洗', '你们招人吗', 'Do you ship overseas', '？'])(
  '%s is not covered',
  async (query) => {
    expect((await search(query)).decision).toBe('none');
  },
);

test('an uncovered question cites nothing, is logged, and leads to a person', async () => {
  const customer = shop.customer();
  const reply = await customer.say('你们支持海外保修吗？');
  expect(reply).toMatchObject({ outcome: 'unanswered', sources: [], suggestions: ['转人工'] });
  expect(reply.answer).not.toContain('一年');
  const trace = await shop.admin('GET', `/api/traces/${reply.trace_id}`);
  expect(trace.data.steps.find(({ kind }) => kind === 'retrieval').detail).toMatchObject({
    decision: 'none',
    query: expect.stringContaining('海外保修'),
  });
  expect((await customer.say('好的')).outcome).toBe('handed_off');
});

test('a doubtful question becomes a choice, and the choice is answered', async () => {
  const customer = shop.customer();
  const reply = await customer.say('屏幕保修多久');
  expect(reply).toMatchObject({ outcome: 'asked', sources: [] });
  expect((await customer.say(reply.suggestions[0])).answer).toBe('保修一年。');
});

test('a chunk that shares only a product’s name with the question is not among the choices', async () => {
  const { hits } = await search('外套保修多久');
  expect(hits).toContainEqual(
    expect.objectContaining({ title: '外套的保养', score: expect.toSatisfy((score) => score >= 0.1) }),
  );
  expect((await shop.customer().say('外套保修多久')).suggestions).toEqual(['保修期多久']);
});

test('the product under discussion chooses among entries and documents', async () => {
  expect(await search('怎么充电', 'LP01')).toMatchObject({
    decision: 'answer',
    hits: expect.arrayContaining([expect.objectContaining({ text: '插上电源线。' })]),
  });
  expect((await shop.customer().say('怎么充电', { context: { sku: 'EP01' } })).answer).toBe('放回充电仓。');
  expect((await search('怎么充电')).decision).toBe('suggest');
  const finds = async (query, sku, text) => (await search(query, sku)).hits.some((hit) => hit.text.includes(text));
  expect([await finds('怎么调节亮度', 'EP01', '长按'), await finds('怎么调节亮度', 'LP01', '长按')]).toEqual([
    false,
    true,
  ]);
  expect([await finds('怎么保存', 'EP01', '冷藏'), await finds('怎么保存', 'FR01', '冷藏')]).toEqual([false, true]);
  expect(await finds('可以开发票吗', 'EP01', '电子发票')).toBe(true);
});

test('a sentence about another product is no answer about this one', async () => {
  expect([(await search('防水吗', 'EP01')).decision, (await search('防水吗', 'LP01')).decision]).toEqual([
    'answer',
    'none',
  ]);
});

test('a word in passing says nothing about the product on the page, nor a heading about all of its subject', async () => {
  expect((await search('外套会掉色吗')).decision).toBe('answer');
  expect((await search('这个掉色吗', 'LP01')).decision).toBe('none');
  expect((await search('外套多大')).decision).not.toBe('answer');
});

test('a document answer is the sentence that answers, with its exception', async () => {
  expect((await search('几天内可以无理由退货')).hits[0].quote).toBe(
    '签收后 7 天内可以无理由退货。\n生鲜不适用无理由退货。',
  );
  const reply = await shop.customer().say('包裹在驿站可以存放多久');
  expect(reply.answer).toBe('根据《售后 > 驿站》：\n包裹在驿站存放超过五天会被退回。');
  expect(reply.sources).toMatchObject([{ source: 'knowledge/售后.md' }]);
});

test('a document on a name’s anagram is not quoted for it', async () => {
  const answers = [];
  for (const name of ['岚柯沐', '沐岚柯', '柯沐岚'])
    answers.push((await shop.customer().say(`${name}可以燃烧多久`)).answer);
  expect(answers.map((answer) => answer.match(/\d+ 小时/)?.[0])).toEqual(['20 小时', '45 小时', undefined]);
});

test('a general entry gives way to a passage on the very thing that is asked about', async () => {
  const demo = await startShop({ folders: [packagePath('examples', 'demo-zh')] });
  onTestFinished(() => demo.close());
  const first = async (query) => (await demo.admin('POST', '/api/knowledge/search', { query })).data.hits[0].text;
  expect(await first('是保修 60 个月对吧')).toContain('数码产品和小家电自签收之日起');
  expect(await first('行李箱轮子是保修 60 个月对吧')).toContain('轮子和拉杆保修 24 个月');
});

test('a brief answer drops asides and keeps exceptions', () => {
  expect(shortenAnswer('签收后七天内可以申请无理由退货。请在订单页操作。生鲜不支持退货。', '能退货吗')).toBe(
    '签收后七天内可以申请无理由退货。\n生鲜不支持退货。',
  );
});

test('a promotion is quoted only while it runs', async () => {
  const answers = [];
  for (const days of [-5, 5, 5]) {
    shop.clock.advance(days * DAY);
    answers.push((await search('现在有什么活动')).hits[0].text);
  }
  shop.clock.set(Date.now());
  expect(answers).toEqual(['暂无活动。', '全场八折。', '暂无活动。']);
});

test('a replaced policy is gone from every index and stored build, and an oversized file is refused', async () => {
  const [running] = shop.app.shops;
  const old = (await search('几天内可以无理由退货')).hits[0].chunk_id;
  await writeFiles(shop.folder, { 'knowledge/售后.md': policy(15), 'knowledge/huge.txt': '' });
  await truncate(join(shop.folder, 'knowledge/huge.txt'), LARGEST_FILE + 1);
  const { problems } = await running.reload('knowledge');
  await running.knowledge.settled();

  expect(problems).toContainEqual({ file: 'knowledge/huge.txt', cause: 'it is larger than 50 MB; split it' });
  const { hits } = await search('几天内可以无理由退货');
  expect(hits[0].quote).toContain('15 天');
  expect(running.knowledge.pick(old, '')).toBeUndefined();
  const builds = await running.store.db.selectFrom('knowledge_builds').select('content').execute();
  const stored = Buffer.concat(builds.map(({ content }) => content));
  expect([stored.includes('签收后 15 天'), stored.includes('签收后 7 天')]).toEqual([true, false]);
});

test.each(['保修多久', '发票能开吗', '包裹在驿站可以存放多久'])(
  'polite padding changes nothing for %s',
  async (query) => {
    const plain = await search(query);
    expect(plain.decision).toBe('answer');
    for (const padded of [`咨询一下，${query}，麻烦了`, `请问${query}呀`, `客服你好，${query}，谢谢`])
      expect(await search(padded)).toEqual(plain);
  },
);

test('a customer with no orders is offered a likely entry, and is told so when asking after their own', async () => {
  const faq = '问题,答案\n驿站签收了却没收到货,请问驿站。\n门卫签收了却没收到货,请问门卫。\n包邮吗,包邮。';
  const own = await startShop({ files: { 'knowledge/faq.csv': faq } });
  onTestFinished(() => own.close());
  const general = await own.customer().say('显示签收了却没收到货怎么办');
  expect(general).toMatchObject({ intent: 'order', suggestions: expect.arrayContaining(['驿站签收了却没收到货']) });
  expect((await own.customer().say('我的包裹到哪了')).answer).toContain('没有查到订单');
});

test('how long a refund takes is answered from a document', async () => {
  const own = await startShop({ files: { 'knowledge/退款.md': '# 退款到账时间\n退款在 3 个工作日内到账。' } });
  onTestFinished(() => own.close());
  expect((await own.customer().say('退款多久到账')).answer).toContain('3 个工作日');
});
