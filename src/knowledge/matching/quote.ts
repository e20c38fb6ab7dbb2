import { normalize } from '../../text/normalize.js';
import { countTokens } from '../import/passages.js';
import { type Passage, passagesText } from '../items.js';
import { coverage, type Mentions, mentionsOf, namesAnagram } from './coverage.js';
import { LIGHT_WEIGHT, readStatement, type Word } from './vocabulary.js';

export interface ReadPassage extends Passage {
  mentions: Mentions;
}

const MOST_PASSAGES = 3;
/** Passages after the first are added only while the quotation stays within this many tokens. */
const QUOTE_TOKENS = 160;

export function readMentions(text: string): Mentions {
  return mentionsOf(readStatement(normalize(text)));
}

export function readPassages(passages: Passage[]): ReadPassage[] {
  return passages.map((passage) => ({ ...passage, mentions: readMentions(passagesText([passage])) }));
}

/** Asked about 新疆, and with a row for it, the row for 西藏 is beside the point. */
function withoutSiblings(words: Word[], passages: ReadPassage[]): ReadPassage[] {
  const named = words.filter(
    ({ key, subjects }) => subjects && passages.some(({ mentions }) => mentions.keys.has(key)),
  );
  return passages.filter(
    ({ mentions: { keys } }) =>
      named.some(({ key }) => keys.has(key)) || !named.some(({ subjects }) => subjects?.some((one) => keys.has(one))),
  );
}

/**
 * The few passages that answer, best first. What the heading already says counts for little, so that a question
 * which the heading itself asks is answered from the top of the section.
 */
export function choosePassages(words: Word[], passages: ReadPassage[], heading: Mentions): ReadPassage[] {
  const open = words.map((word) => (heading.keys.has(word.key) ? { ...word, weight: word.weight * 0.15 } : word));
  const points = open.some(
    ({ key, weight }) => weight > LIGHT_WEIGHT && passages.some(({ mentions }) => mentions.keys.has(key)),
  );
  const wholeSection = coverage(words, heading) > (points ? 0.85 : 0.4);
  const ranked = withoutSiblings(words, passages)
    .map((passage, at) => ({
      passage,
      worth: namesAnagram(words, heading, passage.mentions)
        ? -1
        : coverage(open, passage.mentions) / (wholeSection ? 10 : 1) - at * (wholeSection ? 0.1 : 0.005),
    }))
    .sort((a, b) => b.worth - a.worth);
  const chosen: ReadPassage[] = [];
  const said = [heading];
  for (const { passage, worth } of ranked) {
    const adds = (): boolean => coverage(words, ...said, passage.mentions) - coverage(words, ...said) > 0.15;
    const relevant = wholeSection || (worth > 0 && (worth >= 0.8 * ranked[0]!.worth || adds()));
    if (chosen.length > 0 && !(relevant && countTokens(passagesText([...chosen, passage])) <= QUOTE_TOKENS)) continue;
    said.push(passage.mentions);
    if (chosen.push(passage) === MOST_PASSAGES) break;
  }
  return chosen;
}

/** In the order of the text. */
export function quoteOf(passages: ReadPassage[], chosen: ReadPassage[]): string {
  return passagesText(passages.filter((passage) => chosen.includes(passage)));
}
