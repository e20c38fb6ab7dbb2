import { words } from '../../text/words.js';
import { CUES, SYNONYMS } from './vocabulary.js';

export interface Wording {
  text: string;
  /** The words that assert something, English ones as stems. */
  terms: string[];
}

const HAN_PAIR = /^\p{Script=Han}{2}$/u;
const isLatin = (word: string): boolean => /^[a-z]/.test(word);

const stem = (word: string): string =>
  word
    .replace(/ie[sd]$/, 'y')
    .replace(/(?<=...)(?:ing|ed|es|(?<!s)s|e|ly|able|ment|al)$/, '')
    .replace(/(.)\1$/, '$1')
    .slice(0, 6);

const SYNONYM_GROUPS = SYNONYMS.map((group) => group.split(' ').map((word) => (isLatin(word) ? stem(word) : word)));

export function termsOf(normalized: string): string[] {
  const asserting = words(normalized).filter((word) => !CUES.filler.test(word));
  return [...new Set(asserting.map((word) => (isLatin(word) ? stem(word) : word)))];
}

/** The terms that can tell one of a shop's rules from another. */
export const telling = ({ terms }: Wording): string[] => terms.filter((term) => !CUES.generic.test(term));

export function merge(parts: Wording[]): Wording {
  const terms = new Set<string>();
  for (const part of parts) for (const term of part.terms) terms.add(term);
  return { text: parts.map(({ text }) => text).join('\n'), terms: [...terms] };
}

/** Chinese is searched as text, and a long word by its ends, since context moves the cuts: 退 / 货运费. */
export function mentions(source: Wording, term: string): boolean {
  if (isLatin(term)) return source.terms.includes(term);
  return source.text.includes(term.slice(0, 2)) || (term.length > 2 && source.text.includes(term.slice(-2)));
}

/** A Chinese compound is told from its like by its start: 淡香水 and 浓香水. */
export const startOf = (term: string): string => (isLatin(term) ? term : term.slice(0, 2));

export function withSynonyms(source: Wording): Wording {
  const added = SYNONYM_GROUPS.filter((group) => group.some((word) => mentions(source, word))).flat();
  return merge([source, { text: added.join(' '), terms: added }]);
}

/** A lone Chinese character says less than a word. */
export const weightOf = (terms: string[]): number => terms.reduce((sum, term) => sum + Math.min(term.length / 2, 1), 0);

/** The weight of those `terms` that `source` holds. */
export function sharedWeight(terms: string[], source: Wording): number {
  return weightOf(terms.filter((term) => mentions(source, term)));
}

/** One English word begins the other, as "sign" does "signature". */
function sharesRoot(term: string, { terms }: Wording): boolean {
  return terms.some(
    (other) =>
      other === term ||
      (Math.min(other.length, term.length) >= 4 && (other.startsWith(term) || term.startsWith(other))),
  );
}

/** As `sharedWeight`, with part credit for a Chinese word that shares characters: 寄回 paraphrases 寄出 and 退回. */
export function familiarWeight(terms: string[], source: Wording): number {
  return terms.reduce((sum, term) => {
    if (isLatin(term)) return sum + (sharesRoot(term, source) ? 1 : 0);
    const known = [...term].filter((character) => source.text.includes(character)).length;
    return sum + (sharedWeight([term], source) || (0.6 * known) / term.length);
  }, 0);
}

/** As `sharedWeight`, but two Chinese characters in a row count wherever the cuts between words fell. */
export function overlap({ text, terms }: Wording, source: Wording): number {
  let pairs = 0;
  for (let at = 0; at < text.length - 1; at++) {
    const pair = text.slice(at, at + 2);
    if (
      !HAN_PAIR.test(pair) ||
      !source.text.includes(pair) ||
      CUES.filler.test(pair) ||
      [...pair].every((part) => CUES.filler.test(part))
    )
      continue;
    pairs++;
    at++;
  }
  return Math.max(
    pairs,
    weightOf(terms.filter((term) => (isLatin(term) ? sharesRoot(term, source) : mentions(source, term)))),
  );
}
