import { accessTables } from '../access/tables.js';
import { approvalTables } from '../approvals/tables.js';
import { channelTables } from '../channels/tables.js';
import { exportTables } from '../commerce/exports/tables.js';
import { turnTables } from '../conversation/turn-records.js';
import { ticketTables } from '../handoff/tables.js';
import { knowledgeTables } from '../knowledge/tables.js';
import { memoryTables } from '../memory/tables.js';
import { modelTables } from '../models/tables.js';
import { operationsTables } from '../operations/tables.js';
import { releaseTables } from '../shop/release-tables.js';
import { counterTables } from '../storage/counters.js';
import { jobTables } from '../storage/jobs.js';
import type { TableSet } from '../storage/table-set.js';
import { alertTables } from '../threads/alerts.js';
import { attachmentTables } from '../threads/attachments.js';
import { feedbackTables } from '../threads/feedback.js';
import { threadTables } from '../threads/tables.js';

export const TABLE_SETS: TableSet[] = [
  jobTables,
  alertTables,
  counterTables,
  releaseTables,
  threadTables,
  turnTables,
  ticketTables,
  ...accessTables,
  ...knowledgeTables,
  ...exportTables,
  ...approvalTables,
  ...memoryTables,
  ...modelTables,
  ...feedbackTables,
  ...attachmentTables,
  ...operationsTables,
  ...channelTables,
];
