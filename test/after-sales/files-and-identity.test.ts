import { SignJWT } from 'jose';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { userIdsOf } from '../../src/commerce/identity/links.js';
import { samePhone } from '../../src/commerce/identity/proofs.js';
import { JWT_SECRET, startShop, writeFiles } from '../support/shop.js';
import { lastMessage } from './support.js';

const ORDERS = `order_id,user_id,status,item,amount,tracking_no,phone
C3101,ann,shipped,雨伞,60,YT101,13700000001
C3102,ann,shipped,雨衣,80,YT102,13700000001
C3103,,shipped,雨鞋,90,YT103,13700000003
C3104,ann,shipped,帐篷,300,YT104,13700000001
C3105,bob,paid,睡袋,150,,13700000005
C3106,cat,paid,水杯,40,,13700000006
`;
const ENGRAVING = `title: 刻字
description: Engrave a name on an unshipped order
examples: [我想刻字, 帮我刻个名字, 杯子上刻字, 我要刻字]
steps:
  - collect: order
  - check: { status: paid }
    otherwise: 发货后不能刻字。
  - collect: font
    options: [楷体, 宋体]
    ask: 用什么字体？
  - collect: words
    ask: 刻什么字？
  - confirm: 用{font}刻“{words}”，对吗？
  - act: note
`;

let shop;
beforeAll(async () => {
  shop = await startShop({ files: { 'orders.csv': ORDERS, 'flows/engraving.yaml': ENGRAVING } });
});
afterAll(() => shop.close());

const visitor = (name, trust = 'visitor') => ({
  say: (text, threadId = `${trust}-${name}`) =>
    shop.app.inbox.chat(shop.app.shops[0], { channel: 'test', threadId, userId: `wechat:${name}`, text, trust }),
});
const seen = ({ answer, outcome, suggestions, cards }) => ({ answer, outcome, suggestions, cards });

it('with files only, says that money has moved once staff mark it paid', async () => {
  const bob = shop.customer('bob');
  const { interrupt_id } = await bob.say('帮我申请退款');
  await shop.admin('POST', '/api/review', { interrupt_id, decision: 'approve' });
  expect(await lastMessage(bob)).toMatch(/AS-\d+/);
  expect((await bob.say('退款到哪了')).answer).not.toContain('已退款');
  const [todo] = (await shop.admin('GET', '/api/todos?order_id=C3105')).data.items;
  expect(todo).toMatchObject({ amount: '150.00', action: 'todo' });
  await shop.admin('POST', `/api/cases/${todo.id}/move`, { step: 'refunded' });
  expect(await lastMessage(bob)).toContain('已退款 150 元');
  expect((await bob.say('C3105 到哪了')).cards[0].fields[0].value).toBe('已退款');
  expect((await bob.say('C3105 帮我申请退款')).interrupted).toBe(false);
});

it("runs a shop's own flow, which keeps its definition across a release", async () => {
  const cat = shop.customer('cat');
  expect((await cat.say('我想刻字')).suggestions).toEqual(['楷体', '宋体']);
  await writeFiles(shop.folder, { 'flows/engraving.yaml': ENGRAVING.replace('刻什么字？', '写什么？') });
  await shop.app.shops[0].reload('settings');
  expect((await cat.say('楷体')).answer).toBe('刻什么字？');
  expect((await cat.say('平安喜乐')).answer).toBe('用楷体刻“平安喜乐”，对吗？');
  expect((await cat.say('不对，用宋体')).answer).toBe('用宋体刻“平安喜乐”，对吗？');
  const { interrupt_id } = await cat.say('确认');
  expect((await shop.admin('GET', `/api/approvals/${interrupt_id}`)).data.details).toEqual({
    font: '宋体',
    words: '平安喜乐',
  });
  expect((await shop.customer('cat').say('我想刻字，用楷体')).answer).toBe('写什么？');
});

describe('who is asking', () => {
  it.each(['%s 到哪了', '%s 能退款吗', '%s 帮我申请退款', '%s 13700000001'])(
    'another customer\'s order reads as one that does not exist: "%s"',
    async (message) => {
      const [theirs, missing] = await Promise.all(
        ['C3101', 'C3999'].map((id) => shop.customer(`eve-${id}`).say(message.replace('%s', id))),
      );
      expect(theirs.outcome).toBe('unanswered');
      expect(seen(theirs)).toEqual(seen(missing));
    },
  );

  it('a visitor proves one order, and only that one', async () => {
    const guest = visitor('one');
    expect(seen(await guest.say('C3102 到哪了'))).toEqual(seen(await visitor('other').say('C3998 到哪了')));
    expect((await guest.say('137 0000 0001')).answer).toContain('YT102');
    expect((await guest.say('C3102 到哪了', 'a-new-thread')).answer).toContain('YT102');
    expect((await guest.say('C3104 到哪了')).answer).not.toContain('YT104');
  });

  it('a signed-in customer proves an order that has no customer id', async () => {
    expect((await shop.customer('dan').say('C3103 13700000003')).answer).toContain('YT103');
  });

  it('wrong guesses lock the order for everyone, even when they are made at once', async () => {
    const guesses = Array.from({ length: 9 }, (_, n) => visitor(`guess${n}`).say(`C3104 1390000000${n}`));
    const answers = (await Promise.all(guesses)).map(({ answer }) => answer);
    expect(answers.filter((answer) => answer.includes('没有核对上'))).toHaveLength(5);
    expect((await visitor('late').say('C3104 13700000001')).answer).toContain('次数太多');
    shop.clock.advance(25 * 3_600_000);
    expect((await visitor('later').say('C3104 13700000001')).answer).toContain('YT104');
  });

  it('wrong guesses lock the visitor out of every order', async () => {
    for (let n = 0; n < 5; n++) await visitor('many').say(`C390${n} 13900000000`, `many-${n}`);
    expect((await visitor('many').say('C3102 13700000001')).answer).toContain('次数太多');
  });

  it('takes no guess while a ticket is open, where a wrong one would go uncounted', async () => {
    const guest = visitor('waiting');
    await guest.say('转人工');
    expect((await guest.say('C3102 到哪了 13700000001')).answer).not.toContain('YT102');
  });

  it("does not tell a staff case to another customer's thread", async () => {
    const stranger = shop.customer('zoe');
    await stranger.say('你好');
    const body = { order_id: 'C3101', amount: '5', reason: '差价', thread_id: stranger.threadId };
    expect((await shop.admin('POST', '/api/cases', body)).status).toBe(409);
  });

  it('a link code works once, and never in public', async () => {
    const { code } = (await shop.api('POST', '/api/link-codes', { user_id: 'ann' })).data;
    expect((await visitor('ann', 'public').say(code)).answer).toContain('隐私');
    expect((await visitor('ann').say(`绑定码 ${code.toLowerCase()}`)).answer).toContain('绑定成功');
    expect((await visitor('thief').say(code)).answer).toContain('无效');
    expect((await visitor('ann').say('C3101 到哪了')).answer).toContain('YT101');
    for (const message of ['C3101 到哪了', 'C3101 13700000001', '我的订单到哪了'])
      expect((await visitor('ann', 'public').say(message, message)).answer).not.toMatch(/YT|雨/);
    expect(await userIdsOf(shop.app.store.db, shop.app.shops[0].id, 'wechat:ann')).toEqual(['ann', 'wechat:ann']);
  });

  it("only the shop's own token links, and a link can be undone", async () => {
    const link = async (secret) => {
      const jwt = new SignJWT({ sub: 'ann' }).setProtectedHeader({ alg: 'HS256' }).setExpirationTime('3d');
      return shop.api('POST', '/api/link', { user_id: 'wechat:jo', token: await jwt.sign(Buffer.from(secret)) });
    };
    expect((await link('another-secret-of-thirty-two-bytes')).status).toBe(401);
    expect((await link(JWT_SECRET)).data.customer_id).toBe('ann');
    expect((await visitor('jo').say('C3101 到哪了')).answer).toContain('YT101');
    await shop.api('DELETE', '/api/link?user_id=wechat:jo');
    expect((await visitor('jo').say('C3101 到哪了')).answer).not.toContain('YT101');
  });

  it("a web visitor links with the customer's token, and goes on in the same thread", async () => {
    const headers = { authorization: `Bearer ${(await shop.request('POST', '/api/visitors', {})).data.token}` };
    const ask = async () =>
      (await shop.request('POST', '/api/chat', { thread_id: 'web-guest', message: 'C3101 到哪了' }, headers)).data
        .answer;
    expect(await ask()).toContain('手机号');
    const jwt = new SignJWT({ sub: 'ann' }).setProtectedHeader({ alg: 'HS256' }).setExpirationTime('3d');
    const token = await jwt.sign(Buffer.from(JWT_SECRET));
    expect((await shop.request('POST', '/api/link', { token }, headers)).data.customer_id).toBe('ann');
    expect(await ask()).toContain('YT101');
  });

  it("a staff case with no thread reaches the customer's latest private one", async () => {
    const [older, newer] = [shop.customer('ann'), shop.customer('ann')];
    for (const thread of [older, newer]) {
      shop.clock.advance(1000);
      await thread.say('你好');
    }
    shop.clock.advance(1000);
    await visitor('ann', 'public').say('你好', 'a-group');
    const { data } = await shop.admin('POST', '/api/cases', { order_id: 'C3102', amount: '5', reason: '差价' });
    expect(data.thread_id).toBe(newer.threadId);
    expect((await newer.messages()).at(-1).text).toContain(data.id);
  });

  it.each([
    ['+86 137-0000-0001', '13700000001', true],
    ['07700 900123', '+447700900123', true],
    ['(415) 555-0123', '+14155550123', true],
    ['0001', '13700000001', false],
    ['3700000001', '13700000001', false],
    ['3700000001', '+8613700000001', false],
    ['13700000001', undefined, false],
  ])('the phone %s against %s is %s', (given, stored, same) => expect(samePhone(given, stored)).toBe(same));
});
