import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { evaluateRouting } from '../../src/cli/eval-routing.js';
import { startShop, writeFiles } from '../support/shop.js';

const yesterday = new Date(Date.now() - 86_400_000).toISOString().slice(0, 10);
const owners = ['quick', 'wide', 'vague', 'unsure', 'asker'];
const shop = await startShop({
  files: {
    'orders.csv': [
      'order_id,user_id,status,item,amount,delivered_at,tracking_no',
      ...owners.flatMap((user, i) => [
        `A100${i + 1},${user},delivered,纯棉T恤,79,${yesterday},SF12345${i}`,
        `B200${i + 1},${user},delivered,台灯,129,${yesterday},SF65432${i}`,
      ]),
    ].join('\n'),
    'knowledge/faq.csv': [
      '问题,答案',
      '怎么申请退款,在订单页点申请售后。',
      '怎么联系人工客服,拨打店铺电话即可。',
      '你叫什么名字,我叫小青。',
      '我的快递到哪了,请在订单页查看物流。',
      '发什么快递,默认发中通。',
      '退货运费谁出,质量问题由本店承担。',
    ].join('\n'),
  },
});
afterAll(() => shop.close());

const approvalsOf = async ({ threadId }) =>
  (await shop.admin('GET', '/api/approvals')).data.items.filter((item) => item.thread_id === threadId);

test('four quick messages make one return, and nothing is asked twice', async () => {
  const customer = shop.customer('quick');
  const pending = [];
  for (const text of ['在吗', '我要退货', 'A1001', '尺码小了']) {
    pending.push(customer.say(text));
    await vi.waitFor(async () => {
      const { data } = await shop.api('GET', `/api/threads/${customer.threadId}/messages`);
      expect(data.items.map((item) => item.text)).toContain(text);
    }, 30_000);
  }
  const replies = await Promise.all(pending);
  expect(replies.map(({ outcome }) => outcome)).toEqual(['answered', 'asked', 'asked', 'pending_approval']);
  expect(replies[2].answer).not.toBe(replies[1].answer);
  expect(await approvalsOf(customer)).toHaveLength(1);
});

test.each(['订单ａ１００２到哪了', '單號A1002到哪裡了'])('%s finds the order', async (text) => {
  expect(await shop.customer('wide').say(text)).toMatchObject({
    intent: 'order',
    answer: expect.stringContaining('SF123451'),
  });
});

test('"它坏了" after two orders asks which, offering both', async () => {
  const customer = shop.customer('vague');
  await customer.say('A1003到哪了');
  await customer.say('那 B2003 呢');
  const { outcome, suggestions } = await customer.say('它坏了');
  expect(outcome).toBe('asked');
  expect(suggestions.join()).toMatch(/B2003.*A1003|A1003.*B2003/);
});

test.each(['不用退了', '能退款吗', '退款到哪了'])('%s starts no refund', async (text) => {
  const customer = shop.customer('unsure');
  await customer.say('A1004');
  expect(await customer.say(text)).toMatchObject({ intent: 'aftersale', outcome: 'answered' });
  expect(await approvalsOf(customer)).toEqual([]);
});

test.each(['这是人工草坪吗', '不用转人工', '我不是投诉'])('%s opens no ticket', async (text) => {
  expect((await shop.customer('nobody').say(text)).ticket_id).toBeNull();
});

test.each([
  ['怎么申请退款', '在订单页点申请售后。'],
  ['你叫什么名字', '我叫小青。'],
  ['退货运费谁出？发什么快递？', '质量问题由本店承担。\n默认发中通。'],
])("the shop's own answer wins for %s", async (text, answer) => {
  expect(await shop.customer('asker').say(text)).toMatchObject({ answer, outcome: 'answered' });
});

test('their own order wins over the FAQ, if they have one', async () => {
  expect((await shop.customer('asker').say('我的快递到哪了')).answer).toContain('A1005');
  expect((await shop.customer('nobody').say('我的快递到哪了')).answer).toBe('请在订单页查看物流。');
});

test('asking how to reach staff gets the FAQ and an offer, and a yes gets the ticket', async () => {
  const customer = shop.customer('nobody');
  expect(await customer.say('怎么联系人工客服')).toMatchObject({
    answer: expect.stringContaining('拨打'),
    ticket_id: null,
  });
  expect(await customer.say('要')).toMatchObject({ intent: 'handoff', outcome: 'handed_off' });
});

test.each([
  [['你们就是骗子'], 'anger', 'high'],
  [['太慢了', '真的很失望'], 'negative', 'high'],
  [['支持海外保修吗', '我问的不是这个'], 'unresolved', 'normal'],
  [['Z9999到哪了', 'Z9998呢'], 'unresolved', 'normal'],
  [['我要投诉'], 'complaint', 'high'],
])('%j hands over at the last message, for %s', async (texts, reason, priority) => {
  const customer = shop.customer('asker');
  for (const text of texts.slice(0, -1)) {
    expect(await customer.say(text)).toMatchObject({
      ticket_id: null,
      suggestions: expect.arrayContaining([expect.stringContaining('人工')]),
    });
  }
  const { ticket_id: id } = await customer.say(texts.at(-1));
  const { items } = (await shop.admin('GET', '/api/tickets')).data;
  expect(items.find((ticket) => ticket.id === id)).toMatchObject({ reason, priority });
});

test('an answer between two misses keeps the thread with the bot', async () => {
  const customer = shop.customer('nobody');
  for (const text of ['支持海外保修吗', '发什么快递', '你们公司上市了吗'])
    expect((await customer.say(text)).ticket_id).toBeNull();
});

test('the routing evaluation counts right and wrong rows, and names a bad one', async () => {
  vi.stubEnv('XIAOER_EMBEDDING', 'off');
  for (const stream of ['log', 'error']) vi.spyOn(console, stream).mockImplementation(() => {});
  onTestFinished(() => {
    vi.restoreAllMocks();
    vi.unstubAllEnvs();
  });
  const folder = join(shop.folder, '..', 'sets');
  await writeFiles(folder, {
    'good.csv': 'message,intent\n在吗,chitchat\n包邮吗,shopping|policy\n转人工,order\nA1002退款,aftersale\n',
    'bad.csv': 'message,intent\n在吗,hello\n',
  });
  expect(await evaluateRouting(join(folder, 'good.csv'))).toMatchObject({
    right_intent: 75,
    opens_ticket: 25,
    starts_flow: 1,
    asks_approval: 1,
    recall_order: 0,
  });
  await expect(evaluateRouting(join(folder, 'bad.csv'))).rejects.toThrow('row 2');
});
