import { z } from 'zod';
import { chatReplySchema } from '../../../conversation/chat-reply.js';
import { INTENTS } from '../../../dialogue/commands.js';
import { HANDOFF_REASONS } from '../../../handoff/reasons.js';
import { ENDINGS } from '../../../operations/vocabulary.js';
import { timestamp } from '../../api.js';

const share = z.number().nullable().describe('From 0 to 1; null when there is nothing to count');

export const figuresSchema = z.object({
  conversations: z.int(),
  turns: z.int(),
  endings: z.record(z.enum(ENDINGS), z.int()).describe('These add up to the conversations'),
  resolution_rate: share,
  handoff_rate: share,
  handoff_reasons: z.partialRecord(z.enum(HANDOFF_REASONS), z.int()),
  ratings: z.int(),
  satisfaction: share,
  latency_p50_ms: z.number().nullable(),
  latency_p95_ms: z.number().nullable(),
  tokens: z.int(),
  cost: z.number().describe('In the currency of the model prices'),
  cost_per_conversation: z.number().nullable(),
  without_model_rate: share.describe('Of turns'),
});

export const statsSchema = figuresSchema.extend({
  from: z.iso.date(),
  to: z.iso.date(),
  timezone: z.string(),
  sample: z.boolean().describe('Sample traffic is among these figures'),
  weeks: z.array(
    figuresSchema.extend({
      week: z.iso.date().describe('Its Monday'),
      provisional: z.boolean().describe('Customers may still come back within 24 hours'),
    }),
  ),
  channels: z.array(z.string()).describe('With traffic in the period, whatever the filter'),
  releases: z.array(z.int()),
});

export const conversationSchema = z.object({
  id: z.string(),
  thread_id: z.string(),
  user_id: z.string(),
  channel: z.string(),
  release: z.int(),
  opening: z.string().nullable().describe("The customer's first message"),
  intents: z.array(z.enum(INTENTS)),
  ending: z.enum(ENDINGS),
  handoff_reason: z.enum(HANDOFF_REASONS).nullable(),
  ticket_id: z.string().nullable(),
  turns: z.int(),
  score: z.int().nullable().describe('The lowest rating, 1 to 5'),
  sample: z.boolean(),
  started_at: timestamp,
  last_at: timestamp,
});

export const conversationTurnSchema = z.object({
  trace_id: z.string(),
  seq: z.int(),
  message: z.string().nullable(),
  reply: chatReplySchema,
  release: z.int(),
  duration_ms: z.number(),
  model_calls: z.int(),
  score: z.int().nullable(),
  comment: z.string().nullable(),
  created_at: timestamp,
});

export const citationSchema = z.object({
  trace_id: z.string(),
  thread_id: z.string(),
  conversation_id: z.string(),
  message: z.string().nullable(),
  answer: z.string(),
  score: z.int().nullable(),
  created_at: timestamp,
});
