import { expect, test } from 'vitest';
import { startUnderstander } from './support.js';

const { hear } = await startUnderstander({ settings: { handoff: { risk_words: ['职业打假', 'recall'] } } });

async function alarmIn(text) {
  const { commands, mood } = await hear(text);
  return commands.find(({ type }) => type === 'handoff')?.reason ?? mood;
}

const MESSAGES = {
  requested: [
    '我要人工客服',
    '轉人工',
    '人工',
    '能转人工吗',
    '有真人吗',
    '叫你们经理来',
    '我不想跟机器人说话',
    '不用了，转人工吧',
    '别废话转人工',
    '能不能转人工',
    '怎么还不转人工',
    '为什么不给我转人工',
    'agent',
    'I want to talk to a human',
    'is there someone I can talk to',
    'no, I want a real person',
    'no I want a human',
    'can I speak with an employee',
    'no more bots, agent please',
    'could someone phone me',
    'find me somebody who works at the shop',
    '喊你们的人来跟我聊',
  ],
  complaint: ['我要投诉', '再不处理我就投诉', 'I want to make a complaint'],
  disputed_amount: ['多扣了我20块钱', '退款金额不对', 'you charged me twice'],
  legal: ['我要起诉你们', "I'll sue you"],
  regulator: ['再不处理我就打12315', "I'm contacting trading standards"],
  press: ['我要曝光你们', 'I will go to the press'],
  health: [
    '吃了你们的车厘子拉肚子',
    '充电的时候冒烟了',
    '孩子用了过敏了能退吗',
    'it gave me a rash',
    'the lamp caught fire',
    'my son ended up in hospital after eating it',
  ],
  financial: ['我的卡被盗刷了', 'there is an unauthorized charge'],
  privacy: ['我的信息被泄露了', 'you leaked my address'],
  risk_word: ['我是职业打假的', 'is there a RECALL on this'],
  furious: ['你们就是骗子', '什么破东西，气死我了', 'this is fucking useless'],
  negative: ['太慢了', '真的很失望', "I'm not happy with this"],
  calm: [
    '这是人工草坪吗',
    '不用转人工',
    '我不是投诉',
    '有真人试穿图吗',
    '你是真人吗',
    '会过敏吗',
    '用了会不会过敏',
    '我对花生过敏，这个能吃吗',
    '有烟雾报警器吗',
    '你们会泄露我的信息吗',
    '垃圾袋有吗',
    '给他妈妈买的',
    '质量会不会很差',
    '不满意可以退吗',
    '订单 A12315 到哪了',
    "I don't need a human",
    'is this human hair',
    "I'm not complaining",
    'I have an issue',
    'will this cause a rash',
    'are you a real person',
    'flowers for a friend in hospital',
    'will the courier call me before delivery',
    'I want people to notice it',
    'do you offer a staff discount',
    '一个人能装好吗',
    '快递员会联系我吗',
  ],
};

test.each(Object.entries(MESSAGES).flatMap(([alarm, texts]) => texts.map((text) => [text, alarm])))(
  '%s → %s',
  async (text, alarm) => expect(await alarmIn(text)).toBe(alarm),
);
