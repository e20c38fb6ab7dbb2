import { normalize } from '../../text/normalize.js';
import { splitSentences } from '../../text/sentences.js';
import type { FactGuard, Verdict } from './guard.js';
import { CUES } from './vocabulary.js';

export type Review =
  | { status: 'written'; text: string; used: number[] }
  | { status: 'not_covered' }
  | { status: 'rejected'; rule: string; found: string };

const CITATION = /[ \t]*[[【](?:doc ?)?(\d{1,3}(?: ?[,，、] ?\d{1,3})*)[\]】]/gi;

/** An answer as a model writes it. Each sentence is checked once complete, and passed on only if all so far passed. */
export class Draft {
  readonly #guard: FactGuard;
  readonly #stream: ((text: string) => void) | undefined;
  readonly #verdicts = new Map<string, Verdict>();
  #streamed = '';

  constructor(guard: FactGuard, stream?: (text: string) => void) {
    this.#guard = guard;
    this.#stream = stream;
  }

  /** Takes all the text so far. A failed sentence does not end the call, since a `</think>` may still follow it. */
  readonly follow = (text: string): void => {
    if (!this.#stream) return;
    const { finished } = splitSentences(text);
    const review = this.#review(finished);
    if (review.status !== 'written' || !review.text.startsWith(this.#streamed) || review.text === this.#streamed)
      return;
    // Loose wording with no citation may yet turn out to be reasoning whose opening tag was swallowed.
    const isAnswer = (sentence: string): boolean => {
      const verdict = this.#verdicts.get(sentence);
      return verdict?.passed === true && verdict.close;
    };
    if (!this.#streamed && text.search(CITATION) < 0 && !finished.every(isAnswer)) return;
    this.#stream(review.text.slice(this.#streamed.length));
    this.#streamed = review.text;
  };

  /** A sentence that the token limit cut off is left out. */
  finish({ text, truncated }: { text: string; truncated: boolean }): Review {
    const { finished, rest } = splitSentences(`${text} `);
    return this.#review(truncated ? finished : [...finished, rest]);
  }

  #review(sentences: string[]): Review {
    const used = new Set<number>();
    for (const sentence of sentences) {
      const verdict = this.#verdicts.get(sentence) ?? this.#check(sentence);
      this.#verdicts.set(sentence, verdict);
      if (verdict.passed) for (const position of verdict.used) used.add(position);
      else if (verdict.rule === 'no_answer' && used.size === 0) return { status: 'not_covered' };
      else return { status: 'rejected', rule: verdict.rule, found: verdict.found };
    }
    const text = withoutCitations(sentences.join('')).trim();
    if (used.size === 0) return { status: 'rejected', rule: 'unsupported', found: text };
    return { status: 'written', text, used: [...used] };
  }

  #check(sentence: string): Verdict {
    const text = withoutCitations(sentence);
    const rule = (['reasoning', 'no_answer'] as const).find((cue) => CUES[cue].test(normalize(text)));
    if (rule) return { passed: false, rule, found: text };
    const numbers = [...sentence.matchAll(CITATION)].flatMap(([, list]) => list?.match(/\d+/g) ?? []);
    const cited = numbers.map((number) => Number(number) - 1);
    return this.#guard.check(text, cited);
  }
}

/** Sources travel beside the text. One between two digits leaves a space, or it would join them into a new number. */
function withoutCitations(text: string): string {
  return text.replace(CITATION, (mark: string, _, at: number) => (/\w/.test(text[at + mark.length] ?? '') ? ' ' : ''));
}
