import { type Classifier, classify, type Example, trainClassifier } from '../../learning/classifier.js';
import { dot, highest, unit } from '../../learning/sparse.js';
import { textTerms } from '../../learning/terms.js';
import { rarity } from '../../learning/tf-idf.js';
import { normalize } from '../../text/normalize.js';
import { coverage, type Mentions, mentionsOf, weigh } from './coverage.js';
import { closeness, type EncoderGauge, meanOf } from './vectors.js';
import { readWords, searchKeys, type Word } from './vocabulary.js';

export interface Wording {
  /** Normalised. */
  text: string;
  words: Word[];
  mentions: Mentions;
  vector?: Float32Array;
}

/** One question in all its wordings, with what its answers say. */
export interface Topic {
  wordings: Wording[];
  asked: Mentions;
  answer: Wording;
}

/** Plain data. */
export interface FaqModel {
  words: Classifier;
  meaning?: { classifier: Classifier; centres: Float32Array; gauge: EncoderGauge };
}

export interface Candidate {
  topic: number;
  /**
   * A constant; the classifier's margin; the query's coverage by the wordings; what the answer covers besides; the
   * likeness of the nearest wording. With an encoder also: what it adds to the margin; closeness to the wordings.
   */
  features: number[];
  /** The query's words, weighed for this shop. */
  words: Word[];
}

const CANDIDATES = 8;
/** How many of the leading topics are looked through for ones that apply. */
const CONSIDERED = 100;

export function toWording(written: string, vector?: Float32Array): Wording {
  const text = normalize(written);
  const words = readWords(text);
  return { text, words, mentions: mentionsOf(words), vector };
}

export function toTopic(wordings: Wording[], answer: Wording): Topic {
  return { wordings, answer, asked: mentionsOf(wordings.flatMap(({ words }) => words)) };
}

function keyTerms(words: Word[]): string[] {
  return words.flatMap(searchKeys).map((key) => `#${key}`);
}

function termsOf({ text, words }: Wording): string[] {
  const keys = keyTerms(words);
  // A word's key goes in twice, to hold its own among the many pieces of the text.
  return [...textTerms(text, 2), ...keys, ...keys.map((key) => `#${key}`)];
}

export function trainFaqModel(topics: Topic[], gauge?: EncoderGauge): FaqModel {
  const asked = topics.flatMap(({ wordings }, label) =>
    wordings.map((wording): Example => ({ terms: termsOf(wording), dense: wording.vector, label })),
  );
  const answers = topics.map(({ answer }, label): Example => ({ terms: keyTerms(answer.words), label, weight: 0.2 }));
  // A text with no known term must score low, however few the entries are.
  const nothing: Example = { terms: [], label: -1, weight: 10 };
  const options = { classes: topics.length, rivals: topics.length > 200 ? 150 : 1500 };
  const words = trainClassifier([...asked.map(({ terms, label }) => ({ terms, label })), ...answers, nothing], options);
  if (!gauge) return { words };

  const centres = topics.map(({ wordings }) => unit(meanOf(wordings.map(({ vector }) => vector!))));
  const width = centres[0]?.length ?? 0;
  const flat = new Float32Array(centres.length * width);
  for (const [at, centre] of centres.entries()) flat.set(centre, at * width);
  const denseWeight = 1 / Math.sqrt(Math.max(1 - gauge.unrelated, 0.05));
  const classifier = trainClassifier([...asked, { ...nothing, dense: meanOf(centres), weight: 1 }], {
    ...options,
    denseWeight,
  });
  return { words, meaning: { classifier, centres: flat, gauge } };
}

/** The likeliest topics for a query, with the evidence for each. `topicAt` gives undefined for one that does not apply. */
export function candidatesFor(
  { words: classifier, meaning }: FaqModel,
  query: Wording,
  topicAt: (topic: number) => Topic | undefined,
  subject?: Mentions,
): Candidate[] {
  const terms = termsOf(query);
  const margins = classify(classifier, { terms }, 0.5);
  const joint = meaning && query.vector && classify(meaning.classifier, { terms, dense: query.vector }, 0.5);
  const trust = meaning?.gauge.trust ?? 0;
  const order = joint ? margins.map((margin, topic) => margin + trust * joint[topic]!) : margins;
  const rarityOf = (key: string): number => rarity(classifier.tfIdf, `#${key}`);
  const words = weigh(query.words, rarityOf, subject);
  const candidates: Candidate[] = [];
  for (const at of highest(order, CONSIDERED)) {
    const topic = topicAt(at);
    if (!topic) continue;
    const likeness = topic.wordings.map(
      (wording) => coverage(words, wording.mentions) * coverage(wording.words, query.mentions),
    );
    const asked = coverage(words, topic.asked);
    const features = [
      1,
      margins[at]!,
      asked,
      coverage(words, topic.asked, topic.answer.mentions) - asked,
      Math.sqrt(Math.max(...likeness)),
    ];
    if (joint && query.vector) {
      const cosine = dot(query.vector, meaning.centres, at * query.vector.length);
      features.push(joint[at]! - margins[at]!, closeness(meaning.gauge, cosine) - 1);
    }
    if (candidates.push({ topic: at, features, words }) === CANDIDATES) break;
  }
  return candidates;
}
