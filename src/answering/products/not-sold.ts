import { subjectWords } from '../../commerce/products/wish.js';
import type { Ask } from '../../dialogue/commands.js';
import { type Deciding, need } from '../../dialogue/needs.js';
import type { Turn } from '../../dialogue/turn.js';
import { subjectOf } from './subject.js';

const MOST_CATEGORIES = 6;

/**
 * For goods that neither the catalogue nor the knowledge has. Staff cannot stock them, so asking on is no reason for a
 * ticket. False, with nothing said, for any other question.
 */
export function* answerNotSold(turn: Turn, ask: Ask): Deciding<boolean> {
  const { reply, voice, understanding } = turn;
  const { decision } = yield* need('searchKnowledge', ask.text);
  const subject = decision === 'none' && !ask.chunkId && (yield* subjectOf(turn, ask));
  if (!subject || subject.named.length > 0) return false;
  const { has, rest } = subject.question;
  if (rest.length === 0 || has.not_the_product || has.pointing) return false;
  const isPlain = has.sells || ask.seeksGoods;
  const mayBeGoods = (has.search || has.price || has.stock) && (ask.topic === 'product' || !understanding.settled);
  if (!isPlain && !mayBeGoods) return false;

  // A word that a title has may be something that is sold, and only put in words that the catalogue lacks.
  for (const word of isPlain ? [] : subjectWords(subject.question.text))
    if ((yield* need('productsTitled', [word])).length > 0) return false;

  reply.isPlainNo = true;
  // "有说明书吗" may be about the product in view.
  if (!isPlain && subject.implied.length > 0) return false;
  ask.seeksGoods = true;
  const categories = voice.list((yield* need('productCategories')).slice(0, MOST_CATEGORIES));
  const range = !voice.brief && categories && voice.say('products.categories', { categories });
  reply.miss(voice.sentences([voice.say('products.not_sold'), range]));
  return true;
}
