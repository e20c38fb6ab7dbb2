import { SECOND } from '../core/clock.js';
import { XiaoerError } from '../core/errors.js';

export const BUSY = 'the server is busy; try again shortly';
export const MOST_IN_HAND = 4096;
/** How many messages may wait to be stored. A long queue takes in a burst, but under lasting load it only adds delay. */
export const QUEUE = { usual: 800, overloaded: 48 };
const CALM_AFTER = 3 * SECOND;

export interface Pass {
  stored(): void;
  leave(): void;
}

/**
 * Turns messages away before they are stored, so that the accepted ones stay fast. Load shows as a queue for the
 * database. A turn that waits for a model costs only memory, and counts against `MOST_IN_HAND` alone.
 */
export class Admission {
  readonly #storing = new Set<Pass>();
  #inHand = 0;
  #overloadedUntil = 0;

  /** Whether a message must be refused now. Once the queue has overflowed, it stays short until refusals have ceased. */
  refuses(): boolean {
    const now = performance.now();
    const overflows = this.#storing.size >= (now < this.#overloadedUntil ? QUEUE.overloaded : QUEUE.usual);
    if (overflows) this.#overloadedUntil = now + CALM_AFTER;
    return overflows || this.#inHand >= MOST_IN_HAND;
  }

  admit(): Pass {
    if (this.refuses()) throw new XiaoerError('unavailable', BUSY);
    const pass: Pass = {
      stored: () => void this.#storing.delete(pass),
      leave: () => {
        pass.stored();
        this.#inHand--;
      },
    };
    this.#storing.add(pass);
    this.#inHand++;
    return pass;
  }
}
