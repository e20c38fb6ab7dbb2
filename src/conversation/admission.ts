import { SECOND } from '../core/clock.js';
import { XiaoerError } from '../core/errors.js';

export const MOST_IN_HAND = 4096;
/** A queue this short is soon worked off, however long a stall has held it. */
export const SHORT_QUEUE = 256;
const LONGEST_QUEUE_TIME = SECOND;

export interface Pass {
  stored(): void;
  leave(): void;
}

/**
 * Turns messages away before they are stored, so that the accepted ones stay fast. Load shows as time spent waiting
 * for the database. A turn that waits for a model costs only memory, and counts against the larger bound alone.
 */
export class Admission {
  /** Oldest first. */
  readonly #storing = new Set<{ since: number }>();
  #inHand = 0;

  admit(): Pass {
    const entry = { since: performance.now() };
    const [oldest = entry] = this.#storing;
    const behind = this.#storing.size >= SHORT_QUEUE && entry.since - oldest.since > LONGEST_QUEUE_TIME;
    if (behind || this.#inHand >= MOST_IN_HAND)
      throw new XiaoerError('unavailable', 'the server is busy; try again shortly');
    this.#storing.add(entry);
    this.#inHand++;
    return {
      stored: () => void this.#storing.delete(entry),
      leave: () => {
        this.#storing.delete(entry);
        this.#inHand--;
      },
    };
  }
}
