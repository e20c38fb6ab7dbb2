import { on } from 'node:events';
import { parentPort, type Worker } from 'node:worker_threads';
import { type ErrorCode, XiaoerError } from '../../core/errors.js';

type Answer<Piece> = IteratorResult<Piece> | { refused: { code: ErrorCode; message: string } };

/** Below this many bytes, reading a file takes less time than starting a thread. */
export const WORTH_A_THREAD = 256 * 1024;

/** In a worker: gives one piece per request, so that reading cannot run ahead of whoever uses the pieces. */
export function servePieces<Piece>(pieces: AsyncGenerator<Piece>): void {
  const answer = (message: Answer<Piece>): void => parentPort?.postMessage(message);
  parentPort?.on('message', async () => {
    try {
      answer(await pieces.next());
    } catch (error) {
      if (!(error instanceof XiaoerError)) throw error;
      answer({ refused: { code: error.code, message: error.message } });
    }
  });
}

/** The pieces that a worker serves. The worker ends with them. */
export async function* piecesFrom<Piece>(worker: Worker): AsyncGenerator<Piece> {
  try {
    worker.postMessage('next');
    for await (const [answer] of on(worker, 'message') as AsyncIterable<[Answer<Piece>]>) {
      if ('refused' in answer) throw new XiaoerError(answer.refused.code, answer.refused.message);
      if (answer.done) return;
      worker.postMessage('next');
      yield answer.value;
    }
  } finally {
    await worker.terminate();
  }
}
