import { describe, expect, test } from 'vitest';
import { startUnderstander } from './support.js';

const { hear, commands } = await startUnderstander();
const askOf = (orderId) => ({ type: 'ask', topic: 'order', text: '', orderId });
const inReturn = (slot) => ({ flows: [{ name: 'return', slots: {} }], awaiting: { intent: 'aftersale', slot } });

describe('after a choice is offered', () => {
  const choices = [
    { label: 'A1001 蓝牙耳机', commands: [askOf('A1001')] },
    { label: 'A1002 保温杯', commands: [askOf('A1002')] },
  ];
  test.each([
    ['A1002 保温杯', 'ask order A1002'],
    ['第一个', 'ask order A1001'],
    ['2', 'ask order A1002'],
    ['the last one', 'ask order A1002'],
    ['就是耳机那个', 'ask order A1001'],
    ['都不是', 'misunderstood'],
    ['保温杯多少钱', 'ask product'],
  ])('%s → %s', async (text, expected) => {
    expect(await commands(text, { awaiting: { intent: 'order', choices } })).toBe(expected);
  });
});

test.each([
  ['好的，谢谢', 'start refund A1001'],
  ['嗯嗯', 'start refund A1001'],
  ['yes please', 'start refund A1001'],
  ['不用了', 'smalltalk acknowledge'],
  ['我再想想', 'smalltalk acknowledge'],
  ['no thanks', 'smalltalk acknowledge'],
])('after an offer, %s → %s', async (text, expected) => {
  const onYes = [{ type: 'start', flow: 'refund', text: '', orderId: 'A1001' }];
  expect(await commands(text, { awaiting: { intent: 'aftersale', onYes } })).toBe(expected);
});

test.each(['可以吗', '好的？', '谢谢', '好贵', '不好', 'is it ok'])('%s does not accept an offer', async (text) => {
  const onYes = [{ type: 'start', flow: 'refund', text: '' }];
  expect(await commands(text, { awaiting: { onYes } })).not.toContain('start');
});

describe('inside a flow', () => {
  test.each([
    ['尺码小了', 'set reason'],
    ['收到就是坏的', 'set reason'],
    ['不想要了', 'set reason'],
    ['退货运费谁出', 'ask knowledge'],
    ['帮我查下A1001', 'ask order A1001'],
    ['帮我开发票', 'start invoice'],
    ['不对，是 A1002', 'set order'],
    ['算了', 'cancel'],
    ['转人工', 'handoff requested'],
  ])('asked for a reason, %s → %s', async (text, expected) => {
    expect(await commands(text, inReturn({ name: 'reason', kind: 'free' }))).toBe(expected);
  });

  test('yes and no answer a confirmation', async () => {
    const state = inReturn({ name: 'confirm', kind: 'confirm' });
    expect([await commands('确认', state), await commands('不对', state)]).toEqual(['confirm', 'deny']);
  });

  test('an English address does not change the language', async () => {
    const state = inReturn({ name: 'address', kind: 'free' });
    expect((await hear('Flat 2, the old post office, London', state)).language).toBe('zh');
  });
});

describe('while a refund waits', () => {
  const waiting = { orderIds: ['A1001'], lastStart: 'refund' };
  test.each(['算了', '别给我退款', '算了不退了'])('%s withdraws it', async (text) => {
    expect(await commands(text, waiting)).toBe('cancel');
  });

  test('a no to something else does not', async () => {
    const lastAsk = { type: 'ask', topic: 'knowledge', text: '能便宜点吗' };
    expect(await commands('算了', { ...waiting, lastAsk })).toBe('smalltalk acknowledge');
    expect(await commands('不要补发', waiting)).toBe('smalltalk acknowledge');
  });
});

test('a follow-up asks the last question of the new subject', async () => {
  const after = async (topic, text, followUp) =>
    (await hear(followUp, { lastAsk: { type: 'ask', topic, text } })).commands;
  expect(await after('product', '保温杯多少钱', '那耳机呢')).toMatchObject([{ sku: 'EP01', text: '耳机 多少钱' }]);
  expect(await after('knowledge', '发北京几天到', '那新疆呢')).toMatchObject([{ text: '发新疆几天到' }]);
  expect(await after('eligibility', 'A1001能退吗', 'what about A1002?')).toMatchObject([
    { topic: 'eligibility', orderId: 'A1002' },
  ]);
});
