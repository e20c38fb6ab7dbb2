import { type Language, readLanguageFolder } from '../../core/language.js';
import { type Classifier, classify, type Example, trainClassifier } from '../../learning/classifier.js';
import { dot, highest, type SparseVector } from '../../learning/sparse.js';
import { rarity } from '../../learning/tf-idf.js';
import { type Mentions, mentionsOf } from './coverage.js';
import { isCore, keysOf, type Word } from './vocabulary.js';
import { NOTHING, termsOf, toWording, type Wording } from './wording.js';

export interface WrittenTheme {
  name: string;
  /** Shared by themes that one FAQ entry often answers together, such as the postage and when it is free. */
  family: string;
  texts: string[];
}

/** Plain data. What shoppers ask of any shop, learnt from the wordings in language/<code>/themes. */
export interface Themes {
  classifier: Classifier;
  /** For each theme, the words that it is usually asked in. They add nothing to a question on that theme. */
  usual: Mentions[];
  /** For each theme, those of its family, itself included. */
  kin: number[][];
}

export interface Placed extends Wording {
  /** Its strongest theme, or -1. */
  theme: number;
  /** The words that themes seldom use, such as a product's name, weighed by how seldom. */
  particulars: Word[];
}

export interface Themed extends Placed {
  /** How much it has of each theme, strongest first. Of length 1 at most, and shorter for a wording like none. */
  profile: SparseVector;
  /** Of its strongest theme: about 2 for one of that theme's own wordings, and near 0 for a specialist's question. */
  strength: number;
}

const PROFILE_THEMES = 24;
/** How much of a theme's strength its kin have at least. */
const KIN_SHARE = 0.25;
/** Added to a profile's squared length, so that two faint ones do not look alike. */
const FAINTNESS = 0.1;
const CLAUSE_END = /[。；;，,!！?？\n]|\. /;
const MOST_CLAUSES = 8;

export function readThemes(language: Language): WrittenTheme[] {
  return Object.entries(readLanguageFolder<string>(language, 'themes')).map(([path, lines]) => ({
    name: path.slice(path.indexOf('/') + 1),
    family: `${language}:${path.split('/')[0]}`,
    texts: lines.trim().split('\n'),
  }));
}

export function learnThemes(written: Omit<WrittenTheme, 'name'>[]): Themes {
  const themes = written.map(({ texts }) => texts.map((text) => toWording(text)));
  const examples = themes.flatMap((wordings, label) =>
    wordings.map((wording): Example => ({ terms: termsOf(wording), label })),
  );
  return {
    classifier: trainClassifier([...examples, NOTHING], {
      classes: themes.length,
      rivals: 200,
      rounds: 3,
      passes: 8,
      smallestWeight: 0.05,
    }),
    usual: themes.map((wordings) => ({
      ...mentionsOf([]),
      keys: new Set(wordings.flatMap(({ words }) => keysOf(words))),
    })),
    kin: written.map(({ family }) => [...written.keys()].filter((other) => written[other]!.family === family)),
  };
}

/** For a wording whose theme is already known, which spares the classifier. */
export function toPlaced({ classifier }: Themes, wording: Wording, theme: number): Placed {
  const particulars = wording.words
    .filter(isCore)
    .map((word) => ({ ...word, weight: word.weight * rarity(classifier.tfIdf, `#${word.key}`) ** 2 }));
  return { ...wording, theme, particulars };
}

export function toThemed(themes: Themes, wording: Wording): Themed {
  const { classifier, kin } = themes;
  const all = classify(classifier, { terms: termsOf(wording) }, 0.5);
  for (let theme = 0; theme < all.length; theme++) all[theme]! += 1;
  for (const theme of highest(all, 3, 0))
    for (const other of kin[theme]!) all[other] = Math.max(all[other]!, KIN_SHARE * all[theme]!);
  const leaders = highest(all, PROFILE_THEMES, 0);
  const strengths = Float32Array.from(leaders, (theme) => all[theme]!);
  const length = Math.sqrt(dot(strengths, strengths) + FAINTNESS);
  const profile = { indices: Int32Array.from(leaders), values: strengths.map((strength) => strength / length) };
  return { ...toPlaced(themes, wording, leaders[0] ?? -1), profile, strength: strengths[0] ?? 0 };
}

/** The most that an answer has of each theme, as a whole or in a clause. It often settles more than its question asks. */
export function answerProfile(themes: Themes, answer: string): SparseVector {
  const clauses = answer.split(CLAUSE_END).filter((clause) => clause.trim().length > 2);
  const most = new Map<number, number>();
  for (const text of new Set([answer, ...clauses.slice(0, MOST_CLAUSES)])) {
    const { indices, values } = toThemed(themes, toWording(text)).profile;
    for (const [at, theme] of indices.entries()) most.set(theme, Math.max(most.get(theme) ?? 0, values[at]!));
  }
  const strengths = Float32Array.from(most.values());
  const kept = highest(strengths, PROFILE_THEMES);
  const found = [...most.keys()];
  return {
    indices: Int32Array.from(kept, (at) => found[at]!),
    values: Float32Array.from(kept, (at) => strengths[at]!),
  };
}
