import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { readModelCommands } from '../../src/understanding/model-commands.js';
import { commands, startModelShop } from './support.js';

function vet(text, reply, { orderIds = [], state = {}, history = '' } = {}) {
  const local = { commands: [{ type: 'unclear', text }], mood: 'calm', entities: { orderIds, skus: [] } };
  const grounds = { text, local, history, state: { orderIds: [], flows: [], ...state }, flows: ['refund', 'return'] };
  return readModelCommands(typeof reply === 'string' ? reply : commands(reply), grounds).commands;
}

describe("a model's commands", () => {
  const ASK = '{"type":"ask","topic":"order"}';

  it.each([`{"commands":[${ASK}]}`, `\`\`\`json\n{"commands":[${ASK}]}\n\`\`\``, `好的：[${ASK}]`, ASK])(
    'are read from %s',
    (reply) => {
      expect(vet('东西呢', reply)).toMatchObject([{ type: 'ask', topic: 'order', text: '东西呢' }]);
    },
  );

  it.each(['您好，有什么可以帮您？', '{}', '{"commands":null}', '{"commands":[7,{"type":"ask"}]}', '{"commands":['])(
    'are none in %s',
    (reply) => {
      expect(vet('东西呢', reply)).toEqual([]);
    },
  );

  it('name only an order that the customer gave', () => {
    const ask = { type: 'ask', topic: 'order', order: 'a1001' };
    expect(vet('东西呢', ask)[0].orderId).toBeUndefined();
    expect(vet('东西呢', ask, { state: { orderIds: ['A1001'] } })[0].orderId).toBe('A1001');
  });

  it('start only what the message asks for, and otherwise offer it', () => {
    const start = { type: 'start', flow: 'refund' };
    expect(vet('麻烦给我退款', start)).toMatchObject([start]);
    for (const text of ['能退款吗', '不用退款', '退款到哪了', '我要退货', '今天天气不错'])
      expect(vet(text, start), text).toMatchObject([{ type: 'ask', topic: 'eligibility', flow: 'refund' }]);
  });

  it("fill only the slot that was asked, with the customer's words, and never a confirmation", () => {
    const awaiting = (kind) => ({ state: { awaiting: { slot: { name: 'reason', kind } } } });
    const set = (value) => ({ type: 'set', slot: 'amount', value });
    expect(vet('颜色难看', set('难看'), awaiting('free'))).toEqual([
      { type: 'set', slot: 'reason', value: '颜色难看' },
    ]);
    expect(vet('颜色难看', set('质量问题'), awaiting('free'))).toEqual([]);
    expect(vet('是不是呢', set('是'), awaiting('confirm'))).toEqual([]);
  });

  it('complete a follow-up from the conversation alone', () => {
    const ask = (text) => ({ type: 'ask', topic: 'knowledge', text });
    expect(vet('那台灯呢', ask('台灯保修多久'), { history: '耳机保修多久' })[0].text).toBe('台灯保修多久');
    expect(vet('那台灯呢', ask('台灯赔偿多少'), { history: '耳机保修多久' })[0].text).toBe('那台灯呢');
  });

  it('call for staff only when the message may mean it', () => {
    expect(vet('叫你们管事的出来', { type: 'handoff' })).toMatchObject([{ type: 'handoff' }]);
    for (const text of ['这是人工草坪吗', '不用转人工', '东西呢'])
      expect(vet(text, { type: 'handoff' }), text).toEqual([]);
  });
});

describe('an unsure message', () => {
  const UNSURE = '那玩意儿后来咋整的';
  let stage;
  beforeAll(async () => {
    stage = await startModelShop();
  });
  afterAll(() => stage.close());

  it('is understood by the model with the conversation, and answered from records', async () => {
    const customer = stage.shop.customer();
    await customer.say('订单 A1001 到哪了');
    stage.model.reply = () => commands({ type: 'ask', topic: 'order', order: 'A1001' });
    expect(await customer.say(UNSURE)).toMatchObject({ intent: 'order', answer: expect.stringContaining('SF123456') });
    expect(stage.calls('understand').at(-1).prompt).toContain('订单 A1001 到哪了');
  });

  it('is answered as it would be with no model when the reply is of no use', async () => {
    const plain = await startModelShop({ env: {} });
    const { answer, intent, outcome } = await plain.shop.customer().say(UNSURE);
    await plain.close();
    stage.model.reply = () => '您好，很高兴为您服务！';
    expect(await stage.shop.customer().say(UNSURE)).toMatchObject({ answer, intent, outcome });
  });

  it('is not put to the model once it calls for staff', async () => {
    stage.model.reply = () => commands({ type: 'smalltalk', kind: 'greeting' });
    expect((await stage.shop.customer().say(`${UNSURE}，我要投诉`)).outcome).toBe('handed_off');
  });

  it('has a prompt that stays the same size as the thread grows', async () => {
    const customer = stage.shop.customer();
    stage.model.reply = ({ job }) =>
      job === 'summary' ? '顾客询问那玩意儿。' : commands({ type: 'smalltalk', kind: 'acknowledge' });
    stage.model.requests.length = 0;
    for (let turn = 0; turn < 40; turn++) {
      await customer.say(UNSURE);
      await stage.shop.app.jobs.drain();
    }
    const sizes = stage.calls('understand').map(({ promptTokens }) => promptTokens);
    expect(sizes).toHaveLength(40);
    expect(Math.max(...sizes) - sizes[6]).toBeLessThan(220);
    expect(new Set(stage.calls('understand').map(({ body }) => body.messages[0].content)).size).toBe(1);
  });
});
