import type { Ask } from '../dialogue/commands.js';
import type { Deciding } from '../dialogue/needs.js';
import type { Turn } from '../dialogue/turn.js';

export function* changeMemory(_turn: Turn, _text: string): Deciding {}

/** False, with nothing said, if memory holds no answer. */
export function* answerFromMemory(_turn: Turn, _ask: Ask): Deciding<boolean> {
  return false;
}

/** When the message refers back ("上次那个耳机"), brings the order or product it means into the state's focus. */
export function* recallSubject(_turn: Turn): Deciding {}
