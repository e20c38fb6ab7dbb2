import { Worker } from 'node:worker_threads';

/** Starts the worker module `name` that sits beside `caller` (an `import.meta.url`), built or from source. */
export function startWorker(caller: string, name: string, workerData?: unknown): Worker {
  if (caller.endsWith('.js')) return new Worker(new URL(`${name}.js`, caller), { workerData });
  // Node 20 does not pass a TypeScript loader on to workers.
  const entry = JSON.stringify(new URL(`${name}.ts`, caller).href);
  return new Worker(`require('tsx/esm/api').register(); import(${entry});`, { eval: true, workerData });
}
