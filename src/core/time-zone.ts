import { LRUCache } from 'lru-cache';
import { DateTime, IANAZone } from 'luxon';
import { MINUTE } from './clock.js';

/** Clocks change only on a quarter of an hour. */
const QUARTER = 15 * MINUTE;

/** Luxon asks `Intl` for every offset, which costs more than the rest of most turns' date work. */
class RememberingZone extends IANAZone {
  readonly #offsets = new LRUCache<number, number>({ max: 1000 });

  override offset(time: number): number {
    const quarter = Math.floor(time / QUARTER);
    const offset = this.#offsets.get(quarter) ?? super.offset(time);
    this.#offsets.set(quarter, offset);
    return offset;
  }
}

const ZONES = new Map<string, RememberingZone>();

/** A moment as a shop in `timezone` sees it. */
export function localTime(time: number, timezone: string): DateTime {
  const zone = ZONES.get(timezone) ?? new RememberingZone(timezone);
  ZONES.set(timezone, zone);
  return DateTime.fromMillis(time, { zone });
}
