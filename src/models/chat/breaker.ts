import { type Clock, MINUTE, SECOND } from '../../core/clock.js';
import type { Failure } from './failure.js';

const FAILURES_IN_A_ROW = 3;
const FIRST_PAUSE = 5 * SECOND;

/** Keeps customers away from a model that is down. Only a probe closes it, so no customer is the trial call. */
export class Breaker {
  /** Why it is open. */
  cause: string | undefined;
  readonly #clock: Clock;
  #failures = 0;
  #successes = 0;
  #pause = FIRST_PAUSE;
  #probeAt = 0;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Call this as a request starts, and the returned function with how it ended. */
  watch(): (failure: Failure | undefined) => void {
    const successes = this.#successes;
    return (failure) => {
      if (failure?.kind === 'refused') return;
      if (!failure) {
        this.#successes++;
        this.#failures = 0;
        this.cause = undefined;
        return;
      }
      // One stuck request among others that succeed is not an outage.
      const down = failure.kind === 'down' && successes === this.#successes;
      if (this.cause || (++this.#failures < FAILURES_IN_A_ROW && !down)) return;
      this.cause = failure.detail;
      this.#pause = FIRST_PAUSE;
      this.#probeAt = this.#clock.now() + FIRST_PAUSE;
    };
  }

  /** True once per pause while it is open. The pause doubles, up to a minute. */
  claimProbe(): boolean {
    if (!this.cause || this.#clock.now() < this.#probeAt) return false;
    this.#pause = Math.min(this.#pause * 2, MINUTE);
    this.#probeAt = this.#clock.now() + this.#pause;
    return true;
  }
}
