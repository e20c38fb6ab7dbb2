import { mkdir, rm, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { createApp } from '../../src/app/app.js';
import { DAY } from '../../src/core/clock.js';
import { describeProblem } from '../../src/core/problems.js';
import { ADMIN_KEY, API_KEY, startShop, writeFiles } from '../support/shop.js';

const OWN = 'order_id,user_id,status,item,quantity,amount,created_at,phone';
const SHOP_FILE = 'exports: { columns: { order_id: 单据号, order_amount: 实收合计 }, statuses: { shipped: [已出库] } }';

let server;
const shop = () => server.app.shops[0];
const order = (id) => shop().orderFiles.order(id);
const csv = (...rows) => `${rows.join('\n')}\n`;

beforeAll(async () => {
  server = await startShop({ files: { 'shop.yaml': SHOP_FILE } });
});
afterAll(() => server.close());

/** Replaces the shop's order files, each made `ages[name]` days ago, and returns the problems found. */
async function load(files, ages = {}) {
  for (const name of ['orders', 'orders.csv']) await rm(join(server.folder, name), { recursive: true, force: true });
  await mkdir(join(server.folder, 'orders'));
  await writeFiles(server.folder, files);
  for (const [name, days] of Object.entries(ages)) {
    const time = new Date(Date.now() - days * DAY);
    await utimes(join(server.folder, name), time, time);
  }
  return (await shop().reload('orders')).problems.map(describeProblem);
}
const loadRows = (...rows) => load({ 'orders.csv': csv(...rows) });

async function upload(body, query = '', key = ADMIN_KEY) {
  const response = await fetch(`${server.url}/api/exports?${query}`, {
    method: 'POST',
    body,
    headers: { 'x-api-key': key },
  });
  return { status: response.status, ...(await response.json()) };
}

describe('platforms', () => {
  test('Taobao, older: one row an order, with postage in the total', async () => {
    const problems = await loadRows(
      '订单编号,买家会员名,买家应付货款,买家应付邮费,买家实际支付金额,订单状态,联系电话,联系手机,订单创建时间,宝贝标题,物流单号,物流公司,宝贝总数量',
      `="880012345678901234",tb_01,100,6,96,卖家已发货，等待买家确认,,'13800000001,2025/2/4 23:19,围巾,No:7701,中通,2`,
    );
    expect(problems).toEqual([]);
    expect(await order('880012345678901234')).toMatchObject({
      userId: 'tb_01',
      status: 'shipped',
      amount: 9600,
      phone: '13800000001',
      createdAt: Date.UTC(2025, 1, 4, 15, 19),
      items: [{ name: '围巾', quantity: 2, amount: 9000 }],
      shipments: [{ carrier: '中通', trackingNo: '7701' }],
    });
  });

  test('Taobao, older: a row for several goods gives none of them its amount or its count', async () => {
    await loadRows(
      '订单编号,买家实际支付金额,订单状态,宝贝标题,宝贝种类,宝贝总数量',
      '1,57,交易成功,电子秤，蛋糕模,2,3',
      '2,57,交易成功,电子秤等,2,2',
    );
    const goods = (...names) => names.map((name) => ({ name, quantity: 1 }));
    expect(await order('1')).toMatchObject({ amount: 5700 });
    expect((await order('1')).items).toEqual(goods('电子秤', '蛋糕模'));
    expect((await order('2')).items).toEqual(goods('电子秤等'));
  });

  test('a phone number that a spreadsheet grouped in thousands is still one', async () => {
    await loadRows('订单号,订单状态,手机号', '1,已完成,"13,800,000,001"');
    expect((await order('1')).phone).toBe('13800000001');
  });

  test('Taobao: sub-orders add up, and a closed one counts as refunded', async () => {
    await loadRows(
      '主订单编号,子订单编号,商品标题,商品价格,购买数量,买家实付金额,退款金额,退款状态,订单状态',
      '1,11,围巾,50,1,45,无退款申请,没有申请退款,交易成功',
      '1,12,围巾,50,1,45,45,退款成功,交易关闭',
    );
    expect(await order('1')).toMatchObject({ status: 'delivered', amount: 9000, refundedAmount: 4500 });
  });

  test('JD: the total counts once, a unit price is not what was paid, and a masked phone is dropped', async () => {
    await loadRows(
      '订单号,商品名称,订购数量,京东价,订单金额,余额支付,应付金额,订单状态,下单帐号,联系电话',
      '2,鼠标,1,60,160,10,140,(删除)等待出库,jd_01,1******6198',
      '2,键盘,1,100,160,10,140,(删除)等待出库,jd_01,1******6198',
    );
    const found = await order('2');
    expect(found).toMatchObject({ status: 'paid', amount: 15_000, phone: undefined });
    expect(found.items.map((item) => item.amount)).toEqual([undefined, undefined]);
  });

  test('Pinduoduo: an order with no customer id belongs to nobody', async () => {
    await loadRows(
      '商品,订单号,订单状态,商品总价(元),用户实付金额(元),商家实收金额(元)',
      '拖鞋,250101-33,未发货，退款成功,30,25,28',
    );
    expect(await order('250101-33')).toMatchObject({
      status: 'refunded',
      amount: 2500,
      refundedAmount: 2500,
      userId: undefined,
    });
    expect(await shop().orderFiles.ordersOf('')).toEqual([]);
  });

  test('Douyin: long ids survive, and one amount on every row is reported instead of summed', async () => {
    const problems = await loadRows(
      '\ufeff主订单编号,子订单编号,选购商品,订单应付金额,收件人手机号,订单完成时间,订单状态',
      '"\t6912345678901234567",1,茶叶,30,$$Ab==,-,待发货',
      '"\t6912345678901234567",2,茶杯,20,$$Ab==,-,待发货',
      '7,3,茶叶,50,-,-,待发货',
      '7,4,茶杯,50,-,-,待发货',
    );
    expect(await order('6912345678901234567')).toMatchObject({ amount: 5000, phone: undefined });
    expect((await order('7')).amount).toBeUndefined();
    expect(problems).toEqual([expect.stringMatching(/row 5: order 7 has one amount on every row/)]);
  });

  test('Youzan: an orders sheet and an items sheet join', async () => {
    const problems = await load({
      'orders/订单.csv': csv(
        '订单号,订单状态,运费,运费,订单实付金额,全部商品名称,买家手机号,订单已退款金额',
        'E1,交易完成,5,5,75,蜂蜜;红枣,13800000002,0',
      ),
      'orders/商品.csv': csv(
        '订单号,订单商品状态,商品名称,商品类目,商品单价,商品成本价,商品数量,商品实际成交金额,商品发货物流单号',
        'E1,交易完成,蜂蜜,食品,60,20,1,50,YT1',
        'E1,交易完成,红枣,食品,12,4,2,20,YT1',
      ),
    });
    expect(problems).toEqual([]);
    expect(await order('e1')).toMatchObject({
      amount: 7500,
      phone: '13800000002',
      items: [
        { name: '蜂蜜', amount: 5000 },
        { name: '红枣', amount: 2000 },
      ],
      shipments: [{ trackingNo: 'YT1' }],
    });
  });

  test("Shopify: the order's fields are on its first row", async () => {
    const problems = await loadRows(
      'Name,Email,Financial Status,Fulfillment Status,Currency,Total,Lineitem name,Lineitem price,Cancelled at,Refunded Amount',
      '#1001,a@example.com,partially_refunded,fulfilled,CNY,45.00,Mug,20.00,,5.00',
      '#1001,a@example.com,,,,,Tote,30.00,,',
      '#1002,a@example.com,paid,unfulfilled,EUR,9.00,Mug,9.00,,0.00',
    );
    expect(await order('1001')).toMatchObject({
      id: '#1001',
      status: 'shipped',
      amount: 4500,
      refundedAmount: 500,
      items: [{}, {}],
    });
    expect(await order('#1002')).toMatchObject({ status: 'paid', amount: undefined });
    expect(problems).toEqual([expect.stringContaining('the order is in EUR')]);
  });

  test('shop.yaml names other titles and statuses', async () => {
    await loadRows('单据号,状态,商品,实收合计', 'X1,已出库,甲,80', 'X1,已出库,乙,80');
    expect(await order('ｘ１')).toMatchObject({ status: 'shipped', amount: 8000 });
  });
});

describe('bad rows', () => {
  test('each is reported with its file, row and cause, and the rest load', async () => {
    const problems = await loadRows(
      OWN,
      '6.9E+18,u,paid,甲,1,10,,',
      'A2,u,锁定,甲,1,10,,',
      'A3,u,paid,甲,1,10,03/04/2025,',
      'A4,u,paid,甲,1,1.299,,',
      'A5,u,paid,甲,1,1,299,,',
      'A6,u,paid,甲,1,10,,',
      'A6,other,paid,乙,1,10,,',
      '合计,,,,7,1349,,',
    );
    expect(problems).toEqual(
      [
        /^orders.csv, row 2: .*6\.9E\+18.*digits are lost/,
        /row 3: .*"锁定" is not a known status/,
        /row 4: .*day first or month first/,
        /row 5: .*thousands or decimals/,
        /row 6: .*more cells than the header/,
        /row 8: .*different customers/,
      ].map((cause) => expect.stringMatching(cause)),
    );
    expect(await shop().orderFiles.ordersOf('u')).toMatchObject([
      { id: 'A4', amount: undefined },
      { id: 'A3', amount: 1000, createdAt: undefined },
    ]);
  });

  test("a damaged row leaves its order's amount unknown and is reported, never wrong", async () => {
    const damages = {
      none: (row) => [row],
      'no amount': (row) => [row.with(5, '')],
      'bad amount': (row) => [row.with(5, 'ten')],
      'unquoted comma': (row) => [row.with(5, `1,${row[5]}`)],
      'no id': (row) => [row.with(0, '')],
      pasted_twice: (row) => [row, row],
    };
    const amounts = fc.array(fc.integer({ min: 1, max: 999 }), { minLength: 2, maxLength: 4 });
    const property = fc.asyncProperty(
      amounts,
      fc.constantFrom(...Object.keys(damages)),
      fc.nat(),
      async (paid, damage, pick) => {
        const rows = paid.map((amount, index) => ['P1', 'u', 'paid', `item${index}`, 1, amount, '', '']);
        const damaged = rows.flatMap((row, index) => (index === pick % rows.length ? damages[damage](row) : [row]));
        const problems = await loadRows(OWN, 'P0,u,paid,甲,1,5,,', ...damaged.map((row) => row.join(',')));
        const total = paid.reduce((sum, amount) => sum + amount * 100, 0);
        expect((await order('P1'))?.amount).toBe(damage === 'none' ? total : undefined);
        expect(problems.length > 0).toBe(damage !== 'none');
      },
    );
    await fc.assert(property, { seed: 3, numRuns: 50 });
  });

  test('a file that breaks keeps its last good version', async () => {
    await loadRows(OWN, 'A1,u,paid,甲,1,10,,');
    expect(await loadRows('a,b', '1,2')).toEqual([
      expect.stringMatching(/no column holds order ids.*last good version/),
    ]);
    expect(await order('A1')).toMatchObject({ amount: 1000 });
  });
});

describe('age', () => {
  const exports = {
    'orders/a.csv': csv('订单号,订单状态,商品,实付金额', 'N100,已发货,甲,10', 'N105,锁定,甲,10'),
    'orders/b.csv': csv('订单号,订单状态,商品,实付金额,手机号', 'N100,待发货,甲,10,13800000003', 'N105,待发货,甲,10,'),
  };

  test('the newest export wins, older ones fill gaps, and an unknown status does not revive an old one', async () => {
    await load(exports, { 'orders/a.csv': 2, 'orders/b.csv': 5 });
    const found = await order('N100');
    expect(found).toMatchObject({ status: 'shipped', amount: 1000, phone: '13800000003', items: [{ name: '甲' }] });
    expect(Math.round((Date.now() - found.asOf) / DAY)).toBe(2);
    expect(await order('N105')).toBeUndefined();
  });

  test('a newer amount replaces an older one, and an earlier refund still counts', async () => {
    const files = {
      'orders/2025-03-10.csv': csv('订单号,订单状态,商品,订单实付金额,订单已退款金额', 'M1,已发货,甲,100,20'),
      'orders/2025-03-12.csv': csv(OWN, 'M1,u,delivered,甲,1,90,,'),
    };
    await load(files);
    const asOf = Date.UTC(2025, 2, 12, 16) - 1;
    expect(await order('M1')).toMatchObject({ status: 'delivered', amount: 9000, refundedAmount: 2000, asOf });
  });

  test('a refund of an unstated size leaves the amount unknown', async () => {
    const problems = await loadRows('订单号,订单状态,商品,用户实付金额(元),售后状态', 'M2,已签收,甲,100,退款成功');
    expect(problems).toEqual([expect.stringContaining('refunded row whose amount is not given')]);
    expect((await order('M2')).amount).toBeUndefined();
  });

  test('only an id beyond an export that is no longer fresh may postdate it', async () => {
    const mayPostdate = (...ids) =>
      Promise.all(ids.map(async (id) => (await shop().orderFiles.ageFor(id))?.older === true));
    await load(exports, { 'orders/a.csv': 2, 'orders/b.csv': 5 });
    expect(await mayPostdate('N106', 'N100', 'N101', 'Z999', 'N1060')).toEqual([true, false, false, false, false]);
    await load(exports);
    expect(await mayPostdate('N106')).toEqual([false]);
    const another = csv('订单号,订单状态', 'P7001,已发货');
    await load({ ...exports, 'orders/c.csv': another }, { 'orders/a.csv': 2, 'orders/b.csv': 5 });
    expect(await mayPostdate('N106', 'P7002')).toEqual([true, false]);
    const twins = (id) => csv('订单号,订单状态', `${id},已发货`);
    await load(
      { 'orders/a.csv': twins('3101000000000000011'), 'orders/b.csv': twins('6920000000000000001') },
      { 'orders/a.csv': 2 },
    );
    expect(await mayPostdate('3101000000000000099', '3101000000000000005', '6920000000000000002')).toEqual([
      true,
      false,
      false,
    ]);
    await load({ 'orders.csv': csv(OWN, 'N100,u,paid,甲,1,10,,') }, { 'orders.csv': 9 });
    expect(await mayPostdate('N106')).toEqual([false]);
  });

  test('relative dates follow the calendar without another import', async () => {
    await loadRows(OWN, 'R1,u,paid,甲,1,10,today-2 09:30,');
    const before = await order('R1');
    const now = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 3 * DAY);
    const after = await order('R1').finally(() => now.mockRestore());
    expect([after.createdAt - before.createdAt, before.asOf]).toEqual([3 * DAY, undefined]);
  });
});

describe('storage', () => {
  test('a large file is read in a thread, and not again after a restart', async () => {
    const rows = Array.from(
      { length: 7000 },
      (_, index) => `L${index % 3500},u${index % 3500},paid,item ${index},1,10,2025-03-14 09:30,`,
    );
    await loadRows(OWN, ...rows);
    const imported = await shop().orderFiles.list();
    await server.restart();
    expect(await shop().orderFiles.list()).toEqual(imported);
    expect(await shop().orderFiles.ordersOf('u3499')).toMatchObject([{ id: 'L3499', amount: 2000 }]);
  });

  test('an upload updates an order, outlasts a restart and can be taken back', async () => {
    await load({ 'orders.csv': csv(OWN, 'U1,u,paid,甲,1,10,,') }, { 'orders.csv': 1 });
    const body = csv('订单号,订单状态,快递单号', 'U1,已发货,YT9');
    expect((await upload(body, '', API_KEY)).status).toBe(403);
    expect(await upload('a,b\n1,2')).toMatchObject({ status: 400, message: expect.stringContaining('order ids') });
    const { data } = await upload(body, 'name=today.csv');
    await server.restart();
    expect(await order('U1')).toMatchObject({
      status: 'shipped',
      userId: 'u',
      amount: 1000,
      shipments: [{ trackingNo: 'YT9' }],
    });
    expect((await server.admin('GET', '/api/exports')).data.items.map((item) => item.name)).toEqual([
      'today.csv',
      'orders.csv',
    ]);
    await server.admin('DELETE', `/api/exports/${data.id}`);
    expect((await order('U1')).status).toBe('paid');
  });

  test('an upload reaches another replica', async () => {
    const replica = await createApp(server.options);
    try {
      await upload(csv(OWN, 'V1,u,paid,甲,1,10,,'));
      expect(await replica.shops[0].orderFiles.order('V1')).toMatchObject({ amount: 1000 });
    } finally {
      await replica.close();
    }
  });

  test("an erased customer's orders do not come back, and their later orders do load", async () => {
    const items = csv('订单号,商品名称,手机号', 'G1,甲,13800000004', 'G3,乙,13800000004');
    await load({
      'orders.csv': csv(OWN, 'G1,gone,paid,甲,1,10,2025-03-14,', 'G2,u,paid,甲,1,10,,'),
      'orders/items.csv': items,
    });
    expect((await server.api('DELETE', '/api/users/gone')).status).toBe(200);
    expect(await order('G1')).toBeUndefined();

    const later = new Date(Date.now() + DAY).toISOString();
    const rows = [
      'G1,gone,shipped,甲,1,10,2025-03-14,',
      'G2,u,paid,甲,1,10,,',
      'G3,gone,paid,乙,1,10,2025-03-15,',
      `G4,gone,paid,甲,1,10,${later},`,
    ];
    await load({ 'orders.csv': csv(OWN, ...rows), 'orders/items.csv': `${items}\n` });
    expect((await shop().orderFiles.ordersOf('gone')).map(({ id }) => id)).toEqual(['G4']);
    expect(await order('G2')).toBeDefined();
    expect(JSON.stringify(await server.app.store.db.selectFrom('export_orders').selectAll().execute())).not.toContain(
      '13800000004',
    );
  });
});
