import { afterAll, beforeAll, expect, test } from 'vitest';
import { readProducts } from '../../src/commerce/products/read-products.js';
import { isPublicAttribute } from '../../src/commerce/products/visibility.js';
import { readWish } from '../../src/commerce/products/wish.js';
import { describeProblem } from '../../src/core/problems.js';
import { startShop } from '../support/shop.js';

const PRODUCTS = `春季商品表
商家编码;商品名称;类目;价格（成本）;售价(元);库存;商品链接;状态;功率;Supplier Name;店长的话;
TH01;保温杯-TH01;厨具;31.11;89;12;https://item.example/item.htm?id=770001;;;暗号甲;暗号乙;暗号丙
TH02;保温杯-TH02;厨具;41.11;1.299,00;缺货;;;;暗号甲;暗号乙;暗号丙
100;2025新款电热水壶家用大容量自动断电包邮;厨具;51.11;119;5;;;1500瓦;暗号甲;暗号乙;暗号丙
CS01;耳机收纳盒;数码;;99-129;3;;;;;;
EP01;蓝牙耳机;数码;;199;8;;;;;;
EP01;重复的耳机;数码;;1;8;;;;;;
OLD1;旧款台灯;家居;;10;8;;已下架;;;;
PB01;Power Bank;数码;;99;8;;;;;;
`;

let server;
let catalogue;
beforeAll(async () => {
  server = await startShop({ files: { 'products.csv': PRODUCTS, 'shop.yaml': 'products: { hidden: [店长的话] }' } });
  ({ catalogue } = server.app.shops[0]);
});
afterAll(() => server.close());

test('loading lists what customers can see and reports bad rows', () => {
  const { notes, problems } = server.app.shops[0].reports.get('products');
  expect(notes[0]).toMatch(/6 in products.csv.*售价\(元\).*功率\. Hidden: 价格（成本）, Supplier Name, 店长的话/);
  expect(problems.map(describeProblem)).toEqual([
    expect.stringMatching(/row 6: 售价\(元\): "99-129" is not an amount/),
    expect.stringMatching(/row 8: EP01 is already on an earlier row/),
  ]);
  expect(catalogue.get('th02')).toMatchObject({ price: 129_900, stock: 0 });
});

test('internal columns are not held at all', () => {
  expect(JSON.stringify(catalogue.list(10))).not.toMatch(/暗号|1\.?11/);
});

test.each([
  '进货价',
  '採購價',
  'Cost per item',
  'unit_COST',
  'ｖｅｎｄｏｒ',
  '内部 备注',
  'Notes',
  '毛利率',
  '拿货渠道',
  '到岸价',
  '',
])('a column titled "%s" is hidden', (title) =>
  expect(isPublicAttribute(title, { columns: {}, hidden: [], shown: [] })).toBe(false),
);

test('ordinary attributes are shown, and so is what the shop allows', () => {
  const titles = ['颜色', 'Memory', '吊牌价', 'Tasting notes', '备注'];
  expect(titles.filter((title) => isPublicAttribute(title, { columns: {}, hidden: [], shown: ['备注'] }))).toEqual(
    titles,
  );
});

test.each([
  ['ｔｈ０２多少钱', ['TH02']],
  ['保温杯 TH02', ['TH02']],
  ['保溫杯', ['TH01', 'TH02']],
  ['杯子和耳机', ['TH01', 'TH02', 'EP01']],
  ['耳机收纳盒', ['CS01']],
  ['看下 https://item.example/item.htm?spm=a1.b2&id=770001', ['TH01']],
  ['https://item.example/item.htm?id=770002', []],
  ['two power banks', ['PB01']],
  ['can I pay by bank transfer', []],
  ['满 100 包邮吗', []],
  ['台灯', []],
])('"%s" names %j', (text, skus) => {
  expect(catalogue.mentionedIn(text).map(({ sku }) => sku)).toEqual(skus);
});

test.each([
  ['200 以内的耳机', undefined, 20_000],
  ['两百五以内', undefined, 25_000],
  ['一百到三百块的', 10_000, 30_000],
  ['预算300左右', 24_000, 36_000],
  ['不超过1,200元', undefined, 120_000],
  ['between $20 and $35.50', 2000, 3550],
  ['under 250 g', undefined, undefined],
])('the price in "%s" is read', (text, min, max) => expect(readWish(text)).toMatchObject({ min, max }));

test('search takes a category and a price together', () => {
  expect(catalogue.search('100元以上的厨具', 5).map(({ sku }) => sku)).toEqual(['TH02', '100']);
});

test('a long title is found by a few of its words, and an attribute by its own title', async () => {
  const customer = server.customer();
  expect((await customer.say('电热水壶多少钱')).answer).toContain('119 元');
  const reply = await customer.say('这个功率是多少');
  expect(reply.answer).toContain('1500瓦');
  expect(reply.sources).toMatchObject([{ chunk_id: 'product:100' }]);
});

test('a price that the catalogue lacks is not made up', async () => {
  expect((await server.customer().say('耳机收纳盒多少钱')).outcome).toBe('unanswered');
});

test('a Shopify export gives a product for each variant, and none of its own columns', async () => {
  const file = `Handle,Title,Body (HTML),Vendor,Type,Tags,Option1 Name,Option1 Value,Variant SKU,Variant Inventory Qty,Variant Price,Image Src,Cost per item,Status
mitts,Oven Mitts,<p>Thick &amp; soft</p>,Acme,Linen,slow seller,Size,S,OM-S,3,20.00,https://cdn.example/1.jpg,8,active
mitts,,,,,,,L,OM-L,0,22.00,,8,
mitts,,,,,,,,,,,https://cdn.example/2.jpg,,
cloth,Dish Cloth,,Acme,Linen,,Title,Default Title,DC-1,9,4.00,,1,active
cosy,Tea Cosy,,Acme,Linen,,Size,S,TC-S,9,4.00,,1,draft
cosy,,,,,,,L,TC-L,9,4.00,,1,
`;
  const settings = { columns: {}, hidden: [], shown: [] };
  const { products, problems } = await readProducts('products.csv', Buffer.from(file), settings, 'USD');
  expect(problems).toEqual([]);
  const mitts = { category: 'Linen', description: 'Thick & soft' };
  expect(products).toEqual([
    { ...mitts, sku: 'OM-S', name: 'Oven Mitts - S', price: 2000, stock: 3, attributes: { Size: 'S' } },
    { ...mitts, sku: 'OM-L', name: 'Oven Mitts - L', price: 2200, stock: 0, attributes: { Size: 'L' } },
    { sku: 'DC-1', name: 'Dish Cloth', category: 'Linen', price: 400, stock: 9, attributes: {} },
  ]);
});
