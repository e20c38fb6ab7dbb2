import type { Backend } from './backend.js';

interface Request {
  text: string;
  resolve(vector: Float32Array): void;
  reject(error: unknown): void;
}

/** A query waits for the bulk call ahead of it, so on a single lane those calls are kept short. */
const BULK_CHARACTERS = 400;
/** Behind a longer queue, an answer on words alone serves a customer better than a late one. */
export const MOST_QUERIES = 128;

/** Gathers texts into batches. Customers' messages go ahead of bulk work, which takes one lane at most. */
export class EmbeddingQueue {
  readonly #backend: Backend;
  #queries: Request[] = [];
  readonly #bulk: Request[] = [];
  #running = 0;
  #bulkRunning = false;

  constructor(backend: Backend) {
    this.#backend = backend;
  }

  embed(text: string, urgency: 'query' | 'bulk'): Promise<Float32Array> {
    if (urgency === 'query' && this.#queries.length >= MOST_QUERIES)
      return Promise.reject(new Error('the encoder is busy'));
    return new Promise((resolve, reject) => {
      (urgency === 'query' ? this.#queries : this.#bulk).push({ text, resolve, reject });
      queueMicrotask(() => this.#next());
    });
  }

  #next(): void {
    if (this.#running >= this.#backend.lanes) return;
    if (this.#queries.length > 0) void this.#run(this.#takeQueries(), false);
    else if (this.#bulk.length > 0 && !this.#bulkRunning) void this.#run(this.#takeBulk(), true);
  }

  /** A local model pads a batch to its longest text, so the oldest query takes along only those of like length. */
  #takeQueries(): Request[] {
    const { batch, lanes } = this.#backend;
    const length = this.#queries[0]?.text.length ?? 0;
    const alike = ({ text }: Request): boolean => lanes > 1 || Math.abs(text.length - length) <= 6 + length / 3;
    const taken = this.#queries.filter(alike).slice(0, batch);
    this.#queries = this.#queries.filter((request) => !taken.includes(request));
    return taken;
  }

  #takeBulk(): Request[] {
    let room = this.#backend.lanes === 1 ? BULK_CHARACTERS : Number.POSITIVE_INFINITY;
    let count = 0;
    for (; room > 0 && count < this.#backend.batch; count++) room -= this.#bulk[count]?.text.length ?? 0;
    return this.#bulk.splice(0, count);
  }

  async #run(requests: Request[], bulk: boolean): Promise<void> {
    this.#running++;
    this.#bulkRunning ||= bulk;
    try {
      const vectors = await this.#backend.embed(requests.map(({ text }) => text));
      for (const [at, { resolve }] of requests.entries()) resolve(vectors[at] as Float32Array);
    } catch (error) {
      // The bulk work behind a failed call would fail in the same way, one slow call at a time.
      for (const { reject } of [...requests, ...(bulk ? this.#bulk.splice(0) : [])]) reject(error);
    }
    this.#running--;
    if (bulk) this.#bulkRunning = false;
    this.#next();
  }
}
