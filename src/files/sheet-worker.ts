import { workerData } from 'node:worker_threads';
import { servePieces } from './sheet-thread.js';
import { readWorkbook } from './sheet-workbook.js';

servePieces(readWorkbook(workerData));
