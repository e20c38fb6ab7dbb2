import { SECOND } from '../core/clock.js';
import { XiaoerError } from '../core/errors.js';

export const BUSY = 'the server is busy; try again shortly';
export const MOST_IN_HAND = 4096;
/** A queue this short is soon worked off, however long a stall has held it. */
export const SHORT_QUEUE = 768;
const LONGEST_QUEUE_TIME = SECOND / 10;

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

  get isBusy(): boolean {
    if (this.#inHand >= MOST_IN_HAND) return true;
    const [oldest] = this.#storing;
    return this.#storing.size >= SHORT_QUEUE && performance.now() - (oldest?.since ?? 0) > LONGEST_QUEUE_TIME;
  }

  admit(): Pass {
    if (this.isBusy) throw new XiaoerError('unavailable', BUSY);
    const entry = { since: performance.now() };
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
