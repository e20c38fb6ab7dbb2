import { SECOND } from './clock.js';

/** Rejects once `milliseconds` have passed, whether or not `work` heeds the signal. */
export async function withDeadline<T>(milliseconds: number, work: (signal: AbortSignal) => T): Promise<Awaited<T>> {
  const controller = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => {
      const error = new Error(`no answer in ${milliseconds / SECOND} s`);
      reject(error);
      controller.abort(error);
    }, milliseconds);
  });
  try {
    return await Promise.race([work(controller.signal), late]);
  } finally {
    clearTimeout(timer);
  }
}
