import { existsSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { LRUCache } from 'lru-cache';
import { SECOND } from '../core/clock.js';
import { messageOf } from '../core/errors.js';
import type { Language } from '../core/language.js';
import type { ShopContext } from '../shop/context.js';
import type { EmbeddingSetup } from '../shop/settings/retrieval.js';
import { clip, normalize } from '../text/normalize.js';
import type { Backend } from './encoder/backend.js';
import { locateModel, startLocal } from './encoder/local.js';
import { EmbeddingQueue } from './encoder/queue.js';

export type EncoderState = 'off' | 'loading' | 'ready' | 'failed';

/** Turns text into unit vectors. Until it is `ready`, everything works on words alone. */
export interface Encoder {
  /** Once `ready`, names the model exactly: vectors under different ids never mix. */
  readonly id: string;
  readonly state: EncoderState;
  /** Resolves, never rejects, once the state is no longer `loading`. */
  settled: Promise<void>;
  /** A customer's message. It goes ahead of bulk work, and repeats are remembered. Rejects rather than wait long. */
  embedQuery(text: string): Promise<Float32Array>;
  /** `sentence` for wordings that are compared with messages, `passage` for document text. */
  embedAll(texts: string[], kind: 'sentence' | 'passage'): Promise<Float32Array[]>;
  /** Drops the remembered messages, as when a customer is erased. */
  forgetQueries(): void;
}

/** One server's encoders. Shops that name the same model share it. */
export interface Encoders {
  forShop(shop: ShopContext): Encoder;
  close(): Promise<void>;
}

type Choice = EmbeddingSetup & { model: string };

const DEFAULT_MODELS: Record<Language, string> = { zh: 'Xenova/bge-small-zh-v1.5', en: 'Xenova/all-MiniLM-L6-v2' };
const QUERY_DEADLINE = 2 * SECOND;
/** In characters. Models read 512 tokens at most. */
const LONGEST_TEXT = 1500;

export function createEncoders(): Encoders {
  const encoders = new Map<string, Encoder>();
  const closed = new AbortController();
  const stops: (() => Promise<unknown>)[] = [];

  async function connect(choice: Choice, { env, announce }: ShopContext): Promise<Backend> {
    if (choice.url) return (await import('./encoder/remote.js')).connectRemote(choice, closed.signal);
    const pooling = choice.pooling ?? (/bge/i.test(basename(choice.model)) ? 'cls' : 'mean');
    const local = locateModel(choice.model, pooling, env);
    const onProgress = (line: string): void => announce(`Downloading the encoder ${choice.model}: ${line}`);
    return startLocal(local, onProgress, (stop) => stops.push(stop));
  }

  return {
    forShop(shop) {
      const choice = chooseModel(shop);
      const key = JSON.stringify(choice);
      const announce = (line: string): void => void (closed.signal.aborted || shop.announce(line));
      const encoder = encoders.get(key) ?? openEncoder(choice, () => connect(choice, shop), announce);
      encoders.set(key, encoder);
      return encoder;
    },
    async close() {
      closed.abort();
      await Promise.all(stops.map((stop) => stop()));
    },
  };
}

function chooseModel({ env, setup: { embedding }, settings, folder }: ShopContext): Choice {
  const named = env.XIAOER_EMBEDDING;
  if (!named && embedding.url) return embedding as Choice;
  const model = named || embedding.model || DEFAULT_MODELS[settings.language];
  const path = resolve(named ? '.' : folder, model);
  const isFolder = model !== 'off' && existsSync(path);
  return { model: isFolder ? path : model, batch: embedding.batch, pooling: named ? undefined : embedding.pooling };
}

function openEncoder(
  { model, url }: Choice,
  connect: () => Promise<Backend>,
  announce: (line: string) => void,
): Encoder {
  const name = basename(model);
  let id = name;
  let state: EncoderState = model === 'off' ? 'off' : 'loading';
  let queue: EmbeddingQueue | undefined;

  async function load(): Promise<void> {
    if (state === 'off') return announce('The encoder is off: questions are matched on words alone.');
    try {
      const backend = await connect();
      queue = new EmbeddingQueue(backend);
      id = `${name}@${backend.fingerprint.slice(0, 12)}`;
      state = 'ready';
    } catch (error) {
      state = 'failed';
      const remedy = url
        ? 'Check "embedding" in shop.yaml'
        : 'Set HF_ENDPOINT to a mirror, or XIAOER_EMBEDDING to a folder';
      announce(
        `The encoder ${model} could not be loaded, so questions are matched on words alone. ${remedy}. Cause: ${messageOf(error)}`,
      );
    }
  }

  async function embed(text: string, kind: 'query' | 'sentence' | 'passage'): Promise<Float32Array> {
    if (!queue) throw new Error(`the encoder is ${state}`);
    // E5 models are trained with these prefixes, and endpoints refuse an empty text.
    const prefix = /(^|[-_])e5[-_]/i.test(name) ? `${kind === 'passage' ? 'passage' : 'query'}: ` : '';
    return queue.embed(prefix + (normalize(clip(text, LONGEST_TEXT)) || '.'), kind === 'query' ? 'query' : 'bulk');
  }

  const queries = new LRUCache<string, Float32Array>({
    max: 1000,
    ignoreFetchAbort: true,
    fetchMethod: (text) => embed(text, 'query'),
  });
  return {
    get id() {
      return id;
    },
    get state() {
      return state;
    },
    settled: load(),
    embedQuery: (text) =>
      new Promise((done, fail) => {
        const timer = setTimeout(() => fail(new Error('the encoder took too long')), QUERY_DEADLINE);
        queries
          .forceFetch(normalize(text))
          .then(done, fail)
          .finally(() => clearTimeout(timer));
      }),
    forgetQueries: () => queries.clear(),
    embedAll: (texts, kind) => Promise.all(texts.map((text) => embed(text, kind))),
  };
}
