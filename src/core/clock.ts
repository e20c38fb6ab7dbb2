/** Business time in epoch milliseconds. Leases and deadlines use wall time instead: they guard real processes. */
export interface Clock {
  now(): number;
}

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const systemClock: Clock = { now: Date.now };

/** A running clock that scenarios and tests can move. */
export class MovableClock implements Clock {
  #offset = 0;

  now(): number {
    return Date.now() + this.#offset;
  }

  advance(milliseconds: number): void {
    this.#offset += milliseconds;
  }

  set(time: number): void {
    this.#offset = time - Date.now();
  }
}

export function isoTime(time: number): string {
  return new Date(time).toISOString();
}
