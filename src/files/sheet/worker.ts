import { workerData } from 'node:worker_threads';
import { servePieces } from './thread.js';
import { readWorkbook } from './workbook.js';

servePieces(readWorkbook(workerData));
