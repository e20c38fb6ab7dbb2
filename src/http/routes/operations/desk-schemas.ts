import { z } from 'zod';
import { CHANNEL_MODES } from '../../../shop/release-tables.js';
import { timestamp } from '../../api.js';

export const staffEventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('resync') }).describe('Read everything again. It is also the first event.'),
  z.object({
    type: z.literal('change'),
    desk: z.array(z.string()).describe('Ids of tickets, approvals, cases, alerts and replays'),
    threads: z.array(z.string()),
    releases: z.boolean().describe('The live release, the canary or a channel switch changed'),
  }),
]);

export const inboxCountsSchema = z.object({
  tickets: z.int().describe('Open'),
  tickets_waiting: z.int().describe('Open, and nobody has picked them up'),
  tickets_overdue: z.int().describe('Waiting past their due time'),
  approvals: z.int(),
  approvals_overdue: z.int(),
  todos: z.int().describe('Cases that staff must act on by hand'),
  failures: z.int().describe('Deliveries and other jobs that gave up'),
  alerts: z.int(),
  bad_cases: z.int().describe('Not yet reviewed, from this week and last'),
  proposals: z.int(),
});

export const failureSchema = z.object({
  id: z.int(),
  kind: z.string().describe('deliver-message, staff-notice or another job'),
  subject: z.string().nullable().describe('The ticket, approval, case or alert that it is about'),
  thread_id: z.string().nullable(),
  text: z.string().nullable().describe('The message that did not reach the customer'),
  cause: z.string().nullable(),
  attempts: z.int(),
  created_at: timestamp,
});

export const modeSchema = z.enum(CHANNEL_MODES);
export const modesSchema = z.object({
  others: modeSchema.describe('For any channel that is not listed'),
  items: z.array(z.object({ channel: z.string(), mode: modeSchema })),
});

export const alertSchema = z.object({
  id: z.string(),
  kind: z.string(),
  text: z.string(),
  raised_at: timestamp,
  resolved_at: timestamp.nullable(),
});

export const loadReportSchema = z.object({
  part: z.string().describe('settings, knowledge, orders or products'),
  notes: z.array(z.string()),
  problems: z.array(z.object({ file: z.string(), where: z.string().optional(), cause: z.string() })),
});

export const sampleSchema = z.object({
  available: z.boolean().describe('Only a demo shop takes sample traffic'),
  conversations: z.int(),
});
