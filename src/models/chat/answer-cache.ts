import { LRUCache } from 'lru-cache';
import { type Clock, MINUTE } from '../../core/clock.js';
import { digest } from '../../core/ids.js';

/** A guarded answer, with the positions of the passages that it rests on. */
export interface WrittenAnswer {
  text: string;
  used: number[];
}

const LIFETIME = 10 * MINUTE;

/** Answers to general questions, for one release of one shop. Keys are digests, so no question is kept. */
export class AnswerCache {
  readonly #answers: LRUCache<string, WrittenAnswer>;

  constructor(clock: Clock) {
    this.#answers = new LRUCache({ max: 2000, ttl: LIFETIME, ttlResolution: 0, perf: clock });
  }

  get(key: unknown[]): WrittenAnswer | undefined {
    return this.#answers.get(digest(JSON.stringify(key)));
  }

  set(key: unknown[], answer: WrittenAnswer): void {
    this.#answers.set(digest(JSON.stringify(key)), answer);
  }
}
