import { type Clock, SECOND } from '../core/clock.js';
import { messageOf, XiaoerError } from '../core/errors.js';
import { digest, newId, newSecret } from '../core/ids.js';
import type { Log } from '../core/log.js';
import { RESYNC, type Store, type Tx } from '../storage/store.js';
import type { Keys, Secret } from './keys.js';
import type { Principal } from './roles.js';

export interface Key {
  id: string;
  role: 'api' | 'admin';
  /** Empty for an admin key. */
  shop: string;
  name: string;
  /** `configured` keys come from the environment or `shop.yaml`, and change only there. */
  source: 'configured' | 'generated' | 'issued';
  digest: string;
  created_at: number | null;
  expires_at: number | null;
}

/** The only moment at which an issued key's value is known. */
export type NewKey = Key & { value: string };

const KEYS_TOPIC = 'keys';
/** In case an event from another replica is lost. */
const POLL = 5 * SECOND;

const roleOf = (shop: string): Key['role'] => (shop ? 'api' : 'admin');

export function keyHolder({ role, name, shop }: Key): Principal {
  return { role, name: `${name} key`, shops: shop ? [shop] : undefined };
}

/** Every API and admin key, held in memory so that checking one costs no query. */
export class Keyring {
  readonly #store: Store;
  readonly #clock: Clock;
  readonly #log: Log;
  /** The key that each shop starts with, and under the empty id the admin key. */
  readonly #firstKeys: Map<string, Secret>;
  #byDigest = new Map<string, Key>();
  #refreshing = Promise.resolve();

  constructor({ store, clock, log }: { store: Store; clock: Clock; log: Log }, keys: Keys) {
    this.#store = store;
    this.#clock = clock;
    this.#log = log;
    this.#firstKeys = new Map([['', keys.admin], ...[...keys.shops].map(([id, { api }]) => [id, api] as const)]);
  }

  /** Loads the keys and follows changes made on any replica. Returns how to stop. */
  async follow(): Promise<() => Promise<void>> {
    const stops = [KEYS_TOPIC, RESYNC].map((topic) => this.#store.subscribe(topic, () => this.#refresh()));
    const poll = setInterval(() => this.#refresh(), POLL).unref();
    await this.#refresh();
    return () => {
      for (const stop of stops) stop();
      clearInterval(poll);
      return this.#refreshing;
    };
  }

  /** Looking keys up by digest keeps their bytes out of any timing. An expired key is not found. */
  find(keyDigest: string): Key | undefined {
    const key = this.#byDigest.get(keyDigest);
    return key && (key.expires_at ?? Infinity) > this.#clock.now() ? key : undefined;
  }

  list(): Key[] {
    return [...this.#byDigest.values()];
  }

  issue(shop: string, name: string, expiresAt: number | null): Promise<NewKey> {
    return this.#change(newSecret(`xe_${roleOf(shop)}`), (tx, value) =>
      insertKey(tx, { shop, name, digest: digest(value), expires_at: expiresAt }),
    );
  }

  /** Replaces a key's value. The old one works for `grace` more milliseconds, so that callers can move over. */
  rotate(key: Key, grace: number): Promise<NewKey> {
    if (key.source === 'configured')
      throw new XiaoerError('conflict', 'this key is set in the environment or shop.yaml; change it there and restart');
    return this.#change(newSecret(`xe_${key.role}`), async (tx, value) => {
      const { db, now } = tx;
      const { numUpdatedRows } = await (key.source === 'generated'
        ? db
            .updateTable('generated_secrets')
            .set({ value })
            .where((eb) => eb.and({ shop: key.shop, name: key.role, value: this.#firstKeys.get(key.shop)?.value }))
        : db
            .updateTable('issued_keys')
            .set({ digest: digest(value) })
            .where((eb) => eb.and({ id: key.id, digest: key.digest }))
      ).executeTakeFirstOrThrow();
      if (!numUpdatedRows) throw new XiaoerError('conflict', 'this key has just been rotated or revoked');
      if (grace > 0) await insertKey(tx, { ...key, expires_at: Math.min(now + grace, key.expires_at ?? Infinity) });
    });
  }

  async revoke(key: Key): Promise<void> {
    if (key.source !== 'issued')
      throw new XiaoerError('conflict', 'the key that a server starts with cannot be revoked; replace it instead');
    await this.#write(({ db }) => db.deleteFrom('issued_keys').where('id', '=', key.id).execute());
  }

  async #change(value: string, work: (tx: Tx, value: string) => Promise<void>): Promise<NewKey> {
    await this.#write((tx) => work(tx, value));
    const key = this.#byDigest.get(digest(value));
    if (!key) throw new XiaoerError('unavailable', 'the key is stored but cannot be read back; rotate it');
    return { ...key, value };
  }

  async #write(work: (tx: Tx) => Promise<unknown>): Promise<void> {
    await this.#store.write(async (tx) => {
      await work(tx);
      tx.publish({ topic: KEYS_TOPIC, shop: '', id: '' });
    });
    await this.#refresh();
  }

  #refresh(): Promise<void> {
    this.#refreshing = this.#refreshing
      .then(() => this.#load())
      .catch((error) => this.#log.error({ cause: messageOf(error) }, 'cannot read the keys'));
    return this.#refreshing;
  }

  async #load(): Promise<void> {
    const { db } = this.#store;
    for (const row of await db.selectFrom('generated_secrets').selectAll().execute()) {
      const secret = this.#firstKeys.get(row.shop);
      if (secret?.generated && row.name === roleOf(row.shop)) secret.value = row.value;
    }
    const first = [...this.#firstKeys].map(
      ([shop, { value, generated }]): Key => ({
        id: roleOf(shop),
        role: roleOf(shop),
        shop,
        name: shop ? 'API' : 'admin',
        source: generated ? 'generated' : 'configured',
        digest: digest(value),
        created_at: null,
        expires_at: null,
      }),
    );
    const rows = await db.selectFrom('issued_keys').selectAll().orderBy('created_at').execute();
    const issued = rows.map((row): Key => ({ ...row, role: roleOf(row.shop), source: 'issued' }));
    this.#byDigest = new Map([...first, ...issued].map((key) => [key.digest, key]));
  }
}

async function insertKey({ db, now }: Tx, key: Pick<Key, 'shop' | 'name' | 'digest' | 'expires_at'>): Promise<void> {
  const { shop, name, expires_at } = key;
  await db
    .insertInto('issued_keys')
    .values({ id: newId('key'), shop, name, digest: key.digest, created_at: now, expires_at })
    .execute();
}
