import { charactersOf, keysOf, type Word } from './vocabulary.js';

/** All that some knowledge mentions. */
export interface Mentions {
  keys: Set<string>;
  characters: Set<string>;
  hasCode: boolean;
  /** See `Word.run`. */
  runs: string[];
}

export type Doubt = 'certain' | 'possible' | undefined;

const SHARED_SUBJECT_CREDIT = 0.7;
const SHARED_CHARACTERS_CREDIT = 0.6;

export function mentionsOf(words: Word[]): Mentions {
  const informative = words.filter(({ weight }) => weight > 0);
  return {
    keys: new Set(keysOf(informative)),
    characters: new Set(informative.flatMap(charactersOf)),
    hasCode: informative.some(({ kind }) => kind === 'code'),
    runs: runsOf(words),
  };
}

function runsOf(words: Word[]): string[] {
  const runs: string[] = [];
  for (const { run } of words) if (run && !runs.includes(run)) runs.push(run);
  return runs;
}

/** 1 for a word that is mentioned, less for one that only shares its subject or characters with what is, or 0. */
function credit({ key, text, kind, subjects }: Word, { keys, characters }: Mentions): number {
  if (keys.has(key)) return 1;
  if (kind === 'qualifier') return 0;
  if (subjects?.some((subject) => keys.has(subject))) return SHARED_SUBJECT_CREDIT;
  let shared = 0;
  for (let at = 0; at < text.length; at++) if (characters.has(text[at]!)) shared++;
  return shared && (SHARED_CHARACTERS_CREDIT * shared) / text.length;
}

function bestCredit(word: Word, mentions: Mentions[]): number {
  let best = 0;
  for (let at = 0; at < mentions.length && best < 1; at++) best = Math.max(best, credit(word, mentions[at]!));
  return best;
}

export function totalWeight(words: Word[]): number {
  return words.reduce((sum, { weight }) => sum + weight, 0);
}

/** The share of the words' weight that any of `mentions` accounts for. */
export function coverage(words: Word[], ...mentions: Mentions[]): number {
  let covered = 0;
  let total = 0;
  for (const word of words) {
    if (word.weight === 0) continue;
    covered += word.weight * bestCredit(word, mentions);
    total += word.weight;
  }
  return covered && covered / total;
}

/** The weight of the heaviest word that none of `mentions` accounts for. One such word can change the question. */
export function heaviestGap(words: Word[], ...mentions: Mentions[]): number {
  let heaviest = 0;
  for (const word of words) {
    if (word.weight > heaviest) heaviest = Math.max(heaviest, word.weight * (1 - bestCredit(word, mentions)));
  }
  return heaviest;
}

/** Rare words count for more. Words that name the product under discussion count for little: general rules apply. */
export function weigh(words: Word[], rarityOf: (key: string) => number, subject?: Mentions): Word[] {
  return words.map((word) => {
    if (word.weight === 0) return word;
    if (subject?.keys.has(word.key)) return { ...word, kind: 'listed', weight: word.weight * 0.25 };
    return { ...word, weight: word.weight * (0.4 + 0.6 * rarityOf(word.key)) };
  });
}

/** A lone word names a subject, and asks nothing about it. */
export function isKeyword(words: Word[]): boolean {
  return words.filter(({ text }) => text).length === 1;
}

/** `same` if one run holds the other, `reordered` if it holds the other's characters together in another order. */
function compareRuns(a: string, b: string): 'same' | 'reordered' | undefined {
  const [short, long] = a.length <= b.length ? [a, b] : [b, a];
  if (long.includes(short)) return 'same';
  if (!long.includes(short[0]!)) return undefined;
  const sorted = (text: string): string => [...text].sort().join('');
  for (let at = 0; at + short.length <= long.length; at++)
    if (sorted(long.slice(at, at + short.length)) === sorted(short)) return 'reordered';
  return undefined;
}

/** Whether the knowledge has a name of the question's only with its characters in another order: 星澜 beside 澜星. */
export function namesAnagram(words: Word[], ...mentions: Mentions[]): boolean {
  return runsOf(words).some((asked) => {
    const found = mentions.flatMap(({ runs }) => runs.map((run) => compareRuns(asked, run)));
    return found.includes('reordered') && !found.includes('same');
  });
}

/**
 * Whether a question is about something narrower than, or other than, what the knowledge mentions.
 * `certain`: it has a listed qualifier or another product's name or code ("overseas warranty" beside "warranty").
 * `possible`: it is little more than a known subject with an unknown word before it ("screen warranty").
 */
export function mismatch(words: Word[], ...mentions: Mentions[]): Doubt {
  const creditOf = (word: Word): number => bestCredit(word, mentions);
  const codes = words.filter(({ kind }) => kind === 'code');
  if (codes.length > 0 && mentions.some(({ hasCode }) => hasCode) && !codes.some(creditOf)) return 'certain';
  if (words.some((word) => word.kind === 'qualifier' && !creditOf(word))) return 'certain';
  if (namesAnagram(words, ...mentions)) return 'certain';
  const share = totalWeight(words) / 3;
  const narrowed = words.some((word, at) => {
    const next = words[at + 1];
    const unknown = word.weight >= share && word.text.length > 1 && !creditOf(word);
    return unknown && next !== undefined && next.weight > word.weight / 2 && creditOf(next) === 1;
  });
  return narrowed ? 'possible' : undefined;
}
