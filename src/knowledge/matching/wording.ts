import type { Example } from '../../learning/classifier.js';
import { textTerms } from '../../learning/terms.js';
import { normalize } from '../../text/normalize.js';
import { type Mentions, mentionsOf } from './coverage.js';
import { keysOf, readQuestion, type Word } from './vocabulary.js';

export interface Wording {
  /** Normalised, and without polite padding. */
  text: string;
  words: Word[];
  mentions: Mentions;
  vector?: Float32Array;
}

/** Teaches a classifier that a text with no known term scores low, however few the classes are. */
export const NOTHING: Example = { terms: [], label: -1, weight: 10 };

const PAIRED_WITH = 4;

export function toWording(written: string, vector?: Float32Array): Wording {
  const { text, words } = readQuestion(normalize(written));
  return { text, words, mentions: mentionsOf(words), vector };
}

export function keyTerms(words: Word[]): string[] {
  return keysOf(words).map((key) => `#${key}`);
}

/** Each key with the few that follow it, in either order: "refund" says more beside "when" than alone. */
export function keyPairs(keys: string[]): string[] {
  const distinct = [...new Set(keys)];
  const pairs: string[] = [];
  for (const [at, first] of distinct.entries())
    for (const second of distinct.slice(at + 1, at + 1 + PAIRED_WITH))
      pairs.push(first < second ? first + second : second + first);
  return pairs;
}

/** What a classifier sees of a wording. */
export function termsOf({ text, words }: Wording): string[] {
  const pieces = textTerms(text, 2);
  const keys = keyTerms(words);
  // Keys and single characters go in twice, to hold their own among the many pieces and pairs.
  const again = [...keys, ...pieces.filter((piece) => piece.length === 1)].map((term) => `+${term}`);
  return [...pieces, ...keys, ...again, ...keyPairs(keys)];
}
