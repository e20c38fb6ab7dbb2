import { type Mentions, mentionsOf } from './coverage.js';
import type { Placed } from './themes.js';
import type { Word } from './vocabulary.js';

/** One question in all its wordings, with what its answers say. */
export interface Topic<Worded extends Placed = Placed> {
  wordings: Worded[];
  asked: Mentions;
  answer: Word[];
  answered: Mentions;
}

export function toTopic<Worded extends Placed>(wordings: Worded[], answer: Word[]): Topic<Worded> {
  return { wordings, answer, answered: mentionsOf(answer), asked: mentionsOf(wordings.flatMap(({ words }) => words)) };
}
