import { type Mentions, mentionsOf } from './coverage.js';
import type { Themed } from './themes.js';
import type { Word } from './vocabulary.js';

/** One question in all its wordings, with what its answers say. */
export interface Topic {
  wordings: Themed[];
  asked: Mentions;
  answer: Word[];
  answered: Mentions;
}

export function toTopic(wordings: Themed[], answer: Word[]): Topic {
  return { wordings, answer, answered: mentionsOf(answer), asked: mentionsOf(wordings.flatMap(({ words }) => words)) };
}
