import { type Choice, chances, fitChoices, type Prior } from '../../learning/choice-model.js';
import { CONFIDENCE } from '../search-result.js';
import { candidatesFor, trainFaqModel } from './faq-model.js';
import type { Themes } from './themes.js';
import { askedIn, type ThemedTopic } from './topic.js';
import type { EncoderGauge } from './vectors.js';

/** Plain data. */
export interface Calibration {
  weights: number[];
  /** The lowest probability at which answers are right often enough in this shop. */
  answerFrom: number;
}

const FOLDS = 5;
/** Above this many wordings, one fold gives enough trials. */
const LARGE = 3000;
const MOST_TRIALS = 1500;
/** The share of customers' questions taken to have no entry. */
const UNCOVERED = 0.2;
const WANTED_PRECISION = 0.875;
/** However much an answer needs, an entry this likely is worth offering. */
const OFFER_FROM = 0.35;
const ANSWER_RANGE = { lowest: 0.6, highest: 0.85 };

/** In the order of `Candidate.features`. `tried` was fitted without themes, on the demo and tuning shops. */
const WEIGHTS = {
  untried: [1, 0, 0, 0, 0, 0, 0, 0, 0, 0],
  tried: [0, -1.9, 2.4, 2.6, 2.4, 1.7, 0.6, 2.2, -1.1, -1],
};
/** With this many trials, the ranker starts at half its weight. */
const HALF_TRUST = 100;
/** Themes read an owner's tidy wordings better than customers' messages, so trials may move the ranker's weight only so far. */
const RANKER_SPREAD = 0.15;

/** A shop may divide its questions otherwise than the ranker expects. The more trials it has, the more they must show it. */
function priorFor(trials: number, gauge?: EncoderGauge): Prior {
  let { untried, tried } = WEIGHTS;
  if (gauge) {
    const { trust } = gauge;
    // With one wording an entry, the vectors move a margin only a little, and always somewhat upwards.
    untried = [...untried.with(1, -0.9 * trust ** 2), 8 * trust ** 2, 0, 0];
    tried = [...tried, trust, trust, 2 * trust];
  }
  const share = HALF_TRUST / (HALF_TRUST + trials);
  const weights = untried.map((weight, at) => share * weight + (1 - share) * tried[at]!);
  return { weights, spreads: weights.map((_, at) => (at === 0 ? RANKER_SPREAD : 1)) };
}

/** Asks a model wordings that it was not trained on: some of entries that it knows, some of entries that it lacks. */
function trialsOf(themes: Themes, topics: ThemedTopic[], fold: number, gauge?: EncoderGauge): Choice[] {
  const isAbsent = (topic: number): boolean => topic % (2 * FOLDS) === fold;
  const known = topics.filter((_, at) => !isAbsent(at));
  const split = known.map((topic, at) => {
    const { wordings } = topic;
    const held = wordings.filter((_, position) => wordings.length > 1 && (position + at) % FOLDS === fold);
    return { held, topic: { ...topic, ...askedIn(wordings.filter((wording) => !held.includes(wording))) } };
  });
  const asked = [
    ...split.flatMap(({ held }, right) => held.map((wording) => ({ wording, right }))),
    ...topics
      .filter((_, at) => isAbsent(at))
      .flatMap(({ wordings }) => wordings.map((wording) => ({ wording, right: -1 }))),
  ];
  if (!asked.some(({ right }) => right >= 0)) return [];
  const model = trainFaqModel(
    themes,
    split.map(({ topic }) => topic),
    gauge,
  );
  const stride = Math.ceil(asked.length / MOST_TRIALS);
  return asked
    .filter((_, at) => at % stride === 0)
    .map(({ wording, right }) => {
      const candidates = candidatesFor(themes, model, wording, (at) => split[at]?.topic);
      return {
        candidates: candidates.map(({ features }) => features),
        right: candidates.findIndex(({ topic }) => topic === right),
        weight: right < 0 ? 0 : 1,
      };
    });
}

/** Learns from the shop's own wordings how much each kind of evidence, the encoder's included, is worth. */
export function calibrate(themes: Themes, topics: ThemedTopic[], gauge?: EncoderGauge): Calibration {
  const wordings = topics.reduce((sum, topic) => sum + topic.wordings.length, 0);
  const folds = Array.from({ length: wordings > LARGE ? 1 : FOLDS }, (_, fold) => fold);
  const trials = folds.flatMap((fold) => trialsOf(themes, topics, fold, gauge));
  const uncovered = trials.filter(({ weight }) => weight === 0);
  const share = ((trials.length - uncovered.length) * UNCOVERED) / (1 - UNCOVERED) / uncovered.length;
  for (const trial of uncovered) trial.weight = Math.min(share, 1);
  const weights = fitChoices(trials, priorFor(trials.length, gauge));
  // A few trials say little about where answers become reliable.
  const doubt = 1 / (1 + (trials.length / HALF_TRUST) ** 2);
  return {
    weights,
    answerFrom: doubt * untriedThreshold(topics.length) + (1 - doubt) * answerThreshold(trials, weights),
  };
}

/** The more entries there are, the likelier that one resembles a question by chance. */
function untriedThreshold(entries: number): number {
  return Math.min(CONFIDENCE.answer + entries / 500, ANSWER_RANGE.highest);
}

function answerThreshold(trials: Choice[], weights: number[]): number {
  const leaders = trials
    .map(({ candidates, weight }) => ({ chance: Math.max(...chances(weights, candidates)), weight }))
    .sort((a, b) => b.chance - a.chance);
  let answered = 0;
  let right = 0;
  for (const { chance, weight } of leaders) {
    answered += weight;
    right += weight * chance;
    if (right < WANTED_PRECISION * answered)
      return Math.min(Math.max(chance, ANSWER_RANGE.lowest), ANSWER_RANGE.highest);
  }
  return ANSWER_RANGE.lowest;
}

function logOdds(probability: number): number {
  return Math.log(probability / (1 - probability));
}

/** A probability on the scale where `CONFIDENCE.answer` is this shop's threshold. */
export function toScore({ answerFrom }: Calibration, chance: number): number {
  const band = logOdds(CONFIDENCE.answer) - logOdds(CONFIDENCE.suggest);
  const slope = band / Math.max(band, logOdds(answerFrom) - logOdds(OFFER_FROM));
  const above = slope * (logOdds(Math.min(chance, 1)) - logOdds(answerFrom));
  return 1 / (1 + Math.exp(-logOdds(CONFIDENCE.answer) - above));
}
