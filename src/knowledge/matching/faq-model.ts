import { readFileSync } from 'node:fs';
import { packagePath } from '../../core/paths.js';
import { type Classifier, classify, type Example, trainClassifier } from '../../learning/classifier.js';
import { type Network, outputOf } from '../../learning/network.js';
import { addProducts, blend, dot, highest, invert, type Postings, unit } from '../../learning/sparse.js';
import { fitWhitening, meanOf, type Whitening, whiten } from '../../learning/whitening.js';
import { type Mentions, namesAnagram } from './coverage.js';
import { themeEvidence } from './theme-evidence.js';
import type { Themed, Themes } from './themes.js';
import type { ThemedTopic, Topic } from './topic.js';
import { closeness, type EncoderGauge } from './vectors.js';
import type { Word } from './vocabulary.js';
import { readFor, spellingEvidence, wordEvidence } from './word-evidence.js';
import { keyTerms, NOTHING, termsOf } from './wording.js';

/** Plain data. */
export interface FaqModel {
  words: Classifier;
  /** Each topic's profile of themes, by its wordings and by its answers. */
  profiles: Postings;
  answerProfiles: Postings;
  meaning?: {
    classifier: Classifier;
    gauge: EncoderGauge;
    whitening: Whitening;
    centres: Float32Array;
    whitenedCentres: Float32Array;
  };
}

export interface Candidate {
  topic: number;
  /** What the ranker reads. */
  evidence: number[];
  /**
   * What a shop's own trials weigh: the ranker's output, a constant, the classifier's margin and `wordEvidence`.
   * With an encoder also: what it adds to the margin; closeness to the wordings, before and after whitening.
   */
  features: number[];
  /** The query's words, weighed for this shop. */
  words: Word[];
  /** See `ThemeEvidence`. */
  nearMiss: boolean;
}

const CANDIDATES = 8;
/** After whitening, a cosine above this speaks for a topic. */
const USUAL_COSINE = 0.7;
/** How many of the leading topics are looked through for ones that apply. */
const CONSIDERED = 100;
/** Of the likeness of themes beside the classifier's margin, in choosing candidates; then of an answer's. */
const THEME_WEIGHT = 1.5;
const ANSWER_WEIGHT = 0.7;
/** Weighs a candidate's evidence in any shop. checks/answers/fit-ranker.ts writes it. */
const RANKER: Network = JSON.parse(readFileSync(packagePath('language', 'ranker.json'), 'utf8'));

export function trainFaqModel(themes: Themes, topics: ThemedTopic[], gauge?: EncoderGauge): FaqModel {
  const asked = topics.flatMap(({ wordings }, label) =>
    wordings.map((wording): Example => ({ terms: termsOf(wording), label })),
  );
  const answers = topics.map(({ answer }, label): Example => ({ terms: keyTerms(answer), label, weight: 0.2 }));
  const options = { classes: topics.length, rivals: topics.length > 200 ? 150 : 1500 };
  const words = trainClassifier([...asked, ...answers, NOTHING], options);
  const blended = topics.map(({ wordings }) => blend(wordings.map(({ profile }) => profile)));
  const profiles = invert(blended, themes.usual.length);
  const answerProfiles = invert(
    topics.map(({ answerProfile }) => answerProfile),
    themes.usual.length,
  );
  if (!gauge) return { words, profiles, answerProfiles };

  const vectors = topics.map(({ wordings }) => wordings.map(({ vector }) => vector!));
  const whitening = fitWhitening(vectors);
  const whitened = vectors.map((own) => own.map((vector) => whiten(whitening, vector)));
  const dense = whitened.flat();
  const classifier = trainClassifier(
    [
      ...asked.map((example, at) => ({ ...example, dense: dense[at] })),
      ...answers.map((example, at) => ({
        ...example,
        weight: 0.4,
        dense: whiten(whitening, topics[at]!.answerVector!),
      })),
      { ...NOTHING, dense: new Float32Array(whitening.mean.length), weight: 1 },
    ],
    { ...options, denseWeight: 0.7 },
  );
  const centres = centresOf(vectors);
  return {
    words,
    profiles,
    answerProfiles,
    meaning: { classifier, gauge, whitening, centres, whitenedCentres: centresOf(whitened) },
  };
}

/** One row for each topic. */
function centresOf(topics: Float32Array[][]): Float32Array {
  const width = topics[0]?.[0]?.length ?? 0;
  const rows = new Float32Array(topics.length * width);
  for (const [at, vectors] of topics.entries()) rows.set(unit(meanOf(vectors)), at * width);
  return rows;
}

/** The likeliest topics for a query, with the evidence for each. `topicAt` gives undefined for one that does not apply. */
export function candidatesFor(
  themes: Themes,
  { words: classifier, profiles, answerProfiles, meaning }: FaqModel,
  query: Themed,
  topicAt: (topic: number) => Topic | undefined,
  subject?: Mentions,
): Candidate[] {
  const terms = termsOf(query);
  const margins = classify(classifier, { terms }, 0.5);
  const dense = meaning && query.vector && whiten(meaning.whitening, query.vector);
  const joint = dense && classify(meaning.classifier, { terms, dense }, 0.5);
  const trust = meaning?.gauge.trust ?? 0;
  const likeness = new Float32Array(margins.length);
  addProducts(profiles, query.profile, likeness);
  const answerLikeness = new Float32Array(margins.length);
  addProducts(answerProfiles, query.profile, answerLikeness);
  const order = margins.map(
    (margin, at) =>
      margin + THEME_WEIGHT * likeness[at]! + ANSWER_WEIGHT * answerLikeness[at]! + trust * (joint?.[at] ?? 0),
  );
  const reading = readFor(themes, classifier.tfIdf, query, subject);
  const { words, particulars } = reading;
  const themed = { ...query, particulars };
  const candidates: Candidate[] = [];
  for (const at of highest(order, CONSIDERED)) {
    const topic = topicAt(at);
    if (!topic || namesAnagram(words, topic.asked, topic.answered)) continue;
    const byTheme = themeEvidence(themes, topic, themed, likeness[at]!);
    const byWords = [1, margins[at]!, ...wordEvidence(topic, reading)];
    const evidence = [
      ...byWords,
      ...spellingEvidence(topic, reading),
      ...byTheme.features,
      answerLikeness[at]!,
      // What the rest is worth depends on these, which are capped where the ranker's examples end.
      Math.min(2, reading.strange),
      Math.min(2, query.strength),
      Math.log(Math.min(60, margins.length)) / 3,
      Math.log(Math.min(8, topic.wordings.length)) / 2,
    ];
    const features = [outputOf(RANKER, evidence), ...byWords];
    if (joint && query.vector) {
      const row = at * dense.length;
      features.push(
        joint[at]! - margins[at]!,
        closeness(meaning.gauge, dot(query.vector, meaning.centres, row)) - 1,
        dot(dense, meaning.whitenedCentres, row) - USUAL_COSINE,
      );
    }
    if (candidates.push({ topic: at, evidence, features, words, nearMiss: byTheme.nearMiss }) === CANDIDATES) break;
  }
  return candidates;
}
