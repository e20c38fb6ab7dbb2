import { type Choice, chances, fitChoices, type Prior } from '../../learning/choice-model.js';
import { CONFIDENCE } from '../search-result.js';
import { candidatesFor, trainFaqModel } from './faq-model.js';
import type { Themed, Themes } from './themes.js';
import { type Topic, toTopic } from './topic.js';
import type { EncoderGauge } from './vectors.js';

/** Plain data. */
export interface Calibration {
  weights: number[];
  /** The lowest probability at which answers are right often enough in this shop. */
  answerFrom: number;
  /** The shop had too few wordings to try the weights on. */
  untried: boolean;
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
/** Fewer trials than this say nothing about where answers become reliable. */
const FEWEST_TRIALS = 30;

/** In the order of `Candidate.features`, for one wording an entry. checks/answers/fit-weights.ts prints them. */
const WITH_THEMES = [-2.2, 0.4, -0.7, -0.4, 1.9, -0.2, 1.2, -0.6, -0.4, 6.1, -1.3, -1.5, -2.7];
/** The same with themes left out, fitted on the demo and tuning shops. */
const WITHOUT_THEMES = [-1.9, 2.4, 2.6, 2.4, 1.7, 0.6, 2.2, -1.1, -1, 0, 0, 0, 0];
/** With this many trials, themes start at half their weight. */
const HALF_TRUST = 100;
/** Themes read an owner's tidy wordings better than customers' messages, so trials may move their weights only so far. */
const THEME_SPREAD = 0.35;

/** A shop may divide its questions otherwise than the themes do. The more trials it has, the more they must show it. */
function priorFor(trials: number, gauge?: EncoderGauge): Prior {
  const trust = HALF_TRUST / (HALF_TRUST + trials);
  const forWords = WITH_THEMES.map((weight, at) => trust * weight + (1 - trust) * WITHOUT_THEMES[at]!);
  const forMeaning = gauge ? [1, 1, 2].map((weight) => weight * gauge.trust) : [];
  const weights = [...forWords, ...forMeaning];
  return { weights, spreads: weights.map((_, at) => (WITHOUT_THEMES[at] === 0 ? THEME_SPREAD : 1)) };
}

/** Asks a model wordings that it was not trained on: some of entries that it knows, some of entries that it lacks. */
function trialsOf(themes: Themes, topics: Topic<Themed>[], fold: number, gauge?: EncoderGauge): Choice[] {
  const isAbsent = (topic: number): boolean => topic % (2 * FOLDS) === fold;
  const known = topics.filter((_, at) => !isAbsent(at));
  const split = known.map(({ wordings, answer }, at) => {
    const held = wordings.filter((_, position) => wordings.length > 1 && (position + at) % FOLDS === fold);
    return {
      held,
      topic: toTopic(
        wordings.filter((wording) => !held.includes(wording)),
        answer,
      ),
    };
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
export function calibrate(themes: Themes, topics: Topic<Themed>[], gauge?: EncoderGauge): Calibration {
  const wordings = topics.reduce((sum, topic) => sum + topic.wordings.length, 0);
  const folds = Array.from({ length: wordings > LARGE ? 1 : FOLDS }, (_, fold) => fold);
  const trials = folds.flatMap((fold) => trialsOf(themes, topics, fold, gauge));
  const uncovered = trials.filter(({ weight }) => weight === 0);
  const share = ((trials.length - uncovered.length) * UNCOVERED) / (1 - UNCOVERED) / uncovered.length;
  for (const trial of uncovered) trial.weight = Math.min(share, 1);
  const weights = fitChoices(trials, priorFor(trials.length, gauge));
  const untried = trials.length < FEWEST_TRIALS;
  return { weights, untried, answerFrom: untried ? untriedThreshold(topics.length) : answerThreshold(trials, weights) };
}

/** With too few wordings to hold out. The more entries there are, the likelier that one resembles a question by chance. */
function untriedThreshold(entries: number): number {
  return Math.min(Math.max(0.66 + entries / 200, CONFIDENCE.answer), 0.92);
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

/**
 * Each candidate's probability of being right. The starting weights lean on themes, which know nothing of a specialist's
 * questions, so for a query that is not `familiar` they can make the leader a choice, and only words an answer.
 */
export function chancesOf({ weights, untried }: Calibration, candidates: number[][], familiar: boolean): number[] {
  const shares = chances(weights, candidates);
  if (!untried || familiar || shares.length === 0) return shares;
  const leader = shares.indexOf(Math.max(...shares));
  const byWords = chances([...WITHOUT_THEMES, ...weights.slice(WITHOUT_THEMES.length)], candidates)[leader]!;
  const byThemes = shares[leader]!;
  const chance = Math.max(byWords, Math.min(byThemes, ANSWER_RANGE.lowest));
  const scale = Math.min(chance / byThemes, (1 - chance) / (1 - byThemes)) || 0;
  return shares.map((share, at) => (at === leader ? chance : share * scale));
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
