import { isMainThread } from 'node:worker_threads';
import { XiaoerError } from '../../core/errors.js';
import { startWorker } from '../../core/worker.js';
import type { Sheet } from './row.js';
import { piecesFrom, WORTH_A_THREAD } from './thread.js';

export { findHeader, type Header, headerKey } from './header.js';
export { opensSummary, placeOf, type Sheet, type SheetRow } from './row.js';

const MEGABYTE = 1024 * 1024;
/** A workbook is unpacked in memory, while text is read a piece at a time. */
export const LARGEST_SHEET = { workbook: 30 * MEGABYTE, text: 500 * MEGABYTE };

const ZIP_SIGNATURE = '504b0304';
const LEGACY_OFFICE_SIGNATURE = 'd0cf11e0';

/** Includes `.xls`, so that such a file is refused with advice instead of being passed over. */
export function isSheetFile(fileName: string): boolean {
  return /\.(csv|tsv|xlsx|xlsm|xls)$/i.test(fileName);
}

export function checkSheetSize(fileName: string, size: number): void {
  const limit = /\.xls[xm]$/i.test(fileName) ? LARGEST_SHEET.workbook : LARGEST_SHEET.text;
  if (size <= limit) return;
  const advice = limit === LARGEST_SHEET.workbook ? 'save it as csv or split it' : 'split it';
  throw new XiaoerError('too_large', `the file is larger than ${limit / MEGABYTE} MB; ${advice}`);
}

/** A file's sheets in pieces, in order: a long sheet comes as several pieces under one name. */
export async function* streamSheets(fileName: string, bytes: Uint8Array): AsyncGenerator<Sheet> {
  // Platforms often give a file the wrong extension, so its first bytes decide how it is read.
  const signature = Buffer.from(bytes.subarray(0, 4)).toString('hex');
  if (signature === LEGACY_OFFICE_SIGNATURE)
    throw new XiaoerError('invalid', 'it is an old .xls workbook or has a password; save it as plain .xlsx or .csv');
  const isWorkbook = signature === ZIP_SIGNATURE || /\.xls[xm]$/i.test(fileName);
  checkSheetSize(isWorkbook ? '.xlsx' : fileName, bytes.length);
  if (!isWorkbook) yield* (await import('./text.js')).readDelimited(bytes);
  else if (isMainThread && bytes.length >= WORTH_A_THREAD)
    yield* piecesFrom<Sheet>(startWorker(import.meta.url, 'worker', bytes));
  else yield* (await import('./workbook.js')).readWorkbook(bytes);
}

/** The visible, non-empty sheets of a csv, tsv or xlsx file. Throws a `XiaoerError` that names the cause. */
export async function readSheets(fileName: string, bytes: Uint8Array): Promise<Sheet[]> {
  const sheets: Sheet[] = [];
  for await (const piece of streamSheets(fileName, bytes)) {
    const last = sheets.at(-1);
    if (last?.name === piece.name) last.rows.push(...piece.rows);
    else sheets.push(piece);
  }
  return sheets;
}
