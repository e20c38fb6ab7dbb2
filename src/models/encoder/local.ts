import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Env } from '../../core/log.js';
import { userCache } from '../../core/user-cache.js';
import { startWorker } from '../../core/worker.js';
import { callsTo } from '../../core/worker-calls.js';
import type { Backend } from './backend.js';
import type { LocalCalls, LocalModel } from './local-worker.js';

const HUB_ID = /^\w[\w.-]*\/\w[\w.-]*$/;

/** `model` is a hub id or an absolute path. */
export function locateModel(model: string, pooling: LocalModel['pooling'], env: Env): LocalModel {
  if (HUB_ID.test(model)) {
    const cache = join(userCache(env), 'models');
    const url = `${(env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/+$/, '')}/`;
    return { model, pooling, folder: join(cache, model), hub: { url, cache } };
  }
  if (!existsSync(model)) throw new Error('it is neither a folder nor a hub id such as Xenova/bge-small-zh-v1.5');
  return { model, pooling, folder: model };
}

/** Runs a model in a worker, since inference blocks its thread. `onStop` is given how to end it. */
export async function startLocal(
  local: LocalModel,
  onProgress: (line: string) => void,
  onStop: (stop: () => Promise<unknown>) => void,
): Promise<Backend> {
  const worker = startWorker(import.meta.url, 'local-worker');
  const call = callsTo<LocalCalls>(worker, onProgress);
  let running: Promise<unknown> | undefined;
  let stopping = false;
  onStop(async () => {
    stopping = true;
    // Ending a thread in the middle of native code can take the process with it.
    await running?.catch(() => {});
    await worker.terminate();
  });
  const fingerprint = await call('load', local).catch(async (error) => {
    await worker.terminate();
    throw error;
  });
  return {
    fingerprint,
    batch: 32,
    lanes: 1,
    embed(texts) {
      if (stopping) return Promise.reject(new Error('the encoder has stopped'));
      const vectors = call('embed', texts);
      running = vectors;
      return vectors;
    },
  };
}
