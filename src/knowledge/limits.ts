import { XiaoerError } from '../core/errors.js';

export const LARGEST_FILE = 50 * 1024 * 1024;
/** In one file. */
export const MOST_ITEMS = { entries: 50_000, chunks: 100_000 };
/** Characters in a question and an answer, and wordings for one entry. */
export const FAQ_LIMITS = { question: 500, answer: 10_000, wordings: 1000 };

export function checkFileSize(size: number): void {
  if (size > LARGEST_FILE)
    throw new XiaoerError('too_large', `it is larger than ${LARGEST_FILE / 1024 / 1024} MB; split it`);
}
