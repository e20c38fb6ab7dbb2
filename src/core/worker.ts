import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';

/** Starts the worker module `name` that sits beside `caller` (an `import.meta.url`), built or from source. */
export function startWorker(caller: string, name: string, workerData?: unknown): Worker {
  if (caller.endsWith('.js')) return new Worker(new URL(`${name}.js`, caller), { workerData });
  // Node 20 does not pass a TypeScript loader on to workers.
  const loader = pathToFileURL(
    createRequire(caller)
      .resolve('tsx/esm/api')
      .replace(/\.cjs$/, '.mjs'),
  );
  const entry = new URL(`${name}.ts`, caller);
  const boot = `import(${JSON.stringify(loader)}).then((tsx) => tsx.register() && import(${JSON.stringify(entry)}))`;
  return new Worker(boot, { eval: true, workerData });
}
