import { loadCues } from '../../text/cues.js';
import { normalize } from '../../text/normalize.js';
import { countTokens } from '../import/passages.js';
import { type Passage, passagesText } from '../items.js';
import { coverage, type Mentions, mentionsOf } from './coverage.js';
import { HOW_LONG, readWords, type Word } from './vocabulary.js';

export interface ReadPassage extends Passage {
  mentions: Mentions;
}

const { duration } = loadCues('knowledge', ['duration']);
const MOST_PASSAGES = 3;
/** Passages after the first are added only while the quotation stays within this many tokens. */
const QUOTE_TOKENS = 160;

export function readMentions(text: string): Mentions {
  const normalized = normalize(text);
  return mentionsOf([...readWords(normalized), ...(duration.test(normalized) ? HOW_LONG : [])]);
}

export function readPassages(passages: Passage[]): ReadPassage[] {
  return passages.map((passage) => ({ ...passage, mentions: readMentions(passagesText([passage])) }));
}

/**
 * The few passages that answer, best first. What the heading already says counts for little, so that a question
 * which the heading itself asks is answered from the top of the section.
 */
export function choosePassages(words: Word[], passages: ReadPassage[], heading: Mentions): ReadPassage[] {
  const open = words.map((word) => (heading.keys.has(word.key) ? { ...word, weight: word.weight * 0.15 } : word));
  const wholeSection = coverage(words, heading) > 0.85;
  const ranked = passages
    .map((passage, at) => ({
      passage,
      worth: coverage(open, passage.mentions) / (wholeSection ? 10 : 1) - at * (wholeSection ? 0.1 : 0.005),
    }))
    .sort((a, b) => b.worth - a.worth);
  const chosen: ReadPassage[] = [];
  for (const { passage, worth } of ranked) {
    const said = chosen.map(({ mentions }) => mentions);
    const adds = coverage(words, heading, ...said, passage.mentions) - coverage(words, heading, ...said) > 0.15;
    const relevant = wholeSection || adds || (worth > 0 && worth >= 0.9 * ranked[0]!.worth);
    const fits = chosen.length < MOST_PASSAGES && countTokens(passagesText([...chosen, passage])) <= QUOTE_TOKENS;
    if (chosen.length === 0 || (relevant && fits)) chosen.push(passage);
  }
  return chosen;
}

/** In the order of the text. */
export function quoteOf(passages: ReadPassage[], chosen: ReadPassage[]): string {
  return passagesText(passages.filter((passage) => chosen.includes(passage)));
}
