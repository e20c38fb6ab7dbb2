import { normalize } from '../../text/normalize.js';
import { splitSentences } from '../../text/sentences.js';
import type { FactGuard, Verdict } from './guard.js';
import { CUES } from './vocabulary.js';

export type Review =
  | { status: 'written'; text: string; used: number[] }
  | { status: 'not_covered' }
  | { status: 'rejected'; rule: string; found: string };

const CITATION = /[ \t]*[[【](?:doc ?)?(\d{1,3}(?: ?[,，、] ?\d{1,3})*)[\]】]/gi;
const ENDS_IN_CITATION = new RegExp(`(?:${CITATION.source})[。！？.!?\\s]*$`, 'i');
const OPENS_WITH_CITATION = new RegExp(`^(?:${CITATION.source})`, 'i');
const LIST_ITEM = /^\s*(?:[-*•] |\d+[.、)]|[①-⑳])/;

/** An answer as a model writes it. Each sentence is checked once complete, and passed on only if all so far passed. */
export class Draft {
  readonly #guard: FactGuard;
  readonly #stream: ((text: string) => void) | undefined;
  readonly #checked = new Map<string, Verdict>();
  #streamed = '';

  constructor(guard: FactGuard, stream?: (text: string) => void) {
    this.#guard = guard;
    this.#stream = stream;
  }

  /** Takes all the text so far. A failed sentence does not end the call, since a `</think>` may still follow it. */
  readonly follow = (text: string): void => {
    if (!this.#stream) return;
    const { finished, rest } = splitSentences(text);
    const doubtful = finished.findIndex((_, at) => !this.#readsAsAnswer(finished, at, finished[at + 1] ?? rest));
    const review = this.#review(doubtful < 0 ? finished : finished.slice(0, doubtful));
    if (review.status !== 'written' || !review.text.startsWith(this.#streamed) || review.text === this.#streamed)
      return;
    this.#stream(review.text.slice(this.#streamed.length));
    this.#streamed = review.text;
  };

  /** A sentence that the token limit cut off is left out. */
  finish({ text, truncated }: { text: string; truncated: boolean }): Review {
    const { finished, rest } = splitSentences(`${text} `);
    return this.#review(truncated ? finished : [...finished, rest]);
  }

  /** Anything looser may yet turn out to be reasoning whose opening tag was swallowed, so it waits for the end. */
  #readsAsAnswer(sentences: string[], at: number, following: string): boolean {
    const sentence = sentences[at] as string;
    const verdict = this.#check(sentences, at);
    if (!verdict.passed || verdict.text !== withoutCitations(sentence)) return false;
    return verdict.close || ENDS_IN_CITATION.test(sentence) || OPENS_WITH_CITATION.test(following);
  }

  #review(sentences: string[]): Review {
    const used = new Set<number>();
    let text = '';
    for (const at of sentences.keys()) {
      const verdict = this.#check(sentences, at);
      if (verdict.passed) for (const position of verdict.used) used.add(position);
      else if (verdict.rule === 'no_answer' && used.size === 0) return { status: 'not_covered' };
      else return { status: 'rejected', rule: verdict.rule, found: verdict.found };
      text += verdict.text;
    }
    if (used.size === 0) return { status: 'rejected', rule: 'unsupported', found: sentences.join('').trim() };
    return { status: 'written', text: text.replace(/\n{3,}/g, '\n\n').trim(), used: [...used] };
  }

  #check(sentences: string[], at: number): Verdict {
    const sentence = sentences[at] as string;
    const isHeading = (line: string, before: number): boolean =>
      before < at && line.trim() !== '' && !LIST_ITEM.test(line);
    const heading = (LIST_ITEM.test(sentence) && sentences.findLast(isHeading)) || '';
    const verdict = this.#checked.get(heading + sentence) ?? this.#judge(sentence, heading);
    this.#checked.set(heading + sentence, verdict);
    return verdict;
  }

  #judge(sentence: string, heading: string): Verdict {
    const text = withoutCitations(sentence);
    const normalized = normalize(text);
    const rule = (['reasoning', 'no_answer'] as const).find((cue) => CUES[cue].test(normalized));
    if (rule) return { passed: false, rule, found: text };
    const numbers = [...sentence.matchAll(CITATION)].flatMap(([, list]) => list?.match(/\d+/g) ?? []);
    return this.#guard.check(
      text,
      numbers.map((number) => Number(number) - 1),
      heading,
    );
  }
}

/** Sources travel beside the text. One between two digits leaves a space, or it would join them into a new number. */
function withoutCitations(text: string): string {
  return text.replace(CITATION, (mark: string, _, at: number) => (/\w/.test(text[at + mark.length] ?? '') ? ' ' : ''));
}
