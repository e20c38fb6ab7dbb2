import type { Deciding } from '../dialogue/needs.js';
import type { Turn } from '../dialogue/turn.js';

/** Lets the model look things up and answer. False, with nothing said, without a model or an answer. */
export function* answerOpenQuestion(_turn: Turn, _text: string): Deciding<boolean> {
  return false;
}
