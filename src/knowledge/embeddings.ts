import { setImmediate } from 'node:timers/promises';
import { SECOND } from '../core/clock.js';
import { digest } from '../core/ids.js';
import { readLanguageFile } from '../core/language.js';
import type { Encoder } from '../models/encoder.js';
import type { ShopContext } from '../shop/context.js';
import { type EncoderGauge, gaugeEncoder, quantize, type Vectors, vectorAt } from './matching/vectors.js';

type Kind = 'sentence' | 'passage';

const PAGE = 64;
const PROGRESS_EVERY = 3 * SECOND;

/** Embeds texts once each: a vector is stored under its encoder and its text's digest. */
export class Embeddings {
  readonly #shop: ShopContext;
  readonly #encoder: Encoder;
  readonly #cancelled: AbortSignal;

  constructor(shop: ShopContext, encoder: Encoder, cancelled: AbortSignal) {
    this.#shop = shop;
    this.#encoder = encoder;
    this.#cancelled = cancelled;
  }

  /** How well the encoder reads the shop's language. */
  async gauge(): Promise<EncoderGauge> {
    const pairs = readLanguageFile<[string, string][]>(this.#shop.settings.language, 'paraphrases.yaml');
    const vectors = await this.of('sample', 'sentence', pairs.flat(), pairs.length * 2);
    return gaugeEncoder(pairs.map((_, at) => [vectorAt(vectors, 2 * at), vectorAt(vectors, 2 * at + 1)]));
  }

  /** The vectors of `texts`, in order. They replace what was stored for `collection`. */
  async of(collection: string, kind: Kind, texts: Iterable<string>, count: number): Promise<Vectors> {
    const vectors: Vectors = { width: 0, values: new Int8Array() };
    const used = new Set<string>();
    let row = 0;
    let reportAt = Date.now() + PROGRESS_EVERY;
    for (const page of pagesOf(texts)) {
      const digests = page.map((text) => `${collection}:${digest(text).slice(0, 32)}`);
      const found = await this.#fetch(kind, page, digests);
      for (const key of digests) {
        const vector = found.get(key) as Uint8Array;
        if (row === 0) Object.assign(vectors, { width: vector.length, values: new Int8Array(count * vector.length) });
        vectors.values.set(vector, vectors.width * row++);
        used.add(key);
      }
      if (Date.now() > reportAt) {
        this.#shop.announce(`Embedding ${collection}: ${row} of ${count}`);
        reportAt = Date.now() + PROGRESS_EVERY;
      }
    }
    await this.#prune(collection, used);
    return vectors;
  }

  async #fetch(kind: Kind, texts: string[], digests: string[]): Promise<Map<string, Uint8Array>> {
    // SQLite answers without yielding, and chats must get their turn.
    await setImmediate();
    this.#cancelled.throwIfAborted();
    const { store, id: shop } = this.#shop;
    const encoder = this.#encoder.id;
    const stored = await store.db
      .selectFrom('knowledge_vectors')
      .select(['digest', 'vector'])
      .where('shop', '=', shop)
      .where('encoder', '=', encoder)
      .where('digest', 'in', digests)
      .execute();
    const found = new Map(stored.map((row) => [row.digest, row.vector]));
    const missing = new Map(
      digests.flatMap((key, at) => (found.has(key) ? [] : [[key, texts[at] as string] as const])),
    );
    if (missing.size === 0) return found;
    const embedded = await this.#encoder.embedAll([...missing.values()], kind);
    this.#cancelled.throwIfAborted();
    const rows = [...missing.keys()].map((key, at) => ({
      shop,
      encoder,
      digest: key,
      vector: Buffer.from(quantize(embedded[at] as Float32Array).buffer),
    }));
    await store.write(({ db }) =>
      db
        .insertInto('knowledge_vectors')
        .values(rows)
        .onConflict((conflict) => conflict.doNothing())
        .execute(),
    );
    for (const row of rows) found.set(row.digest, row.vector);
    return found;
  }

  async #prune(collection: string, used: Set<string>): Promise<void> {
    const { store, id: shop } = this.#shop;
    const encoder = this.#encoder.id;
    const stored = await store.db
      .selectFrom('knowledge_vectors')
      .select(['encoder', 'digest'])
      .where('shop', '=', shop)
      .where('digest', 'like', `${collection}:%`)
      .execute();
    const stale = stored.filter((row) => row.encoder !== encoder || !used.has(row.digest));
    for (const page of pagesOf(stale)) {
      await store.write(async ({ db }) => {
        for (const row of page) {
          await db
            .deleteFrom('knowledge_vectors')
            .where('shop', '=', shop)
            .where('encoder', '=', row.encoder)
            .where('digest', '=', row.digest)
            .execute();
        }
      });
    }
  }
}

function* pagesOf<Item>(items: Iterable<Item>): Generator<Item[]> {
  let page: Item[] = [];
  for (const item of items) {
    if (page.push(item) < PAGE) continue;
    yield page;
    page = [];
  }
  if (page.length > 0) yield page;
}
