import type { Ask } from '../dialogue/commands.js';
import type { Deciding } from '../dialogue/needs.js';
import type { Turn } from '../dialogue/turn.js';

/** Answers from the catalogue or asks which product. If the catalogue cannot help, says nothing and returns false. */
export function* answerFromCatalogue(_turn: Turn, _ask: Ask): Deciding<boolean> {
  return false;
}
