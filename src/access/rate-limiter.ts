import { LRUCache } from 'lru-cache';
import type { Clock } from '../core/clock.js';
import { digest } from '../core/ids.js';
import type { Store } from '../storage/store.js';

/** At most `most` uses in `window` milliseconds. `key` is stored only as a digest: it may hold an address. */
export interface Limit {
  key: string[];
  most: number;
  window: number;
}

const digestOf = ({ key }: Limit): string => digest(JSON.stringify(key));

/** Counts in the database, so that replicas share each limit. */
export class RateLimiter {
  readonly #store: Store;
  readonly #clock: Clock;
  /** When each spent limit resets, so that a flood is refused without a write. */
  readonly #spent = new LRUCache<string, number>({ max: 10_000 });

  constructor(store: Store, clock: Clock) {
    this.#store = store;
    this.#clock = clock;
  }

  /** Counts one use against every limit. Returns the milliseconds to wait, or 0 to go ahead. */
  async take(limits: Limit[]): Promise<number> {
    // One order for all, or two transactions could each hold the row that the other wants.
    const counted = limits.map((limit) => ({ ...limit, id: digestOf(limit) })).sort((a, b) => (a.id < b.id ? -1 : 1));
    const wait = (): number => Math.max(0, ...counted.map(({ id }) => (this.#spent.get(id) ?? 0) - this.#clock.now()));
    const known = wait();
    if (known > 0 || counted.length === 0) return known;

    const rows = await this.#store.write(({ db, now }) =>
      db
        .insertInto('rate_counts')
        .values(counted.map(({ id, window }) => ({ digest: id, used: 1, resets_at: now + window })))
        .onConflict((conflict) =>
          conflict.column('digest').doUpdateSet((eb) => {
            const running = eb.case().when('rate_counts.resets_at', '>', now);
            return {
              used: running
                .then(eb('rate_counts.used', '+', 1))
                .else(eb.ref('excluded.used'))
                .end(),
              resets_at: running.then(eb.ref('rate_counts.resets_at')).else(eb.ref('excluded.resets_at')).end(),
            };
          }),
        )
        .returningAll()
        .execute(),
    );
    const over = rows.filter((row) => counted.some(({ id, most }) => id === row.digest && row.used > most));
    for (const row of over) this.#spent.set(row.digest, row.resets_at);
    return Math.max(0, ...over.map((row) => row.resets_at - this.#clock.now()));
  }

  /** For limits that should count only failures. */
  async giveBack(limits: Limit[]): Promise<void> {
    const ids = limits.map(digestOf).sort();
    for (const id of ids) this.#spent.delete(id);
    await this.#store.write(async ({ db }) => {
      for (const id of ids)
        await db
          .updateTable('rate_counts')
          .set((eb) => ({ used: eb('used', '-', 1) }))
          .where('digest', '=', id)
          .execute();
    });
  }
}
