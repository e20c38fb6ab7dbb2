import type { z } from 'zod';
import type * as afterSales from '../../../src/http/routes/after-sales/views.js';
import type { exportSchema } from '../../../src/http/routes/exports.js';
import type { keySchema, newKeySchema } from '../../../src/http/routes/keys.js';
import type { entrySchema, fileSchema, hitSchema } from '../../../src/http/routes/knowledge.js';
import type { memorySchema } from '../../../src/http/routes/memory.js';
import type * as desk from '../../../src/http/routes/operations/desk-schemas.js';
import type * as figures from '../../../src/http/routes/operations/figure-schemas.js';
import type * as releases from '../../../src/http/routes/operations/release-schemas.js';
import type * as review from '../../../src/http/routes/operations/review-schemas.js';
import type { meSchema, shopSchema } from '../../../src/http/routes/session.js';
import type { accountSchema } from '../../../src/http/routes/staff.js';
import type { messageSchema } from '../../../src/http/routes/threads.js';
import type { ticketSchema } from '../../../src/http/routes/tickets.js';
import type { traceSchema } from '../../../src/http/routes/traces.js';

export type { Page } from '../../../src/storage/page.js';

export type Me = z.infer<typeof meSchema>;
export type Shop = z.infer<typeof shopSchema>;
export type Account = z.infer<typeof accountSchema>;
export type Key = z.infer<typeof keySchema>;
export type NewKey = z.infer<typeof newKeySchema>;
export type Memory = z.infer<typeof memorySchema>;

export type Ticket = z.infer<typeof ticketSchema>;
export type Message = z.infer<typeof messageSchema>;
export type Trace = z.infer<typeof traceSchema>;
export type Case = z.infer<typeof afterSales.caseSchema>;
export type Approval = z.infer<typeof afterSales.approvalSchema>;
export type Background = z.infer<typeof afterSales.backgroundSchema>;

export type Entry = z.infer<typeof entrySchema>;
export type KnowledgeFile = z.infer<typeof fileSchema>;
export type Hit = z.infer<typeof hitSchema>;
export type OrderExport = z.infer<typeof exportSchema>;

export type StaffEvent = z.infer<typeof desk.staffEventSchema>;
export type InboxCounts = z.infer<typeof desk.inboxCountsSchema>;
export type FailedJob = z.infer<typeof desk.failureSchema>;
export type Modes = z.infer<typeof desk.modesSchema>;
export type Mode = z.infer<typeof desk.modeSchema>;
export type Alert = z.infer<typeof desk.alertSchema>;
export type LoadReport = z.infer<typeof desk.loadReportSchema>;
export type Sample = z.infer<typeof desk.sampleSchema>;

export type Figures = z.infer<typeof figures.figuresSchema>;
export type Stats = z.infer<typeof figures.statsSchema>;
export type Conversation = z.infer<typeof figures.conversationSchema>;
export type ConversationTurn = z.infer<typeof figures.conversationTurnSchema>;
export type Citation = z.infer<typeof figures.citationSchema>;

export type BadCase = z.infer<typeof review.badCaseSchema>;
export type Scenario = z.infer<typeof review.scenarioSchema>;
export type GapGroup = z.infer<typeof review.gapGroupSchema>;
export type Proposal = z.infer<typeof review.proposalSchema>;

export type Release = z.infer<typeof releases.releaseSchema>;
export type ReleaseDetail = z.infer<typeof releases.releaseDetailSchema>;
export type SettingsProblem = z.infer<typeof releases.settingsProblemSchema>;
export type Rollout = z.infer<typeof releases.rolloutSchema>;
export type Replay = z.infer<typeof releases.replaySchema>;
export type ReplayChange = z.infer<typeof releases.replayChangeSchema>;
