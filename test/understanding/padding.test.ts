import { expect, test } from 'vitest';
import { startUnderstander } from './support.js';

const { hear } = await startUnderstander();
const PADDINGS = [
  '咨询一下，%s，麻烦了',
  '你好，请问一下，%s，谢谢啦',
  '不好意思打扰了 %s 辛苦了',
  'Hi, quick question, %s, thanks so much!',
];

test.each([
  '帮我申请退款',
  'A1001 到哪了',
  '能退款吗',
  '满多少包邮？发什么快递',
  '不用退了',
  '以后回答短一点',
  'cancel A1002',
])('politeness around "%s" changes nothing', async (message) => {
  const { commands, intent } = await hear(message);
  for (const padding of PADDINGS)
    expect(await hear(padding.replace('%s', message))).toMatchObject({ commands, intent });
});

test.each([
  '请问，退款',
  '退款 要 多久',
  '退货 运费 谁出',
  '退款就不用了，赶紧发货',
  '退一步说，到底啥时候发',
  '能退款么',
])('"%s" starts no refund or return', async (message) => {
  const { commands } = await hear(message);
  expect(commands.filter(({ type, flow }) => type === 'start' && flow !== 'chase')).toEqual([]);
});
