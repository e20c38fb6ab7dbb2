import { parentPort, type Worker } from 'node:worker_threads';
import { messageOf } from './errors.js';

type Functions = Record<string, (...args: never[]) => unknown>;
type Outcome = { id: number; result?: unknown; error?: string } | { progress: string };

export type Call<Served extends Functions> = <Name extends keyof Served>(
  name: Name,
  ...args: Parameters<Served[Name]>
) => Promise<Awaited<ReturnType<Served[Name]>>>;

/** In a worker: lets the thread that started it call `functions`. */
export function serveCalls(functions: Functions): void {
  parentPort?.on('message', async ({ id, name, args }: { id: number; name: string; args: never[] }) => {
    try {
      parentPort?.postMessage({ id, result: await functions[name]?.(...args) });
    } catch (error) {
      parentPort?.postMessage({ id, error: messageOf(error) });
    }
  });
}

/** In a worker: says how a long call is going. */
export function reportProgress(progress: string): void {
  parentPort?.postMessage({ progress });
}

/** Calls what `worker` serves. If it dies, every call rejects. */
export function callsTo<Served extends Functions>(worker: Worker, onProgress?: (line: string) => void): Call<Served> {
  const waiting = new Map<number, { resolve(result: never): void; reject(error: Error): void }>();
  let calls = 0;
  let death: Error | undefined;
  worker.on('message', (outcome: Outcome) => {
    if ('progress' in outcome) return onProgress?.(outcome.progress);
    const call = waiting.get(outcome.id);
    waiting.delete(outcome.id);
    if (outcome.error === undefined) call?.resolve(outcome.result as never);
    else call?.reject(new Error(outcome.error));
  });
  worker.on('error', (error) => {
    death = error;
  });
  worker.on('exit', () => {
    death ??= new Error('the worker stopped');
    for (const { reject } of waiting.values()) reject(death);
  });
  return (name, ...args) =>
    new Promise<never>((resolve, reject) => {
      if (death) return reject(death);
      waiting.set(++calls, { resolve, reject });
      worker.postMessage({ id: calls, name, args });
    });
}
