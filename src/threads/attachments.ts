import type { TableSet } from '../storage/table-set.js';

export const attachmentTables: TableSet[] = [];
