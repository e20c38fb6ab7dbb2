import { type Classifier, classify, type Example, trainClassifier } from '../../learning/classifier.js';
import { addProducts, blend, dot, highest, invert, type Postings, unit } from '../../learning/sparse.js';
import { rarity } from '../../learning/tf-idf.js';
import { fitWhitening, meanOf, type Whitening, whiten } from '../../learning/whitening.js';
import { coverage, heaviestGap, type Mentions, namesAnagram, totalWeight, weigh } from './coverage.js';
import { themeEvidence } from './theme-evidence.js';
import type { Themed, Themes } from './themes.js';
import type { Topic } from './topic.js';
import { closeness, type EncoderGauge } from './vectors.js';
import { isAsking, isCore, type Word } from './vocabulary.js';
import { keyTerms, NOTHING, termsOf } from './wording.js';

/** Plain data. */
export interface FaqModel {
  words: Classifier;
  /** Each topic's profile of themes. */
  profiles: Postings;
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
  /**
   * A constant, the classifier's margin, `wordEvidence` and `themeEvidence`.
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
/** Of the likeness of themes beside the classifier's margin, in choosing candidates. */
const THEME_WEIGHT = 1.5;

export function trainFaqModel(themes: Themes, topics: Topic<Themed>[], gauge?: EncoderGauge): FaqModel {
  const asked = topics.flatMap(({ wordings }, label) =>
    wordings.map((wording): Example => ({ terms: termsOf(wording), label })),
  );
  const answers = topics.map(({ answer }, label): Example => ({ terms: keyTerms(answer), label, weight: 0.2 }));
  const options = { classes: topics.length, rivals: topics.length > 200 ? 150 : 1500 };
  const words = trainClassifier([...asked, ...answers, NOTHING], options);
  const blended = topics.map(({ wordings }) => blend(wordings.map(({ profile }) => profile)));
  const profiles = invert(blended, themes.usual.length);
  if (!gauge) return { words, profiles };

  const vectors = topics.map(({ wordings }) => wordings.map(({ vector }) => vector!));
  const whitening = fitWhitening(vectors);
  const whitened = vectors.map((own) => own.map((vector) => whiten(whitening, vector)));
  const dense = whitened.flat();
  const classifier = trainClassifier(
    [
      ...asked.map((example, at) => ({ ...example, dense: dense[at] })),
      { ...NOTHING, dense: new Float32Array(whitening.mean.length), weight: 1 },
    ],
    { ...options, denseWeight: 0.7 },
  );
  const centres = centresOf(vectors);
  return { words, profiles, meaning: { classifier, gauge, whitening, centres, whitenedCentres: centresOf(whitened) } };
}

/** One row for each topic. */
function centresOf(topics: Float32Array[][]): Float32Array {
  const width = topics[0]?.[0]?.length ?? 0;
  const rows = new Float32Array(topics.length * width);
  for (const [at, vectors] of topics.entries()) rows.set(unit(meanOf(vectors)), at * width);
  return rows;
}

function wordEvidence(
  { wordings, asked, answered }: Topic,
  mentions: Mentions,
  { words, listed, core, asking }: Record<'words' | 'listed' | 'core' | 'asking', Word[]>,
): number[] {
  let nearest = wordings[0]!;
  let likeness = 0;
  for (const wording of wordings) {
    const forward = coverage(words, wording.mentions);
    const mutual = forward > likeness ? forward * coverage(wording.words, mentions) : 0;
    if (mutual > likeness) [nearest, likeness] = [wording, mutual];
  }
  const byWordings = coverage(words, asked);
  const covered = coverage(words, asked, answered);
  return [
    byWordings,
    covered - byWordings,
    Math.min(2, covered * totalWeight(words)),
    Math.sqrt(likeness),
    // The same subject, however it is dressed.
    (coverage(core, asked) * coverage(nearest.words.filter(isCore), mentions)) ** 2,
    // An unknown word may be mere chatter. A listed one that is left over names another matter.
    heaviestGap(listed, asked, answered),
    // "Where" is not answered by "how long".
    heaviestGap(asking, asked, answered) + heaviestGap(nearest.words.filter(isAsking), mentions),
  ];
}

/** The likeliest topics for a query, with the evidence for each. `topicAt` gives undefined for one that does not apply. */
export function candidatesFor(
  themes: Themes,
  { words: classifier, profiles, meaning }: FaqModel,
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
  const order = margins.map((margin, at) => margin + THEME_WEIGHT * likeness[at]! + trust * (joint?.[at] ?? 0));
  const rarityOf = (key: string): number => rarity(classifier.tfIdf, `#${key}`);
  const words = weigh(query.words, rarityOf, subject);
  const parts = {
    words,
    listed: words.filter(({ kind }) => kind !== 'plain'),
    core: words.filter((_, at) => isCore(query.words[at]!)),
    asking: query.words.filter(isAsking),
  };
  const themed = { ...query, particulars: weigh(query.particulars, rarityOf, subject) };
  const candidates: Candidate[] = [];
  for (const at of highest(order, CONSIDERED)) {
    const topic = topicAt(at);
    if (!topic || namesAnagram(words, topic.asked, topic.answered)) continue;
    const byTheme = themeEvidence(themes, topic, themed, likeness[at]!);
    const features = [1, margins[at]!, ...wordEvidence(topic, query.mentions, parts), ...byTheme.features];
    if (joint && query.vector) {
      const row = at * dense.length;
      features.push(
        joint[at]! - margins[at]!,
        closeness(meaning.gauge, dot(query.vector, meaning.centres, row)) - 1,
        dot(dense, meaning.whitenedCentres, row) - USUAL_COSINE,
      );
    }
    if (candidates.push({ topic: at, features, words, nearMiss: byTheme.nearMiss }) === CANDIDATES) break;
  }
  return candidates;
}
