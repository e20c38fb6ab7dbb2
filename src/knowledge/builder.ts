import { deserialize } from 'node:v8';
import type { Worker } from 'node:worker_threads';
import { SECOND } from '../core/clock.js';
import { fingerprintCode } from '../core/fingerprint.js';
import { digest } from '../core/ids.js';
import { startWorker } from '../core/worker.js';
import { type Call, callsTo } from '../core/worker-calls.js';
import type { ShopContext } from '../shop/context.js';
import { type BuildSteps, buildSteps, runStep } from './build-steps.js';
import type { BuildCalls } from './build-worker.js';

type Step = keyof BuildSteps;
type Arguments<Name extends Step> = Parameters<BuildSteps[Name]>;

export interface Built<Value> {
  /** Equal keys mean equal values. */
  key: string;
  value: Value;
}

/** Small enough that storing one does not hold up the chats' own writes. */
const PART_BYTES = 1024 * 1024;
const WORKER_IDLE = 10 * SECOND;
/** The folders whose code decides what a build holds. */
const BUILT_BY = ['knowledge', 'learning', 'files', 'text'];

/** Runs build steps in a worker and keeps their results in the database, so that each is done once. */
export class Builder {
  readonly #shop: ShopContext;
  readonly #code: string;
  #worker: { thread: Worker; call: Call<BuildCalls> } | undefined;
  #running = 0;
  #idle: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(shop: ShopContext, code = fingerprintCode(BUILT_BY)) {
    this.#shop = shop;
    this.#code = code;
  }

  /** A builder with a worker of its own, for long work that an edit must not wait for and that ends with `cancelled`. */
  apart(cancelled: AbortSignal): Builder {
    const builder = new Builder(this.#shop, this.#code);
    cancelled.addEventListener('abort', () => void builder.close(), { once: true });
    return builder;
  }

  keyOf(name: Step, inputs: unknown): string {
    return digest(JSON.stringify([this.#code, name, inputs]));
  }

  /**
   * `inputs` identifies what `gather` would give, which is called only if the result is not stored.
   * `here` runs the step on this thread, for work that takes less time than starting a worker.
   */
  async build<Name extends Step>(
    name: Name,
    inputs: unknown,
    gather: () => Arguments<Name> | Promise<Arguments<Name>>,
    here = false,
  ): Promise<Built<Awaited<ReturnType<BuildSteps[Name]>>>> {
    const key = this.keyOf(name, inputs);
    let bytes = await this.#read(key);
    if (!bytes) {
      const args = await gather();
      bytes = await (here ? runStep(buildSteps(this.#shop.announce), name, args) : this.#inWorker(name, args));
      await this.#save(key, bytes);
    }
    return { key, value: deserialize(bytes) };
  }

  /** Deletes every stored build but these. */
  async keepOnly(keys: string[]): Promise<void> {
    const { store, id } = this.#shop;
    const kept = new Set(keys);
    const stored = await store.db
      .selectFrom('knowledge_builds')
      .select('key')
      .distinct()
      .where('shop', '=', id)
      .execute();
    for (const { key } of stored.filter((row) => !kept.has(row.key))) {
      await store.write(({ db }) =>
        db.deleteFrom('knowledge_builds').where('shop', '=', id).where('key', '=', key).execute(),
      );
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#stopWorker();
  }

  async #read(key: string): Promise<Uint8Array | undefined> {
    const { store, id } = this.#shop;
    const rows = await store.db
      .selectFrom('knowledge_builds')
      .select(['content', 'parts'])
      .where('shop', '=', id)
      .where('key', '=', key)
      .orderBy('part')
      .execute();
    return rows.length === rows[0]?.parts ? Buffer.concat(rows.map(({ content }) => content)) : undefined;
  }

  async #save(key: string, bytes: Uint8Array): Promise<void> {
    const { store, id: shop } = this.#shop;
    const parts = Math.ceil(bytes.length / PART_BYTES);
    for (let part = 0; part < parts; part++) {
      const content = Buffer.from(bytes.subarray(part * PART_BYTES, (part + 1) * PART_BYTES));
      await store.write(({ db }) =>
        db
          .insertInto('knowledge_builds')
          .values({ shop, key, part, parts, content })
          .onConflict((conflict) => conflict.columns(['shop', 'key', 'part']).doUpdateSet({ parts, content }))
          .execute(),
      );
    }
  }

  async #inWorker(name: Step, args: unknown[]): Promise<Uint8Array> {
    if (this.#closed) throw new Error('the shop has closed');
    clearTimeout(this.#idle);
    if (!this.#worker) {
      const thread = startWorker(import.meta.url, 'build-worker');
      this.#worker = { thread, call: callsTo<BuildCalls>(thread, this.#shop.announce) };
    }
    this.#running++;
    try {
      return await this.#worker.call('run', name, args);
    } catch (error) {
      // It may have run out of memory, and the next step needs a live one.
      await this.#stopWorker();
      throw error;
    } finally {
      if (--this.#running === 0) this.#idle = setTimeout(() => this.#stopWorker(), WORKER_IDLE).unref();
    }
  }

  async #stopWorker(): Promise<void> {
    const thread = this.#worker?.thread;
    this.#worker = undefined;
    await thread?.terminate();
  }
}
