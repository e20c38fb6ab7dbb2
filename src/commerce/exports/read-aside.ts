import { on } from 'node:events';
import { XiaoerError } from '../../core/errors.js';
import { startWorker } from '../../core/worker.js';
import { type ExportFile, type ExportPiece, readExport } from './read-export.js';
import type { WorkerAnswer } from './read-worker.js';

/** Below this, reading takes less time than starting a thread. */
const WORTH_A_THREAD = 256 * 1024;

/** `readExport`, off the thread that answers customers when the file is large. */
export async function* readExportAside(file: ExportFile): AsyncGenerator<ExportPiece> {
  if (file.bytes.length < WORTH_A_THREAD) return yield* readExport(file);
  const worker = startWorker(import.meta.url, 'read-worker', file);
  try {
    worker.postMessage('next');
    for await (const [answer] of on(worker, 'message') as AsyncIterable<[WorkerAnswer]>) {
      if ('refused' in answer) throw new XiaoerError(answer.refused.code, answer.refused.message);
      if ('summary' in answer) return yield answer;
      worker.postMessage('next');
      yield answer;
    }
  } finally {
    await worker.terminate();
  }
}
