import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { pipeline as pipe } from 'node:stream/promises';
import { reportProgress, serveCalls } from '../../core/worker-calls.js';

export interface LocalModel {
  /** A hub id, or the absolute path of a folder. */
  model: string;
  /** Where its files are, or will be once downloaded. */
  folder: string;
  /** Set for a hub id. */
  hub?: { url: string; cache: string };
  pooling: 'mean' | 'cls';
}

type Extractor = (texts: string[], options: object) => Promise<{ data: Float32Array }>;
type Progress = { status: string; file?: string; loaded?: number; total?: number };

/** The part of the library that is used. It is optional, so the build cannot rely on its types. */
interface Transformers {
  env: Record<string, unknown>;
  pipeline(task: 'feature-extraction', model: string, options: object): Promise<Extractor>;
}

const LIBRARY = '@huggingface/transformers';
const WEIGHTS = { q8: 'onnx/model_quantized.onnx', fp32: 'onnx/model.onnx' };
const SILENT = 50;

function createModel() {
  let extract: (texts: string[]) => ReturnType<Extractor>;
  return {
    /** Resolves to a fingerprint of the weights. */
    async load(local: LocalModel): Promise<string> {
      const { extractor, weights } = await open(local);
      extract = (texts) => extractor(texts, { pooling: local.pooling, normalize: true });
      const hash = createHash('sha256').update(local.pooling);
      await pipe(createReadStream(weights), hash);
      return hash.digest('hex');
    },
    async embed(texts: string[]): Promise<Float32Array[]> {
      const { data } = await extract(texts);
      const width = data.length / texts.length;
      return texts.map((_, row) => data.slice(row * width, (row + 1) * width));
    },
  };
}
export type LocalCalls = ReturnType<typeof createModel>;

async function open({ model, folder, hub }: LocalModel): Promise<{ extractor: Extractor; weights: string }> {
  const { env, pipeline }: Transformers = await import(LIBRARY).catch((cause) => {
    throw new Error(`the optional package ${LIBRARY} is not installed or cannot run here`, { cause });
  });
  Object.assign(env, { logLevel: SILENT }, hub ? { remoteHost: hub.url, cacheDir: hub.cache } : { useFSCache: false });
  const has = (file: string): boolean => existsSync(join(folder, file));
  const onDisk = (['q8', 'fp32'] as const).find((dtype) => has(WEIGHTS[dtype]));
  const complete = onDisk && ['config.json', 'tokenizer.json', 'tokenizer_config.json'].every(has);
  if (!complete && !hub) {
    throw new Error(`it needs config.json, tokenizer.json, tokenizer_config.json and ${WEIGHTS.q8} or ${WEIGHTS.fp32}`);
  }
  // Left on, the library asks the hub even for a model that it has.
  env.allowRemoteModels = !complete;
  const load = async (dtype: keyof typeof WEIGHTS) => ({
    weights: join(folder, WEIGHTS[dtype]),
    extractor: await pipeline('feature-extraction', complete ? folder : model, {
      dtype,
      // One core is left for the chats.
      session_options: { intraOpNumThreads: Math.max(1, Math.min(4, availableParallelism() - 1)) },
      progress_callback: complete ? undefined : downloadReporter(),
    }),
  });
  // Many repositories have no quantised weights.
  return onDisk
    ? load(onDisk)
    : load('q8').catch((error) => (has('config.json') ? load('fp32') : Promise.reject(error)));
}

function downloadReporter(): (progress: Progress) => void {
  let reported = -1;
  return ({ status, file, loaded = 0, total }) => {
    if (status !== 'progress' || !file?.endsWith('.onnx') || !total) return;
    const fifths = Math.floor((5 * loaded) / total);
    if (fifths > reported) reportProgress(`${fifths * 20}% of ${Math.round(total / 1e6)} MB`);
    reported = fifths;
  };
}

serveCalls(createModel());
