import type { Block } from '../../files/blocks.js';
import { loadCues } from '../../text/cues.js';
import { normalize } from '../../text/normalize.js';
import { sentencesOf } from '../../text/sentences.js';
import type { Passage } from '../items.js';
import { mentionsOf, totalWeight } from '../matching/coverage.js';
import { readWords } from '../matching/vocabulary.js';

const CUES = loadCues('knowledge', ['continuation', 'exception', 'proviso']);
/** In tokens. A list this short is quoted whole. */
const SHORT_LIST = 150;
const LONGEST_SENTENCE = 300;
/** A rule may grow to this with its exceptions, which is far more than a chunk's usual size. */
const LONGEST_RULE = 1500;
/** How many passages back an exception looks for its rule. */
const RULE_REACH = 20;

/** About what a model counts: one for a Chinese character, one for four Latin ones. */
export function countTokens(text: string): number {
  let tokens = 0;
  for (let i = 0; i < text.length; i++) tokens += text.charCodeAt(i) < 0x2000 ? 0.25 : 1;
  return tokens;
}

export function isException(text: string): boolean {
  return CUES.exception.test(normalize(text));
}

function quotableSentences(text: string): string[] {
  return sentencesOf(text)
    .flatMap((sentence) =>
      countTokens(sentence) > LONGEST_SENTENCE
        ? (sentence.match(/.{1,300}(?:$|[;；,，\s])|.{1,300}/gsu) ?? [])
        : sentence,
    )
    .map((sentence) => sentence.trim())
    .filter(Boolean);
}

/** The headers of a table and its other rows. Headers on two levels are joined. */
function splitHeaders([first = [], ...rows]: string[][]): { headers: string[]; rows: string[][] } {
  const holdsValues = first.some((cell, at) => /^\d/.test(cell) && rows.some((row) => row[at] === cell));
  if (holdsValues) return { headers: [], rows: [first, ...rows] };
  const [second = []] = rows;
  if (second[0] !== first[0] || new Set(first).size === first.length) return { headers: first, rows };
  return { headers: first.map((cell, at) => [...new Set([cell, second[at]])].join(' ')), rows: rows.slice(1) };
}

/** Each row stands alone, with the headers in it. */
function tableRows(table: string[][]): Passage[] {
  const { headers, rows } = splitHeaders(table);
  const [colon, separator] = /\p{Script=Han}/u.test(table[0]?.join('') ?? '') ? ['：', '；'] : [': ', '; '];
  // Two columns may be names and values with no header at all, and this form is true either way.
  if (headers.length === 2) return rows.map((cells) => ({ text: cells.join(colon), lead: headers.join(colon) }));
  return rows.flatMap((cells) => {
    const filled = cells.filter(Boolean);
    if (new Set(filled).size <= 1) return filled.slice(0, 1).map((text) => ({ text }));
    const pairs = cells.map((cell, at) => (cell && headers[at] ? headers[at] + colon + cell : cell));
    return { text: pairs.filter((pair, at) => pair && pair !== pairs[at - 1]).join(separator) };
  });
}

/** Adds `exception` to the rule among `passages` that it has most in common with. False if there is none. */
export function attachException(passages: Passage[], exception: string, fallback?: Passage): boolean {
  const words = readWords(normalize(exception));
  let rule = fallback;
  let most = 0;
  const nearby = passages.slice(-RULE_REACH);
  // The items of a list are details of the rule above them, and not rules for each other.
  const rules = nearby.filter(({ lead }) => !lead);
  for (const passage of rules.length > 0 ? rules : nearby) {
    const stated = mentionsOf(readWords(normalize(passage.text.split('\n', 1)[0] ?? '')));
    const shared = totalWeight(words.filter(({ key, weight }) => weight === 1 && stated.keys.has(key)));
    if (shared > most) [rule, most] = [passage, shared];
  }
  return rule !== undefined && extend(rule, exception);
}

function extend(rule: Passage, text: string): boolean {
  if (countTokens(rule.text + text) > LONGEST_RULE) return false;
  rule.text += `\n${text}`;
  return true;
}

/** One section's blocks as passages. A rule's exceptions become part of its passage, so nothing can part them. */
export function passagesOf(blocks: Block[]): Passage[] {
  const passages: Passage[] = [];
  let previous: Passage | undefined;

  function add(passage: Passage, sameParagraph: boolean): void {
    const text = normalize(passage.text);
    const limitsPrevious = previous && CUES.continuation.test(text) && extend(previous, passage.text);
    const nearest = sameParagraph || passage.text.includes('\n') ? previous : undefined;
    // A sentence such as "X is allowed, but Y is excepted" is a rule of its own.
    const limitsEarlier = CUES.exception.test(text.split(CUES.proviso, 1)[0] ?? '');
    if (limitsPrevious || (limitsEarlier && attachException(passages, passage.text, nearest))) return;
    previous = passage;
    passages.push(passage);
  }

  for (let at = 0; at < blocks.length; at++) {
    const block = blocks[at] as Block;
    if (block.type === 'table') {
      for (const row of tableRows(block.rows)) passages.push(row);
      previous = passages.at(-1);
      continue;
    }
    const sentences = quotableSentences(block.text);
    const lead = /[:：]$/.test(block.text) && at + 1 < blocks.length ? sentences.pop() : undefined;
    for (const [position, text] of sentences.entries()) add({ text }, position > 0);
    if (lead === undefined) continue;

    const items: string[] = [];
    for (let next = blocks[at + 1]; next?.type === 'item'; next = blocks[++at + 1]) items.push(next.text);
    const following = blocks[at + 1];
    if (items.length === 0 && following?.type === 'paragraph') items.push((blocks[++at] as typeof following).text);
    const whole = [lead, ...items].join('\n');
    const fits = countTokens(whole) <= (isException(lead) ? LONGEST_RULE : SHORT_LIST);
    if (fits) add({ text: whole }, sentences.length > 0);
    else
      for (const item of items)
        for (const [position, text] of quotableSentences(item).entries()) add({ text, lead }, position > 0);
  }
  return passages;
}
