import { stemmer } from 'stemmer';
import { LANGUAGES, readLanguageFile } from '../../core/language.js';
import { normalize } from '../../text/normalize.js';
import { words } from '../../text/words.js';

export interface Word {
  /** The same for all of a word's synonyms and endings. */
  key: string;
  /** As written, less any English ending. */
  text: string;
  /** How much it says about the subject, from 0 to 1. */
  weight: number;
  /** `qualifier` and `code` (such as TH01) change what is being asked; `plain` words are on no list. */
  kind: 'plain' | 'listed' | 'qualifier' | 'code';
}

interface Branch {
  word?: Word;
  next: Map<string, Branch>;
}

const LISTS = {
  empty: { weight: 0, kind: 'listed' },
  light: { weight: 0.3, kind: 'listed' },
  asking: { weight: 0.6, kind: 'listed' },
  synonyms: { weight: 1, kind: 'listed' },
  qualifiers: { weight: 1, kind: 'qualifier' },
} as const;
const FRAGMENT_WEIGHT = 0.4;
const BREAK: Word = { key: '', text: '', weight: 0, kind: 'listed' };
const HAN = /^\p{Script=Han}/u;
const UNITS = /\p{Script=Han}|[a-z]+-?\d[a-z\d]*|\d+(?:\.\d+)?|(?:(?!\p{Script=Han})\p{L})+|[,.?!;。、]/gu;

const VOCABULARY = LANGUAGES.map((language) =>
  readLanguageFile<Record<keyof typeof LISTS, string[]>>(language, 'vocabulary.yaml'),
);
const PHRASES = plantPhrases();

/** "How long", in each language. */
export const HOW_LONG = VOCABULARY.flatMap(({ asking }) => longestPhrase(unitsOf(asking[0]!), 0).word ?? []);

/** Chinese characters, English stems, numbers, codes and the marks that end a clause. */
function unitsOf(normalized: string): string[] {
  return (normalized.match(UNITS) ?? []).map((unit) => (/^[a-z]+$/.test(unit) ? stemmer(unit) : unit.replace('-', '')));
}

function plantPhrases(): Branch {
  const root: Branch = { next: new Map() };
  for (const [list, meaning] of Object.entries(LISTS)) {
    for (const line of VOCABULARY.flatMap((lists) => lists[list as keyof typeof LISTS])) {
      const phrases = line.split(',').map((phrase) => unitsOf(normalize(phrase)));
      for (const units of phrases) {
        let branch = root;
        for (const unit of units) {
          if (!branch.next.has(unit)) branch.next.set(unit, { next: new Map() });
          branch = branch.next.get(unit)!;
        }
        branch.word = { key: phrases[0]!.join(''), text: units.join(''), ...meaning };
      }
    }
  }
  return root;
}

function unlisted(text: string): Word {
  if (!/[\p{L}\p{N}]/u.test(text)) return BREAK;
  if (/^[a-z]+\d/.test(text)) return { key: text, text, weight: 1, kind: 'code' };
  const fragment = text.length === 1 || /^\d/.test(text);
  return { key: text, text, weight: fragment ? FRAGMENT_WEIGHT : 1, kind: 'plain' };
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
    for (const piece of pieces) found.push(PHRASES.next.get(piece)?.word ?? unlisted(piece));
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

/** What a word is looked up by: its key and, inside a long Chinese word, each pair of characters. */
export function searchKeys(word: Word): string[] {
  if (word.weight === 0) return [];
  const characters = word.kind === 'plain' && word.text.length > 2 ? charactersOf(word) : [];
  return [word.key, ...characters.slice(1).map((character, at) => characters[at] + character)];
}
