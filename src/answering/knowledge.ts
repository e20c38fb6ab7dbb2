import type { Ask } from '../dialogue/commands.js';
import type { Deciding } from '../dialogue/needs.js';
import type { Turn } from '../dialogue/turn.js';
import type { Source } from '../threads/content.js';

/** Answers, offers "did you mean", or misses. */
export function* answerFromKnowledge(turn: Turn, _ask: Ask): Deciding {
  turn.reply.miss(turn.voice.say('common.not_understood'));
}

/** Gives the shop's own answer if an FAQ entry matches with confidence. Otherwise says nothing and returns false. */
export function* answerFromFaq(_turn: Turn, _text: string): Deciding<boolean> {
  return false;
}

/** The shop's written policy on a matter, to cite beside a verdict that code reached. */
export function* findPolicy(_query: string): Deciding<Source | undefined> {
  return undefined;
}
