import { workerData } from 'node:worker_threads';
import { servePieces } from '../../files/sheet/thread.js';
import { readExport } from './read-export.js';

servePieces(readExport(workerData));
