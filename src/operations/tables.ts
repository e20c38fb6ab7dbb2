import type { TableSet } from '../storage/table-set.js';
import { figureTables } from './figures/tables.js';
import { replayTables } from './releases/tables.js';
import { reviewTables } from './review/tables.js';

export const operationsTables: TableSet[] = [figureTables, reviewTables, replayTables];
