import { afterAll, beforeAll, expect, test } from 'vitest';
import { describeProblem } from '../../src/core/problems.js';
import { startShop, writeFiles } from '../support/shop.js';

const PRODUCTS = `sku,name,category,price,Qty in stock,每箱数量,material
BK-101,不粘吐司模具 450g 带盖,模具,39.90,120,,
BK-102,活底戚风蛋糕模 6寸,模具,22,300,,
BK-103,活底戚风蛋糕模 8寸,模具,29,0,,
EL-201,静音厨师机,电器,1299,８,1,
EL-202,电动打蛋器,电器,89,45,,
PK-401,蛋挞锡纸托,耗材,9.90,999,200,
PR-20,Bypass Secateurs,Tools,24,12,,
PR-21,Ratchet Secateurs,Tools,32,0,,
AP-01,Garden Apron,Clothing,18,5,,waxed cotton
,合计,,,1444,,
`;
const CARE = `# Care

## Washing the garden apron

Never use fabric softener on the garden apron. Fabric softener strips its wax.
`;

let shop;
beforeAll(async () => {
  const faq = '问题,答案\n能便宜点吗,关注店铺领券。\n';
  shop = await startShop({ files: { 'products.csv': PRODUCTS, 'knowledge/faq.csv': faq, 'knowledge/care.md': CARE } });
});
afterAll(() => shop.close());

async function lastReply(messages) {
  const customer = shop.customer();
  let reply;
  for (const message of messages) reply = await customer.say(message);
  return reply;
}

test.each([
  [['8寸的戚风模有货吗'], ['BK-103']],
  [['8寸蛋糕模多少钱', '6寸的呢'], ['BK-102']],
  [['bk101多少钱'], ['BK-101']],
  [['吐司模具', '多少钱一盒'], ['BK-101']],
  [['50以内的模具'], ['BK-101', 'BK-102', 'BK-103']],
  [
    ['吐司模具多少钱', '有没有更便宜的'],
    ['BK-102', 'BK-103'],
  ],
  [['一箱有多少个', '蛋挞托'], ['PK-401']],
  [['你们卖什么', '最贵的是啥'], ['EL-201']],
  [['厨师机多少钱', '蛋挞托一箱几个'], ['PK-401']],
  [['厨师机多少钱', '这个能打蛋吗'], []],
  [['厨师机多少钱', 'https://item.example/9 这个有货吗'], []],
  [['how much is the apron, and write me a haiku'], ['AP-01']],
  [['蛋糕模', '有便宜点的吗'], ['BK-102']],
  [['do you have secateurs'], ['PR-20', 'PR-21']],
  [['how much are the secateurs', 'is the ratchet one in stock'], ['PR-21']],
  [['compare PR-20 and PR-21', 'which do you recommend'], ['PR-20']],
  [['compare PR-20 and PR-21', "I'll take the cheaper one"], ['PR-20']],
  [['tools under 30 quid', "what's the most expensive thing you sell"], ['EL-201']],
  [['how much are the secateurs', 'do you have a ratchet spanner'], []],
])('%j ends on %j', async (messages, skus) => {
  const { cards = [] } = await lastReply(messages);
  expect(cards.map(({ id }) => id).sort()).toEqual(skus);
});

test('each question of a message is answered, and a bare name repeats the one before', async () => {
  const { answer } = await lastReply(['厨师机有货吗？打蛋器多少钱？吐司模具呢？能便宜点吗']);
  expect(answer.split('\n')).toEqual([
    '静音厨师机：有现货，库存 8 件。',
    '电动打蛋器：售价 89 元。',
    '不粘吐司模具 450g 带盖：售价 39.90 元。',
    '关注店铺领券。',
  ]);
});

test('haggling still gets the FAQ', async () => {
  expect((await lastReply(['吐司模具多少钱', '能便宜点吗'])).answer).toBe('关注店铺领券。');
});

test('a word for a quality does not hide the document that answers', async () => {
  expect((await lastReply(['can I use fabric softener on the garden apron?'])).answer).toContain('Never use');
});

test('a row of totals is no product', () => {
  expect(shop.app.shops[0].catalogue.list(20).map(({ name }) => name)).not.toContain('合计');
});

test('no amount is shown under a sign that is not known to be right', async () => {
  const files = { 'shop.yaml': 'language: en', 'products.csv': 'name,price\nTrowel,£12.50\n' };
  const english = await startShop({ files });
  const [served] = english.app.shops;
  const priceUnder = async (yaml) => {
    await writeFiles(english.folder, { 'shop.yaml': yaml });
    await served.reload('settings');
    const { notes, problems } = await served.reload('products');
    const { answer } = await english.customer().say('How much is the trowel?');
    return { answer, report: [...notes, ...problems.map(describeProblem)].join('\n') };
  };
  try {
    const unset = await priceUnder('language: en');
    expect(unset.answer).toBe('Trowel: 12.50.');
    expect(unset.report).toMatch(/products.columns.stock.*bare numbers until shop.yaml sets currency/s);
    expect((await priceUnder('language: en\ncurrency: GBP')).answer).toBe('Trowel: £12.50.');
    const wrong = await priceUnder('language: en\ncurrency: USD');
    expect(wrong.answer).not.toContain('12.50');
    expect(wrong.report).toContain('"£12.50" is in £ and "currency" in shop.yaml is USD');
  } finally {
    await english.close();
  }
});
