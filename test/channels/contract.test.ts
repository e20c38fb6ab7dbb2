import { createHmac } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/core/clock.js';
import { XiaoerError } from '../../src/core/errors.js';
import { enforceRetention } from '../../src/memory/retention.js';
import { columnsHolding } from '../support/dump.js';
import { startFeishu } from '../support/feishu.js';
import { PNG } from '../support/photo.js';
import { ADMIN_KEY } from '../support/shop.js';
import { startWechat } from '../support/wechat.js';
import { FAQ, startChannelShop } from './support.js';

async function wechatDriver() {
  const wechat = await startWechat();
  return {
    platform: wechat,
    channels: { wechat: wechat.settings },
    name: 'wechat',
    text: wechat.text,
    photo: (user, id) => wechat.message(user, { MsgType: 'image', MediaId: id, PicUrl: `${wechat.url}/never` }),
    voice: (user) => wechat.message(user, { MsgType: 'voice', MediaId: 'voice-1', Format: 'amr' }),
    deliver: wechat.deliver,
    forge(message) {
      const { query, body } = wechat.request(message);
      return wechat.post({ query: { ...query, nonce: 'another' }, body });
    },
    heard: wechat.heardBy,
    failOnce: () => wechat.faults.push(-1),
  };
}

async function feishuDriver(connection) {
  const feishu = await startFeishu({ connection });
  return {
    platform: feishu,
    channels: { feishu: feishu.settings },
    name: 'feishu',
    text: feishu.message,
    photo: (user, id) => feishu.message(user, { image_key: `img_${id}` }, { message_type: 'image' }),
    voice: (user) => feishu.message(user, { file_key: 'file_1', duration: 2000 }, { message_type: 'audio' }),
    deliver: feishu.deliver,
    forge: (message) => feishu.post({ ...feishu.request(feishu.envelope(message)), headers: {} }),
    heard: (user) => feishu.heardIn(`oc_${user}`),
    failOnce: () => feishu.faults.push(230020),
  };
}

/** All that a channel added in code has to supply. */
async function ownDriver() {
  const sent = [];
  const platform = { shop: undefined, refusals: [], close() {} };
  const signed = (body) => createHmac('sha256', 'shared secret').update(body).digest('hex');
  let failures = 0;
  const sms = ({ receive }) => ({
    longest: 2000,
    async send({ address, text }) {
      if (failures > 0 && failures--) throw new Error('the gateway is busy');
      sent.push({ address, text });
      return 'sent';
    },
    async fetchPhoto(id) {
      if (id !== 'photo-1') throw new Error('no such picture');
      return PNG;
    },
    async callback({ headers, body }) {
      if (headers.signature !== signed(body)) throw new XiaoerError('unauthorized', 'bad signature');
      const payload = JSON.parse(body.toString());
      const { from, id, ...content } = payload;
      const userId = `sms:${from}`;
      await receive({ threadId: userId, userId, messageId: id, address: from, trust: 'visitor', payload, ...content });
      return { type: 'text/plain', body: 'ok' };
    },
  });
  const message = (from, content) => ({ from, id: crypto.randomUUID(), text: '', ...content });
  const post = (body, signature) =>
    fetch(`${platform.shop.url}/channels/shop/sms`, { method: 'POST', headers: { signature }, body });
  return {
    platform,
    plugins: { channels: { sms } },
    name: 'sms',
    text: (user, text) => message(user, { text }),
    photo: (user, id) => message(user, { photos: [id] }),
    voice: (user) => message(user, { attachments: [{ type: 'voice' }] }),
    deliver: (one) => post(JSON.stringify(one), signed(JSON.stringify(one))),
    forge: (one) => post(JSON.stringify(one), 'forged'),
    heard: (user) => sent.filter(({ address }) => address === user).map(({ text }) => text),
    failOnce: () => failures++,
  };
}

describe.each([
  ['WeChat', wechatDriver],
  ['Feishu by webhook', () => feishuDriver('webhook')],
  ['Feishu by long connection', () => feishuDriver('long')],
  ['a channel added in code', ownDriver],
])('%s', (_title, startDriver) => {
  let driver;
  let shop;
  let users = 0;
  beforeAll(async () => {
    driver = await startDriver();
    shop = await startChannelShop({ channels: driver.channels }, [driver.platform], driver.plugins);
  });
  afterAll(() => shop.close());

  function newCustomer() {
    const user = `ou_${++users}`;
    const customer = {
      user,
      id: `${driver.name}:${user}`,
      heard: () => driver.heard(user),
      async send(message) {
        await driver.deliver(message);
        await shop.settle();
        return driver.heard(user).at(-1);
      },
      say: (text) => customer.send(driver.text(user, text)),
    };
    return customer;
  }

  test('says once that it is a bot, and answers', async () => {
    const customer = newCustomer();
    expect(await customer.say(FAQ.question)).toBe(`您好，我是青禾的智能客服小二。\n${FAQ.answer}`);
    expect(await customer.say(FAQ.question)).toBe(FAQ.answer);
    const deliveries = (await shop.messages(customer.id)).map(({ delivery }) => delivery);
    expect(deliveries).toEqual([null, 'sent', null, 'sent']);
    expect((await newCustomer().say('你好')).match(/智能客服/g)).toHaveLength(1);
  });

  test('has stored a message when it acknowledges it, and answers its repeats once', async () => {
    const customer = newCustomer();
    const message = driver.text(customer.user, FAQ.question);
    await driver.deliver(message);
    expect((await shop.messages(customer.id))[0].text).toBe(FAQ.question);
    await Promise.all([customer.send(message), customer.send(message)]);
    expect(customer.heard()).toHaveLength(1);
    expect(await shop.messages(customer.id)).toHaveLength(2);
  });

  test('refuses a forged callback, and stores nothing', async () => {
    expect((await driver.forge(driver.text('ou_forger', 'forged words'))).status).toBeOneOf([401, 404]);
    expect(await columnsHolding(shop.app.store, 'ou_forger', 'forged words')).toEqual([]);
  });

  test('shows orders only after the customer has linked', async () => {
    const customer = newCustomer();
    expect(await customer.say('A1001 到哪了')).not.toContain('SF123456');
    await customer.say(await shop.linkCode('user_123'));
    expect(await customer.say('A1001 到哪了')).toContain('SF123456');
    expect(await customer.say('B2001 到哪了')).not.toContain('ZT778899');
  });

  test('lets a number pick a suggestion', async () => {
    const customer = newCustomer();
    await customer.say(await shop.linkCode('user_123'));
    await customer.say('我要退款');
    const asked = (await shop.messages(customer.id)).at(-1);
    expect(asked.suggestions.length).toBeGreaterThan(1);
    for (const order of ['A1001', 'A1002']) expect(customer.heard().at(-1)).toContain(order);
    const [, order] = /^2\D+(A100\d)/m.exec(customer.heard().at(-1));
    expect(await customer.say('2')).toContain(order);
    await customer.say('撤销申请');
  });

  test('carries staff and customer both ways, in order through a fault, and takes a rating at the close', async () => {
    const customer = newCustomer();
    expect(await customer.say('转人工')).toMatch(/T-\d+/);
    const ticket = await shop.ticketIn(customer.id);
    driver.failOnce();
    await shop.staffSay(ticket, '第一句');
    await shop.staffSay(ticket, '第二句');
    await shop.after(MINUTE);
    await customer.say('好的，我等一下');
    expect(customer.heard().slice(1)).toEqual(['【人工客服】第一句', '【人工客服】第二句']);

    await shop.admin('POST', `/api/tickets/${ticket.id}/close`);
    await shop.settle();
    expect(customer.heard().slice(3)).toEqual([expect.stringMatching(/已处理完毕.*1 到 5/s)]);
    const rating = driver.text(customer.user, '4');
    await customer.send(rating);
    await customer.send(rating);
    expect(customer.heard().slice(4)).toEqual(['感谢您的评价。']);
    const ratings = shop.app.store.db.selectFrom('feedback').select(['subject', 'score', 'channel']);
    expect(await ratings.execute()).toEqual([{ subject: ticket.id, score: 4, channel: driver.name }]);
  });

  test('keeps a photo for staff, and says so when it cannot', async () => {
    const customer = newCustomer();
    expect(await customer.send(driver.photo(customer.user, 'photo-1'))).toContain('图片已收到');
    const [{ attachments }] = await shop.messages(customer.id);
    const photo = await fetch(`${shop.url}/api/attachments/${attachments[0].id}`, {
      headers: { 'x-api-key': ADMIN_KEY },
    });
    expect(Buffer.from(await photo.arrayBuffer())).toEqual(PNG);

    await customer.send(driver.photo(customer.user, 'gone'));
    for (let retry = 0; retry < 6; retry++) await shop.after(MINUTE);
    expect(
      customer
        .heard()
        .join()
        .match(/没能保存/g),
    ).toHaveLength(1);
  });

  test('answers a voice message, which staff see', async () => {
    const customer = newCustomer();
    expect(await customer.send(driver.voice(customer.user))).toContain('语音已收到');
    expect((await shop.messages(customer.id))[0].attachments).toEqual([{ type: 'voice' }]);
  });

  test('leaves nothing of a customer after erasure', async () => {
    const customer = newCustomer();
    await customer.say('plum-7731 是什么');
    expect(await columnsHolding(shop.app.store, 'plum-7731')).toContain('channel_payloads.body');
    await shop.admin('DELETE', `/api/users/${customer.id}`);
    await shop.after(DAY);
    expect(await columnsHolding(shop.app.store, 'plum-7731', customer.user)).toEqual([]);
  });

  test('keeps payloads masked, and only for their period', async () => {
    const customer = newCustomer();
    await customer.say('我的电话 13912345678，银行卡号 6222021234567890128');
    const kept = JSON.stringify(await shop.payloads(customer.id));
    expect(kept).toContain('我的电话');
    expect(kept).not.toMatch(/13912345678|6222021234567890128|test-verification-token/);
    shop.clock.advance(8 * DAY);
    await enforceRetention(shop.app.shops[0], shop.app.tableSets);
    expect(await shop.payloads(customer.id)).toEqual([]);
    expect(await shop.messages(customer.id)).toHaveLength(2);
  });
});
