import { type Deciding, need } from '../dialogue/needs.js';
import { focusOn } from '../dialogue/state.js';
import type { Turn } from '../dialogue/turn.js';

/** Lets the model look things up and answer. False, with nothing said, without a model or an answer. */
export function* answerOpenQuestion({ reply, state }: Turn, text: string): Deciding<boolean> {
  const answer = yield* need('research', text);
  reply.degraded ||= answer.status === 'unavailable';
  if (answer.status !== 'written') return false;
  reply.say(answer.text);
  reply.cite(...answer.sources);
  state.orderIds = answer.orderIds.reduceRight(focusOn, state.orderIds);
  state.skus = answer.skus.reduceRight(focusOn, state.skus);
  return true;
}

/** The classifier has never seen what a shop's own tools know, so they get what its knowledge is unsure of. */
export function* answerFromOwnTools(turn: Turn, text: string): Deciding<boolean> {
  if (!(yield* need('hasOwnTools')) || (yield* need('searchKnowledge', text)).decision === 'answer') return false;
  return yield* answerOpenQuestion(turn, text);
}
