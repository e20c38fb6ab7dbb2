import type { SparseVector } from '../../learning/sparse.js';
import { spell } from '../../learning/terms.js';
import { normalize } from '../../text/normalize.js';
import { type Mentions, mentionsOf } from './coverage.js';
import { answerProfile, type Placed, type Themed, type Themes } from './themes.js';
import { readStatement, type Word } from './vocabulary.js';

interface Answer {
  answer: Word[];
  answered: Mentions;
  /** See `spell`. */
  answerSpelt: string;
}

interface Asked<Worded> {
  wordings: Worded[];
  asked: Mentions;
  askedSpelt: string;
}

/** One question in all its wordings, with what its answers say. */
export type Topic = Asked<Placed> & Answer;

/** A topic with all its themes, which only training needs. */
export type ThemedTopic = Asked<Themed> & Answer & { answerProfile: SparseVector; answerVector?: Float32Array };

export function askedIn<Worded extends Placed>(wordings: Worded[]): Asked<Worded> {
  return {
    wordings,
    asked: mentionsOf(wordings.flatMap(({ words }) => words)),
    askedSpelt: spell(wordings.map(({ text }) => text).join(',')),
  };
}

export function toTopic<Worded extends Placed>(wordings: Worded[], written: string): Asked<Worded> & Answer {
  const text = normalize(written);
  const answer = readStatement(text);
  return { ...askedIn(wordings), answer, answered: mentionsOf(answer), answerSpelt: spell(text) };
}

export function toThemedTopic(themes: Themes, wordings: Themed[], answer: string): ThemedTopic {
  return { ...toTopic(wordings, answer), answerProfile: answerProfile(themes, answer) };
}
