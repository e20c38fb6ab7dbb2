import { LANGUAGES } from '../../core/language.js';
import { normalize } from '../../text/normalize.js';
import { splitSentences } from '../../text/sentences.js';
import { closingFor } from '../chat/prompt.js';
import type { FactGuard, Verdict } from './guard.js';
import { CUES } from './vocabulary.js';

export type Review =
  | { status: 'written'; text: string; used: number[] }
  | { status: 'not_covered' }
  | { status: 'rejected'; rule: string; found: string };

interface Checked {
  sentence: string;
  verdict: Verdict;
}

const CITATION = /[ \t]*[[【](?:doc ?)?(\d{1,3}(?: ?[,，、] ?\d{1,3})*)[\]】]/gi;
const ENDS_IN_CITATION = new RegExp(`(?:${CITATION.source})[。！？.!?\\s]*$`, 'i');
const OPENS_WITH_CITATION = new RegExp(`^(?:${CITATION.source})`, 'i');
const WRAPPER = /<\/?(?:question|answer|reply|response)>/gi;
const MARKDOWN_LINK = /(?<!!)\[([^\]\n]{1,80})\]\(([^)\s]+)\)/g;
/** A small model may copy the last line of its prompt. */
const CLOSINGS = LANGUAGES.flatMap((language) => [closingFor('answer', language), closingFor('research', language)]);
const LEFT_OUT: Verdict = { passed: true, text: '', used: [], close: true };
const LIST_ITEM = /^\s*(?:[-*•] |\d+[.、)]|[①-⑳])/;

/** An answer as a model writes it. Each sentence is checked once complete, and passed on only if all so far passed. */
export class Draft {
  readonly #guard: FactGuard;
  readonly #stream: ((text: string) => void) | undefined;
  #checked: Checked[] = [];
  #streamed = '';

  constructor(guard: FactGuard, stream?: (text: string) => void) {
    this.#guard = guard;
    this.#stream = stream;
  }

  /** Takes all the text so far. A failed sentence does not end the call, since a `</think>` may still follow it. */
  readonly follow = (text: string): void => {
    if (!this.#stream) return;
    const { finished, rest } = splitSentences(unwrapped(text));
    const checked = this.#check(finished);
    const doubtful = checked.findIndex((one, at) => !readsAsAnswer(one, finished[at + 1] ?? rest));
    const review = reviewOf(doubtful < 0 ? checked : checked.slice(0, doubtful));
    if (review.status !== 'written' || !review.text.startsWith(this.#streamed) || review.text === this.#streamed)
      return;
    this.#stream(review.text.slice(this.#streamed.length));
    this.#streamed = review.text;
  };

  /** A sentence that the token limit cut off is left out. */
  finish({ text, truncated }: { text: string; truncated: boolean }): Review {
    const { finished, rest } = splitSentences(`${unwrapped(text)} `);
    return reviewOf(this.#check(truncated || !rest.trim() ? finished : [...finished, rest]));
  }

  /** Verdicts stand for as long as the text only grows. */
  #check(sentences: string[]): Checked[] {
    const changed = this.#checked.findIndex(({ sentence }, at) => sentence !== sentences[at]);
    if (changed >= 0) this.#checked = this.#checked.slice(0, changed);
    for (const sentence of sentences.slice(this.#checked.length))
      this.#checked.push({ sentence, verdict: this.#judge(sentence, this.#checked) });
    return this.#checked;
  }

  #judge(sentence: string, earlier: Checked[]): Verdict {
    const text = withoutCitations(sentence);
    if (CLOSINGS.includes(text.trim())) return LEFT_OUT;
    const normalized = normalize(text);
    const asserting = earlier.filter(({ verdict }) => verdict.passed && verdict.used.length > 0);
    if (CUES.reasoning.test(normalized)) return { passed: false, rule: 'reasoning', found: text };
    // After part of an answer, saying that the rest is not known is only honest.
    if (asserting.length === 0 && CUES.no_answer.test(normalized))
      return { passed: false, rule: 'no_answer', found: text };
    const isItem = LIST_ITEM.test(sentence);
    // A small model says things twice. One that goes on is stuck, and has not reached the answer.
    const said = earlier.filter((other) => other.sentence.trim() === sentence.trim());
    if (!isItem && said.some((other) => asserting.includes(other)))
      return said.length > 1 ? { passed: false, rule: 'repetition', found: text } : LEFT_OUT;

    const numbers = [...sentence.matchAll(CITATION)].flatMap(([, list]) => list?.match(/\d+/g) ?? []);
    const lines = isItem ? earlier.map((other) => other.sentence) : [];
    return this.#guard.check(text, {
      cited: numbers.map((number) => Number(number) - 1),
      heading: lines.findLast((line) => line.trim() && !LIST_ITEM.test(line)),
      answered: asserting.length > 0,
    });
  }
}

/** A small model that is shown tags tends to answer in one. A link is shown as its address, which is checked. */
function unwrapped(text: string): string {
  return text
    .replace(WRAPPER, '')
    .replace(MARKDOWN_LINK, (_, label: string, address: string) =>
      address.includes(label) ? `${address} ` : `${label} ${address} `,
    );
}

/** Anything looser may yet turn out to be reasoning whose opening tag was swallowed, so it waits for the end. */
function readsAsAnswer({ sentence, verdict }: Checked, following: string): boolean {
  if (!verdict.passed || verdict.text !== withoutCitations(sentence)) return false;
  return verdict.close || ENDS_IN_CITATION.test(sentence) || OPENS_WITH_CITATION.test(following);
}

function reviewOf(checked: Checked[]): Review {
  const used = new Set<number>();
  let text = '';
  for (const { verdict } of checked) {
    if (verdict.passed) for (const position of verdict.used) used.add(position);
    else if (verdict.rule === 'no_answer') return { status: 'not_covered' };
    else return { status: 'rejected', rule: verdict.rule, found: verdict.found };
    text += verdict.text;
  }
  // A cut may have taken one end of a bold stretch.
  if (text.split('**').length % 2 === 0) text = text.replaceAll('**', '');
  if (used.size > 0) return { status: 'written', text: text.replace(/\n{3,}/g, '\n\n').trim(), used: [...used] };
  return {
    status: 'rejected',
    rule: 'unsupported',
    found: checked
      .map(({ sentence }) => sentence)
      .join('')
      .trim(),
  };
}

/** Sources travel beside the text. One between two digits leaves a space, or it would join them into a new number. */
function withoutCitations(text: string): string {
  return text.replace(CITATION, (mark: string, _, at: number) => (/\w/.test(text[at + mark.length] ?? '') ? ' ' : ''));
}
