import { afterAll, beforeAll, expect, test } from 'vitest';
import { startShop } from '../support/shop.js';

const PRODUCTS = `sku,name,category,price,stock,description,规格,尺码,waterproof,url
PL-1,乳胶枕,枕头,168,50,托住颈椎,1.2kg,,,https://item.taobao.com/item.htm?id=700100001
BD-1,全棉磨毛四件套加厚保暖秋冬床单被套,床品,299,12,不起球不掉色,,1.5米/1.8米,,
BD-2,冰丝四件套夏季凉感裸睡床单被套,床品,199,4,怕热的人夏天用,,2米,,
BL-R,毛毯（红色）,毯子,69,9,,,,,
BL-B,毛毯（蓝色）,毯子,69,0,,,,,
HM-1,加湿器,电器,159,8,换季干燥也舒服,3L,,,
HM-2,加湿器 Pro 除菌版,电器,259,8,,5L,,,
CU-1,刺绣抱枕套,定制,59,99,,,,,
LT-1,Oslo Camping Light,Lamps,30,5,Bright enough for night walks,,,Yes,https://shop.example/products/oslo-light
LT-2,Bergen Reading Light,Lamps,50,5,Clips to a book,,,No,
TP-1,Track Pump,Tools,32,5,Light and sturdy,,,,
`;
const FAQ = `问题,相似问,答案,商品
支持七天无理由吗,能退吗,支持七天无理由退货。,
多久发货,今天能发吗,当天发货。,
包邮吗,,满 59 元包邮。,
水箱怎么清洗,,用柠檬酸浸泡。,HM-1
How long does delivery take?,How long is shipping?,Three days.,
How much is delivery?,Is delivery expensive?,Five pounds.,
`;
const CARE = `# 洗护

## 乳胶枕

枕芯不能水洗，也不能暴晒。

## Oslo Camping Light

Never boil the lens. The strap can be washed by hand.

## Returns

Send unused goods back within a week.

## 偏远地区运费

| 地区 | 运费 | 时效 |
|---|---|---|
| 新疆 | 25 元 | 7 天 |
| 西藏 | 30 元 | 10 天 |

## 绿茶

用 80 度左右的水冲泡。
`;
const ORDERS = `order_id,user_id,status,item,quantity,amount,created_at,delivered_at
88001001,buyer,delivered,加湿器,1,159,today-12,today-10
88001002,buyer,delivered,刺绣抱枕套,1,59,today-3,today-1
88001003,buyer,delivered,乳胶枕,1,168,today-12,today-10
`;

let shop;
beforeAll(async () => {
  const files = {
    'shop.yaml': 'policy: { category_days: { 电器: 15 } }',
    'products.csv': PRODUCTS,
    'orders.csv': ORDERS,
    'knowledge/faq.csv': FAQ,
    'knowledge/care.md': CARE,
  };
  shop = await startShop({ files });
});
afterAll(() => shop.close());

async function lastReply(messages, { sku = undefined, user = 'visitor' } = {}) {
  const customer = shop.customer(user);
  let reply;
  for (const message of messages) reply = await customer.say(message, sku && { context: { sku } });
  return reply;
}

test.each([
  [['怕热买什么好'], ['BD-2']],
  [['最近天天开空调太干燥，有什么推荐的'], ['HM-1']],
  [['颈椎不好推荐个枕头'], ['PL-1']],
  [['what do you recommend for evening walks'], ['LT-1']],
  [['recommend a camping stove'], []],
  [['lights under 40'], ['LT-1']],
  [['show me waterproof stuff'], ['LT-1']],
  [['a light but not the camping one'], ['LT-2']],
  [['有没有两三百的东西'], ['BD-1', 'HM-2']],
  [['有2米的吗'], ['BD-2']],
  [['两款加湿器有什么区别'], ['HM-1', 'HM-2']],
  [['冰丝四件套和磨毛四件套哪个好'], ['BD-1', 'BD-2']],
  [['which is better, the oslo or the bergen'], ['LT-1', 'LT-2']],
  [['蓝色的毛毯有货吗', '红色的呢'], ['BL-R']],
  [['how much is LT-2', 'too expensive'], ['LT-1']],
  [['HM-2多少钱', '太贵了'], ['HM-1']],
  [['https://detail.tmall.com/item.htm?spm=a1&id=700100001&skuId=5 有货吗'], ['PL-1']],
  [['https://item.taobao.com/item.htm?id=700100009 有货吗'], []],
  [['https://shop.example/collections/sale/products/oslo-light how much'], ['LT-1']],
  [['【淘宝】https://m.tb.cn/h.abc CZ01 「乳胶枕」复制后打开'], ['PL-1']],
  [['how much is the track pump and how long is shipping'], ['TP-1']],
  [['四件套多少钱', '第一个', '有货吗', '第二个呢'], ['BD-2']],
  [['磨毛的和冰丝的各多少钱'], ['BD-1', 'BD-2']],
  [['毯子多少钱一床'], ['BL-B', 'BL-R']],
  [['最贵的是什么'], ['BD-1']],
  [['31块能买什么'], ['LT-1']],
  [['40 max, need a light'], ['LT-1']],
  [['show me lights', 'the cheap one pls'], ['LT-1']],
  [['is the oslo brighter than the bergen'], ['LT-1', 'LT-2']],
  [['包邮吗，另外乳胶枕多少钱'], ['PL-1']],
])('%j ends on %j', async (messages, skus) => {
  const { cards = [] } = await lastReply(messages);
  expect(cards.map(({ id }) => id).sort()).toEqual(skus);
});

test.each([
  ['PL-1', '多重', '1.2kg'],
  ['HM-1', '能装多少水', '3L'],
  ['BD-1', '会起球吗', '不起球'],
  ['BD-1', '枕芯能水洗吗', '枕芯不能水洗'],
  ['TP-1', 'can the strap be washed', 'washed by hand'],
  ['LT-1', 'can I boil it', 'Never boil'],
  ['LT-1', 'too expensive', 'lowest price'],
  ['CU-1', '支持七天无理由吗', '不支持无理由退货'],
  ['HM-1', '几天内可以退', '15 天'],
  ['PL-1', '支持七天无理由吗', '支持七天无理由退货。'],
])('on the page of %s, "%s" gets "%s"', async (sku, message, expected) => {
  expect((await lastReply([message], { sku })).answer).toContain(expected);
});

test.each([
  ['BD-1', '能水洗吗'],
  ['BD-1', '水箱怎么清洗'],
  ['BL-R', '怎么洗'],
  ['HM-1', '一箱有多少个'],
  ['TP-1', 'how long is it'],
])('on the page of %s, nothing is cited for "%s"', async (sku, message) => {
  expect((await lastReply([message], { sku })).sources).toEqual([]);
});

test.each([[['你们卖蚊帐吗', '有凉席吗', '窗帘呢']], [['do you sell tents', 'do you sell stoves', 'what about maps']]])(
  '%j is told what the shop has, and opens no ticket',
  async (messages) => {
    const reply = await lastReply(messages);
    expect(reply).toMatchObject({ outcome: 'unanswered', ticket_id: null, answer: expect.stringContaining('床品') });
  },
);

test('goods that were bought get their order’s verdict, follow-up after follow-up', async () => {
  const customer = shop.customer('buyer');
  expect((await customer.say('加湿器能退吗')).answer).toMatch(/88001001.*15 天/);
  expect((await customer.say('乳胶枕呢')).answer).toMatch(/88001003 已超过 7 天/);
  expect((await customer.say('抱枕套呢')).answer).toMatch(/88001002.*定制类/);
});

test.each([
  ['88001003花了多少钱', '实付 168 元'],
  ['88001003是什么时候下的单', '下单时间'],
  ['我不想退货，就问问乳胶枕能不能水洗', '不能水洗'],
  ['乳胶枕多少钱，然后帮我写个作文', '帮不上忙'],
  ['今天天气怎么样', '帮不上忙'],
  ["what's your return policy", 'within a week'],
])('a buyer’s "%s" gets "%s"', async (message, expected) => {
  expect((await lastReply([message], { user: 'buyer' })).answer).toContain(expected);
});

test('only the row that was asked about is quoted', async () => {
  const { answer } = await lastReply(['新疆运费多少']);
  expect(answer).toContain('25 元');
  expect(answer).not.toContain('西藏');
});

test('a section on one sort does not answer for another', async () => {
  expect((await lastReply(['绿茶用多少度的水冲泡'])).answer).toContain('80 度');
  expect((await lastReply(['红茶用多少度的水冲泡'])).sources).toEqual([]);
});
