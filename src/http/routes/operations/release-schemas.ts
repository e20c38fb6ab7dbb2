import { z } from 'zod';
import { OUTCOMES } from '../../../dialogue/reply.js';
import { HANDOFF_REASONS } from '../../../handoff/reasons.js';
import { DIFFERENCES, HEADLINES } from '../../../operations/vocabulary.js';
import { ROLLOUT_EVENTS } from '../../../shop/release-tables.js';
import { timestamp } from '../../api.js';

export const releaseSchema = z.object({
  number: z.int(),
  state: z.enum(['live', 'canary', 'waiting', 'candidate', 'past']).describe('Only a candidate can start a canary'),
  author: z.string().describe('"folder", or a member of staff'),
  note: z.string().nullable(),
  parent: z.int().nullable().describe('The release that was live when it was made'),
  created_at: timestamp,
});

const changesSchema = z.array(z.object({ key: z.string(), before: z.unknown(), after: z.unknown() }));

export const releaseDetailSchema = releaseSchema.extend({
  settings: z.string().describe('The behaviour keys of shop.yaml, as YAML'),
  flows: z.array(z.string()),
  changes: changesSchema.describe('From its parent'),
  console_edits: changesSchema.describe('Where it differs from the folder that it rests on'),
});

export const settingsProblemSchema = z.object({ line: z.int().nullable(), where: z.string(), cause: z.string() });

const armSchema = z.object({
  customers: z.int(),
  rate: z.number().nullable(),
  low: z.number().describe('Of the 95% interval'),
  high: z.number(),
});

export const rolloutSchema = z.object({
  live: z.int(),
  previous: z.int().nullable().describe('What a rollback goes to when no canary is running'),
  waiting: z.int().nullable().describe('A folder edit, applied when the canary ends'),
  canary: z
    .object({
      release: z.int(),
      percent: z.int(),
      started_at: timestamp,
      figures: z.array(
        z.object({
          name: z.enum(HEADLINES),
          live: armSchema,
          candidate: armSchema,
          difference: z
            .object({ estimate: z.number(), low: z.number(), high: z.number() })
            .nullable()
            .describe('Candidate minus live. The interval holds however often it is looked at'),
          verdict: z.enum(['worse', 'better', 'unclear']),
        }),
      ),
    })
    .nullable(),
  log: z.array(
    z.object({
      event: z.enum(ROLLOUT_EVENTS),
      release: z.int(),
      actor: z.string(),
      detail: z.string().nullable().describe('A percentage, or the figures that were worse'),
      at: timestamp,
    }),
  ),
});

const rehearsedSchema = z.object({
  answer: z.string(),
  outcome: z.enum(OUTCOMES),
  handoff: z.enum(HANDOFF_REASONS).nullable(),
  refund: z.string().nullable().describe('The amount that this turn requests, as a decimal'),
});

export const replaySchema = z.object({
  id: z.string(),
  release: z.int(),
  against: z.int(),
  status: z.enum(['running', 'done', 'capped', 'failed']).describe("capped: it used a day's model budget"),
  wanted: z.int(),
  conversations: z.int(),
  turns: z.int(),
  changed: z.record(z.enum(DIFFERENCES), z.int()),
  tokens: z.int(),
  cost: z.number(),
  error: z.string().nullable(),
  created_at: timestamp,
});

export const replayChangeSchema = z.object({
  trace_id: z.string(),
  conversation_id: z.string(),
  message: z.string().nullable(),
  differences: z.array(z.enum(DIFFERENCES)),
  before: rehearsedSchema,
  after: rehearsedSchema,
});
