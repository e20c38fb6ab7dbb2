import { normalize } from '../../text/normalize.js';
import { words } from '../../text/words.js';
import { type Fact, readFacts } from './facts.js';
import { CUES, SYNONYMS } from './vocabulary.js';

export interface Wording {
  text: string;
  /** The words that assert something, English ones as stems. */
  terms: string[];
}

export interface Clause extends Wording {
  facts: Fact[];
  negated: boolean;
  conditional: boolean;
}

/** One sentence, of a model or of the evidence, taken apart. */
export interface Statement extends Wording {
  clauses: Clause[];
  facts: Fact[];
}

/** A comma between digits is part of a number. */
const CLAUSE_END = /(?<=;|,(?!\d{3}\b)|\D,)/;
/** Invisible characters, emphasis marks and spaces within Chinese could split a number or a cue. */
const PADDING = /[\p{Cf}`]|\*\*|__|(?<=\p{Script=Han}) +(?=\p{Script=Han})/gu;

export function readStatement(sentence: string): Statement {
  const text = normalize(sentence.replace(PADDING, ''));
  const clauses = text.split(CLAUSE_END).map((part): Clause => {
    const clause = part.trim();
    const { facts, rest } = readFacts(clause);
    return {
      text: clause,
      facts,
      terms: termsOf(rest),
      negated: CUES.negation.test(clause),
      conditional: CUES.condition.test(clause),
    };
  });
  return {
    text,
    clauses,
    facts: clauses.flatMap((clause) => clause.facts),
    terms: [...new Set(clauses.flatMap((clause) => clause.terms))],
  };
}

/** "Cards never expire and can be used anywhere" denies one thing of its subject and affirms another. */
export function predicatesOf(clause: Clause): Clause[] {
  const [first = '', ...others] = clause.text.split(CUES.new_predicate);
  if (!clause.negated || others.length === 0) return [clause];
  const subject = first.slice(0, Math.max(0, first.search(CUES.negation)));
  return [first, ...others.map((other) => `${subject} ${other}`)].map((part) => ({
    ...clause,
    text: part,
    terms: termsOf(readFacts(part).rest),
    negated: CUES.negation.test(part),
  }));
}

function termsOf(text: string): string[] {
  const asserting = words(text).filter((word) => !CUES.filler.test(word));
  return [...new Set(asserting.map((word) => (isLatin(word) ? stem(word) : word)))];
}

const isLatin = (word: string): boolean => /^[a-z]/.test(word);

const stem = (word: string): string =>
  word
    .replace(/ie[sd]$/, 'y')
    .replace(/(?<=...)(?:ing|ed|es|s|e|ly|able|ment)$/, '')
    .replace(/(.)\1$/, '$1')
    .slice(0, 6);

const SYNONYM_GROUPS = SYNONYMS.map((group) => group.split(' ').map((word) => (isLatin(word) ? stem(word) : word)));

export function withSynonyms(source: Wording): Wording {
  const added = SYNONYM_GROUPS.filter((group) => sharedWeight(group, source) > 0).flat();
  return { text: [source.text, ...added].join('\n'), terms: [...source.terms, ...added] };
}

/** A lone Chinese character says less than a word. */
export const weightOf = (terms: string[]): number => terms.reduce((sum, term) => sum + Math.min(term.length / 2, 1), 0);

/** The weight of those `terms` that `source` holds. Chinese is searched as text, since words are cut by context. */
export function sharedWeight(terms: string[], source: Wording): number {
  return weightOf(terms.filter((term) => (isLatin(term) ? source.terms.includes(term) : source.text.includes(term))));
}

/** As `sharedWeight`, with half credit for a Chinese word that shares characters: 寄回 paraphrases 寄出 and 退回. */
export function familiarWeight(terms: string[], source: Wording): number {
  return terms.reduce((sum, term) => {
    const known = isLatin(term) ? 0 : [...term].filter((character) => source.text.includes(character)).length;
    return sum + (sharedWeight([term], source) || known / term.length / 2);
  }, 0);
}
