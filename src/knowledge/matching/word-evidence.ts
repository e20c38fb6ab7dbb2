import { isGram, textTerms } from '../../learning/terms.js';
import { knows, rarity, type TfIdf } from '../../learning/tf-idf.js';
import { coverage, heaviestGap, type Mentions, totalWeight, weigh } from './coverage.js';
import type { Placed, Themes } from './themes.js';
import type { Topic } from './topic.js';
import { isAsking, isCore, type Word } from './vocabulary.js';

interface Gram {
  text: string;
  weight: number;
}

/** A query's words and their kinds, weighed for one shop. */
export interface Reading extends Record<'words' | 'listed' | 'core' | 'asking' | 'particulars', Word[]> {
  mentions: Mentions;
  grams: Gram[];
  /** The weight of the particulars that the shop's FAQ has nowhere. */
  strange: number;
}

export function readFor({ classifier }: Themes, shop: TfIdf, query: Placed, subject?: Mentions): Reading {
  const rarityOf = (key: string): number => rarity(shop, `#${key}`);
  const words = weigh(query.words, rarityOf, subject);
  const particulars = weigh(query.particulars, rarityOf, subject);
  return {
    mentions: query.mentions,
    words,
    listed: words.filter(({ kind }) => kind !== 'plain'),
    core: words.filter((_, at) => isCore(query.words[at]!)),
    asking: query.words.filter(isAsking),
    particulars,
    grams: textTerms(query.text, 2)
      .filter(isGram)
      .map((text) => ({ text, weight: rarity(classifier.tfIdf, text) ** 2 })),
    strange: totalWeight(particulars.filter(({ key }) => !knows(shop, `#${key}`))),
  };
}

function shareIn(spelt: string, grams: Gram[]): number {
  let found = 0;
  let total = 0;
  for (const { text, weight } of grams) {
    if (spelt.includes(text)) found += weight;
    total += weight;
  }
  return found && found / total;
}

/** Pieces of words survive typing mistakes, and a dictionary's bad cuts. */
export function spellingEvidence({ askedSpelt, answerSpelt }: Topic, { grams }: Reading): number[] {
  return [shareIn(askedSpelt, grams), shareIn(answerSpelt, grams)];
}

export function wordEvidence(
  { wordings, asked, answered }: Topic,
  { mentions, words, listed, core, asking }: Reading,
): number[] {
  let nearest = wordings[0]!;
  let likeness = 0;
  for (const wording of wordings) {
    const forward = coverage(words, wording.mentions);
    const mutual = forward > likeness ? forward * coverage(wording.words, mentions) : 0;
    if (mutual > likeness) [nearest, likeness] = [wording, mutual];
  }
  const byWordings = coverage(words, asked);
  const covered = coverage(words, asked, answered);
  return [
    byWordings,
    covered - byWordings,
    Math.min(2, covered * totalWeight(words)),
    Math.sqrt(likeness),
    // The same subject, however it is dressed.
    (coverage(core, asked) * coverage(nearest.words.filter(isCore), mentions)) ** 2,
    // An unknown word may be mere chatter. A listed one that is left over names another matter.
    heaviestGap(listed, asked, answered),
    // "Where" is not answered by "how long".
    heaviestGap(asking, asked, answered) + heaviestGap(nearest.words.filter(isAsking), mentions),
  ];
}
