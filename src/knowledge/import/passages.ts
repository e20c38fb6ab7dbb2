import type { Block } from '../../files/blocks.js';
import { loadCues } from '../../text/cues.js';
import { normalize } from '../../text/normalize.js';
import { sentencesOf } from '../../text/sentences.js';
import type { Passage } from '../items.js';
import { coverage, mentionsOf } from '../matching/coverage.js';
import { readWords } from '../matching/vocabulary.js';

const CUES = loadCues('knowledge', ['continuation', 'exception']);
/** In tokens. A list this short is quoted whole. */
const SHORT_LIST = 100;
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

/** Each row stands alone, with the headers in it. */
function tableRows([headers = [], ...rows]: string[][]): Passage[] {
  return rows.flatMap((cells) => {
    const [colon, separator] = /\p{Script=Han}/u.test(headers.join('')) ? ['：', '；'] : [': ', '; '];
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
  let best = 0.15;
  for (const passage of passages.slice(-RULE_REACH)) {
    const shared = coverage(words, mentionsOf(readWords(normalize(passage.text.split('\n', 1)[0] ?? ''))));
    if (shared > best) [rule, best] = [passage, shared];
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
    if (limitsPrevious || (CUES.exception.test(text) && attachException(passages, passage.text, nearest))) return;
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
    const fits =
      countTokens(whole) <= (isException(lead) || CUES.continuation.test(normalize(lead)) ? LONGEST_RULE : SHORT_LIST);
    if (fits) add({ text: whole }, sentences.length > 0);
    else
      for (const item of items)
        for (const [position, text] of quotableSentences(item).entries()) add({ text, lead }, position > 0);
  }
  return passages;
}
