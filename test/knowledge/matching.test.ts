import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/core/language.js';
import { FaqSearch, indexFaq } from '../../src/knowledge/matching/faq-index.js';
import { toQuery } from '../../src/knowledge/matching/query.js';
import { learnThemes, readThemes } from '../../src/knowledge/matching/themes.js';
import { gaugeEncoder, indexVectors, nearest, quantize } from '../../src/knowledge/matching/vectors.js';
import { CONFIDENCE } from '../../src/knowledge/search-result.js';
import { chances, fitChoices } from '../../src/learning/choice-model.js';
import { dot, highest, unit } from '../../src/learning/sparse.js';
import { fitWhitening, whiten } from '../../src/learning/whitening.js';
import { faqFigures } from '../../src/operations/evaluation/faq-figures.js';

const themes = learnThemes(LANGUAGES.flatMap(readThemes));

function faqOf(questions) {
  const scope = { skus: [], categories: [] };
  const entries = questions.map((question, at) => ({
    id: `${at}`,
    source: '',
    question,
    similar: [],
    answer: `${at}`,
    scope,
  }));
  const faq = new FaqSearch(themes, indexFaq(themes, entries));
  return (text) => faq.search(toQuery(text, {}, 0)).sort((a, b) => b.score - a.score);
}

function randomVectors(count, width) {
  let seed = 7;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647 - 0.5;
  };
  return Array.from({ length: count }, () => unit(Float32Array.from({ length: width }, random)));
}

test.each([1, 3, 400])('%i entries of one wording answer a paraphrase and decline the rest', (size) => {
  const search = faqOf(['你们支持保修吗', ...Array.from({ length: size - 1 }, (_, at) => `型号 M${at} 怎么清洗`)]);
  expect(search('有质保吗')[0]).toMatchObject({
    title: '你们支持保修吗',
    score: expect.toSatisfy((score) => score >= CONFIDENCE.answer),
  });
  for (const query of ['你们支持海外保修吗', '你们支持分期吗', '在吗'])
    expect(search(query)[0].score).toBeLessThan(CONFIDENCE.suggest);
});

test('a word finds the entry on the subject that it falls under', () => {
  const search = faqOf(['用什么快递', '怎么付款', '可以开发票吗']);
  expect(['是圆通吗', '支付宝行吗'].map((query) => search(query)[0].title)).toEqual(['用什么快递', '怎么付款']);
});

const SMALL_FAQ = [
  '下单后多久发货',
  '价格可以商量吗',
  '有赠品吗',
  '有实体店吗',
  '破壁机噪音大吗',
  'Can I spread the cost?',
];

test.each([
  ['亲我的啥时候能给寄出来', '下单后多久发货'],
  ['老板再少几块呗', '价格可以商量吗'],
  ['今天下单今天能发不', '下单后多久发货'],
  ['买了给送点啥不', '有赠品吗'],
  ['can I split it into a few payments', 'Can I spread the cost?'],
])('%s is answered by the entry on its theme, in other words', (query, title) => {
  expect(faqOf(SMALL_FAQ)(query)[0]).toMatchObject({
    title,
    score: expect.toSatisfy((score) => score >= CONFIDENCE.answer),
  });
});

test.each([
  ['another product', '扫地机噪音大吗'],
  ['a narrower matter', '门店有停车位吗'],
  ['a neighbouring theme', '说好的赠品没收到'],
])('a question on %s is not answered', (_, query) => {
  expect(faqOf(SMALL_FAQ)(query)[0].score).toBeLessThan(CONFIDENCE.answer);
});

test('a question on no theme is answered by its words', () => {
  const search = faqOf([...SMALL_FAQ, '水面有一层油膜怎么去除', '底砂铺多厚合适']);
  expect(search('水面上漂着油膜')[0]).toMatchObject({
    title: '水面有一层油膜怎么去除',
    score: expect.toSatisfy((score) => score >= CONFIDENCE.answer),
  });
});

test('two entries on one theme are told apart by their products, and neither answers for a third', () => {
  const search = faqOf([...SMALL_FAQ, '帐篷怎么清洗', '睡袋怎么清洗']);
  const answered = (query) => search(query).find(({ score }) => score >= CONFIDENCE.answer)?.title;
  expect(['帐篷脏了咋洗', '睡袋能水洗不', '背包怎么清洗'].map(answered)).toEqual([
    '帐篷怎么清洗',
    '睡袋怎么清洗',
    undefined,
  ]);
});

test('names with the same characters in another order are different names', () => {
  const search = faqOf(['岚柯沐怎么清洗', '沐岚柯怎么清洗', '琪珞灯能调光吗']);
  const answered = (query) => search(query).find(({ score }) => score >= CONFIDENCE.answer)?.title;
  expect(['岚柯沐咋洗', '沐岚柯咋洗', '珞琪灯能调光吗'].map(answered)).toEqual([
    '岚柯沐怎么清洗',
    '沐岚柯怎么清洗',
    undefined,
  ]);
});

test('whitening discounts the direction in which wordings of one entry differ', () => {
  const [tone, ...subjects] = randomVectors(9, 32);
  const worded = (subject, amount) => unit(subject.map((value, at) => value + amount * tone[at]));
  const whitening = fitWhitening(subjects.map((subject) => [-2, -1, 1, 2].map((amount) => worded(subject, amount))));
  const vectors = [worded(subjects[0], 1.5), worded(subjects[0], -1.5), worded(subjects[1], 1.5)];
  const prefersSubject = ([query, sameSubject, sameTone]) => dot(query, sameSubject) > dot(query, sameTone);
  expect([vectors, vectors.map((vector) => whiten(whitening, vector))].map(prefersSubject)).toEqual([false, true]);
});

test('any text gets scores between 0 and 1', () => {
  const search = faqOf(['保修期多久', 'Can I return it']);
  const inRange = (text) => search(text).every(({ score }) => score >= 0 && score <= 1);
  fc.assert(fc.property(fc.string({ unit: 'binary' }), inRange), { seed: 1 });
});

test('highest agrees with sorting', () => {
  const property = fc.property(
    fc.array(fc.integer({ min: -5, max: 5 })),
    fc.integer({ min: 1, max: 6 }),
    (scores, count) => {
      const sorted = [...scores.keys()].sort((a, b) => scores[b] - scores[a]);
      expect(highest(Float32Array.from(scores), count)).toEqual(sorted.slice(0, count));
    },
  );
  fc.assert(property, { seed: 1 });
});

test('calibration moves from its prior to how often a candidate is right', () => {
  const prior = { weights: [0], spreads: [3] };
  const choices = Array.from({ length: 500 }, (_, at) => ({ candidates: [[1]], right: at % 5 ? 0 : -1, weight: 1 }));
  expect(fitChoices([], prior)).toEqual([0]);
  expect(chances(fitChoices(choices, prior), [[1]])[0]).toBeCloseTo(0.8, 2);
});

test('an encoder that cannot tell paraphrases apart earns no trust', () => {
  const vectors = randomVectors(60, 32);
  const trustWith = (offset) =>
    gaugeEncoder(vectors.slice(0, 30).map((vector, at) => [vector, vectors[at + offset]])).trust;
  expect([trustWith(0), trustWith(30)]).toEqual([1, 0]);
});

test('the nearest of thousands of vectors is found, unless it is filtered out', () => {
  const vectors = randomVectors(3000, 96);
  const index = indexVectors({ width: 96, values: Int8Array.from(vectors.flatMap((vector) => [...quantize(vector)])) });
  for (const row of [0, 1234, 2999]) {
    const query = unit(vectors[row].map((value, at) => value + vectors[5][at] * 0.8));
    expect(nearest(index, query, 1, () => true)).toEqual([row]);
    expect(nearest(index, query, 1, (other) => other !== row)).toEqual([5]);
  }
});

test('the evaluation figures match a worked example', () => {
  const trial = (score, rank, decision, covered = true) => ({ score, rank, decision, covered });
  const trials = [
    trial(0.9, 0, 'answer'),
    trial(0.8, -1, 'answer', false),
    trial(0.8, 0, 'answer'),
    trial(0.5, 1, 'suggest'),
    trial(0.1, 0, 'none'),
  ];
  expect(faqFigures(trials)).toEqual({ top1: 75, overall: 60, at85: 25, precision: 200 / 3, reach: 50, offered: 25 });
});
