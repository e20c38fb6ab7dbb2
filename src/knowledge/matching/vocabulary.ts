import { stemmer } from 'stemmer';
import { LANGUAGES, readLanguageFile } from '../../core/language.js';
import { loadCues } from '../../text/cues.js';
import { normalize } from '../../text/normalize.js';
import { words } from '../../text/words.js';

export interface Word {
  /** The same for all of a word's synonyms and endings. */
  key: string;
  /** As written, less any English ending. */
  text: string;
  /** How much it says about the subject, from 0 to 1. */
  weight: number;
  /** `qualifier` and `code` (such as TH01) change what is being asked; `asking` words say what kind of answer is wanted; `plain` words are on no list. */
  kind: 'plain' | 'listed' | 'asking' | 'qualifier' | 'code';
  /** The keys of the subjects that it falls under, as a courier's name does under "courier". */
  subjects?: string[];
  /** For a Chinese character beside others that form no known word, as those of a made-up name do: all of them. */
  run?: string;
}

interface Branch {
  word?: Word;
  next: Map<string, Branch>;
}

/** Of a word that says only a little. */
export const LIGHT_WEIGHT = 0.3;
const LISTS = {
  empty: { weight: 0, kind: 'listed' },
  light: { weight: LIGHT_WEIGHT, kind: 'listed' },
  asking: { weight: 0.6, kind: 'asking' },
  synonyms: { weight: 1, kind: 'listed' },
  qualifiers: { weight: 1, kind: 'qualifier' },
} as const;
const FRAGMENT_WEIGHT = 0.4;
const BREAK: Word = { key: '', text: '', weight: 0, kind: 'listed' };
const HAN = /^\p{Script=Han}/u;
const UNITS = /\p{Script=Han}|[a-z]+-?\d[a-z\d]*|\d+(?:\.\d+)?|(?:(?!\p{Script=Han})\p{L})+|[,.?!;。、]/gu;

const VOCABULARY = LANGUAGES.map((language) =>
  readLanguageFile<Record<keyof typeof LISTS | 'subjects', string[]>>(language, 'vocabulary.yaml'),
);
const PHRASES = plantPhrases();

const CUES = loadCues('knowledge', ['duration', 'amount', 'money', 'padding']);
const PADDING = new RegExp(CUES.padding, 'gu');
/** What a statement answers without using the asker's words: "three days" answers "how long". */
const IMPLIED = VOCABULARY.flatMap(({ asking, synonyms }) =>
  [
    { cue: CUES.duration, line: asking[0]! },
    { cue: CUES.amount, line: asking[1]! },
    { cue: CUES.money, line: synonyms[0]! },
  ].map(({ cue, line }) => ({ cue, word: { ...longestPhrase(unitsOf(line), 0).word!, text: '' } })),
);

/** Chinese characters, English stems, numbers, codes and the marks that end a clause. */
function unitsOf(normalized: string): string[] {
  return (normalized.match(UNITS) ?? []).map((unit) => (/^[a-z]+$/.test(unit) ? stemmer(unit) : unit.replace('-', '')));
}

function plantPhrases(): Branch {
  const root: Branch = { next: new Map() };
  const branchFor = (units: string[]): Branch =>
    units.reduce(
      (branch, unit) => branch.next.get(unit) ?? branch.next.set(unit, { next: new Map() }).get(unit)!,
      root,
    );
  const linesOf = (list: keyof (typeof VOCABULARY)[number]): string[][][] =>
    VOCABULARY.flatMap((lists) => lists[list]).map((line) => line.split(',').map((one) => unitsOf(normalize(one))));
  for (const [list, meaning] of Object.entries(LISTS)) {
    for (const phrases of linesOf(list as keyof typeof LISTS)) {
      const key = phrases[0]!.join('');
      for (const units of phrases) branchFor(units).word = { key, text: units.join(''), ...meaning };
    }
  }
  const subjects = new Map<string, string[]>();
  for (const phrases of linesOf('subjects')) {
    const [subject = '', ...members] = phrases.map((units) => {
      const branch = branchFor(units);
      branch.word ??= { key: units.join(''), text: units.join(''), ...LISTS.synonyms };
      return branch.word.key;
    });
    for (const key of members) subjects.set(key, [...(subjects.get(key) ?? []), subject]);
  }
  const label = ({ word, next }: Branch): void => {
    if (word) word.subjects = subjects.get(word.key);
    next.forEach(label);
  };
  label(root);
  return root;
}

function unlisted(text: string): Word {
  if (!/[\p{L}\p{N}]/u.test(text)) return BREAK;
  if (/^[a-z]+\d/.test(text)) return { key: text, text, weight: 1, kind: 'code' };
  const fragment = text.length === 1 || /^\d/.test(text);
  return { key: text, text, weight: fragment ? FRAGMENT_WEIGHT : 1, kind: 'plain' };
}

function markRuns(found: Word[]): Word[] {
  for (let start = 0, end = 0; start < found.length; start = ++end) {
    while (found[end]?.kind === 'plain' && found[end]!.text.length === 1) end++;
    if (end - start < 2) continue;
    const loose = found.slice(start, end);
    const run = loose.map(({ text }) => text).join('');
    for (const word of loose) word.run = run;
  }
  return found;
}

/**
 * The words of normalised text, in order. Listed phrases are found first, since a general dictionary cuts shop
 * language badly (开发/票); single characters wait for the dictionary, since they are often part of a word (会/员).
 */
export function readWords(normalized: string): Word[] {
  const units = unitsOf(normalized);
  const found: Word[] = [];
  let pending = '';
  const flush = (): void => {
    const pieces = pending.length > 1 ? words(pending) : [...pending];
    for (const word of markRuns(pieces.map((piece) => PHRASES.next.get(piece)?.word ?? unlisted(piece))))
      found.push(word);
    pending = '';
  };
  for (let at = 0; at < units.length; ) {
    const unit = units[at]!;
    const han = HAN.test(unit);
    const { word, length } = longestPhrase(units, at);
    if (han && length === 1) {
      pending += unit;
    } else {
      flush();
      found.push(word ?? unlisted(unit));
    }
    at += length;
  }
  flush();
  return found;
}

/** The words of a statement, with those for the kinds of question that it answers. */
export function readStatement(normalized: string): Word[] {
  return [...readWords(normalized), ...IMPLIED.filter(({ cue }) => cue.test(normalized)).map(({ word }) => word)];
}

/** A question without the polite words around it. A message that says nothing else keeps them. */
export function readQuestion(normalized: string): { text: string; words: Word[] } {
  const text = normalized.replace(PADDING, '').trim();
  const found = readWords(text);
  const whole = text !== normalized && found.every(({ weight }) => weight === 0);
  return whole ? { text: normalized, words: readWords(normalized) } : { text, words: found };
}

function longestPhrase(units: string[], start: number): { word?: Word; length: number } {
  let longest: { word?: Word; length: number } = { length: 1 };
  let branch: Branch | undefined = PHRASES;
  for (let at = start; branch && at < units.length; at++) {
    branch = branch.next.get(units[at]!);
    if (branch?.word) longest = { word: branch.word, length: at - start + 1 };
  }
  return longest;
}

/** The characters of a Chinese word, which it shares with words of like meaning. None for other scripts. */
export function charactersOf({ text }: Word): string[] {
  return HAN.test(text) ? [...text] : [];
}

/** What a word is looked up by: its key, its subjects and, inside a long Chinese word, each pair of characters. */
export function searchKeys(word: Word): string[] {
  if (word.weight === 0) return [];
  if (word.subjects) return [word.key, ...word.subjects];
  if (word.kind !== 'plain' || word.text.length < 3) return [word.key];
  const characters = charactersOf(word);
  return [word.key, ...characters.slice(1).map((character, at) => characters[at] + character)];
}

export function keysOf(found: Word[]): string[] {
  // `flatMap` is several times slower, and this runs for every word of every chunk.
  const keys: string[] = [];
  for (const word of found) for (const key of searchKeys(word)) keys.push(key);
  return keys;
}

export function isAsking({ kind }: Word): boolean {
  return kind === 'asking';
}

/** A word that says what a question is about. */
export function isCore(word: Word): boolean {
  return word.weight > LIGHT_WEIGHT && !isAsking(word);
}
