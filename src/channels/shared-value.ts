import { MINUTE } from '../core/clock.js';
import { digest } from '../core/ids.js';
import type { ShopContext } from '../shop/context.js';

export interface Lasting {
  value: string;
  /** In milliseconds. */
  lasts: number;
}

/** A value is dropped a little early, so that none runs out on its way to the platform. */
const MARGIN = MINUTE;

/** Something learnt from a platform that replicas share. Other credentials make it another value. */
export class SharedValue {
  readonly #shop: ShopContext;
  readonly #name: string;
  readonly #fetching = new Map<string | undefined, Promise<string>>();

  constructor(shop: ShopContext, name: string, credentials: unknown[]) {
    this.#shop = shop;
    this.#name = `${name}:${digest(JSON.stringify(credentials)).slice(0, 16)}`;
  }

  async read(): Promise<string | undefined> {
    const { id, store, clock } = this.#shop;
    const row = await store.db
      .selectFrom('channel_values')
      .select('value')
      .where((eb) => eb.and({ shop: id, name: this.#name }))
      .where('expires_at', '>', clock.now())
      .executeTakeFirst();
    return row?.value;
  }

  async write({ value, lasts }: Lasting): Promise<string> {
    await this.#shop.store.write((tx) => {
      const stored = { value, expires_at: tx.now + lasts - MARGIN };
      return tx.db
        .insertInto('channel_values')
        .values({ shop: this.#shop.id, name: this.#name, ...stored })
        .onConflict((conflict) => conflict.columns(['shop', 'name']).doUpdateSet(stored))
        .execute();
    });
    return value;
  }

  /** The stored value, unless it is missing or `stale`. Callers who lack it together fetch it once. */
  get(fetch: () => Promise<Lasting>, stale?: string): Promise<string> {
    const fetching =
      this.#fetching.get(stale) ??
      this.read()
        .then(async (stored) => (stored !== undefined && stored !== stale ? stored : this.write(await fetch())))
        .finally(() => this.#fetching.delete(stale));
    this.#fetching.set(stale, fetching);
    return fetching;
  }
}
