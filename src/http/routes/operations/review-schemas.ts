import { z } from 'zod';
import { INTENTS } from '../../../dialogue/commands.js';
import { OUTCOMES } from '../../../dialogue/reply.js';
import { HANDOFF_REASONS } from '../../../handoff/reasons.js';
import { BAD_CASE_KINDS, BAD_CASE_STATUSES, BUCKETS, PROPOSAL_STATUSES } from '../../../operations/vocabulary.js';
import { timestamp } from '../../api.js';

export const badCaseSchema = z.object({
  id: z.int(),
  kind: z.enum(BAD_CASE_KINDS),
  week: z.iso.date(),
  trace_id: z.string(),
  thread_id: z.string(),
  conversation_id: z.string(),
  message: z.string().nullable(),
  answer: z.string(),
  intent: z.enum(INTENTS),
  outcome: z.enum(OUTCOMES),
  handoff_reason: z.enum(HANDOFF_REASONS).nullable(),
  comment: z.string().nullable().describe("The customer's"),
  status: z.enum(BAD_CASE_STATUSES),
  bucket: z.enum(BUCKETS).nullable(),
  note: z.string().nullable(),
  reviewer: z.string().nullable(),
  check: z
    .object({ at: timestamp, release: z.int(), answer: z.string(), outcome: z.enum(OUTCOMES), changed: z.boolean() })
    .nullable()
    .describe('What the bot said when the question was last asked again'),
  has_scenario: z.boolean(),
  created_at: timestamp,
});

export const scenarioSchema = z.object({
  id: z.int().describe("The bad case's"),
  name: z.string(),
  yaml: z.string(),
  author: z.string(),
  created_at: timestamp,
});

export const gapGroupSchema = z.object({
  question: z.string().describe('The commonest wording'),
  count: z.int(),
  wordings: z.array(z.object({ key: z.string(), text: z.string(), count: z.int() })),
  nearest: z
    .object({
      entry_id: z.string(),
      question: z.string(),
      score: z.number(),
      picked: z.boolean().describe('Customers chose it from "did you mean" after asking these'),
    })
    .nullable()
    .describe('An entry that may only lack these wordings'),
  last_at: timestamp,
});

export const proposalSchema = z.object({
  id: z.int(),
  kind: z.enum(['entry', 'wordings']),
  status: z.enum(PROPOSAL_STATUSES),
  entry_id: z.string().nullable().describe('The entry that gains the wordings, or that approval created'),
  question: z.string().nullable(),
  answer: z.string().nullable(),
  wordings: z.array(z.string()),
  author: z.string(),
  reviewer: z.string().nullable(),
  created_at: timestamp,
});
