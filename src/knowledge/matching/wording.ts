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

export function toWording(written: string, vector?: Float32Array): Wording {
  const { text, words } = readQuestion(normalize(written));
  return { text, words, mentions: mentionsOf(words), vector };
}

export function keyTerms(words: Word[]): string[] {
  return keysOf(words).map((key) => `#${key}`);
}

/** What a classifier sees of a wording. */
export function termsOf({ text, words }: Wording): string[] {
  const keys = keyTerms(words);
  // A word's key goes in twice, to hold its own among the many pieces of the text.
  return [...textTerms(text, 2), ...keys, ...keys.map((key) => `#${key}`)];
}
