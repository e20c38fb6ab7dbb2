import { parentPort, workerData } from 'node:worker_threads';
import { type ErrorCode, XiaoerError } from '../../core/errors.js';
import { type ExportPiece, readExport } from './read-export.js';

export type WorkerAnswer = ExportPiece | { refused: { code: ErrorCode; message: string } };

// One piece per request keeps the reader from running ahead of the database.
const pieces = readExport(workerData);
parentPort?.on('message', async () => {
  try {
    parentPort?.postMessage((await pieces.next()).value);
  } catch (error) {
    if (!(error instanceof XiaoerError)) throw error;
    parentPort?.postMessage({ refused: { code: error.code, message: error.message } } satisfies WorkerAnswer);
  }
});
