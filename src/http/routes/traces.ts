import { z } from 'zod';
import { chatReplySchema } from '../../conversation/chat-reply.js';
import { getTurn } from '../../conversation/turn-records.js';
import { isoTime } from '../../core/clock.js';
import { traceStepSchema } from '../../core/trace.js';
import { idParams, ok, type Routes, replies, timestamp } from '../api.js';
import { STAFF } from '../auth.js';

export const traceSchema = z.object({
  trace_id: z.string(),
  thread_id: z.string(),
  conversation_id: z.string(),
  release: z.int(),
  message: z.string().nullable(),
  reply: chatReplySchema,
  steps: z.array(traceStepSchema).describe('Empty once traces of this age are no longer kept'),
  duration_ms: z.number(),
  model_calls: z.int(),
  input_tokens: z.int(),
  output_tokens: z.int(),
  cost: z.number(),
  created_at: timestamp,
});

export const traceRoutes: Routes = (api, { store }) => {
  api.get(
    '/api/traces/:id',
    {
      config: { access: STAFF },
      schema: {
        tags: ['traces'],
        summary: 'What one turn did, step by step',
        params: idParams,
        response: replies(traceSchema),
      },
    },
    async ({ shop, params }) => {
      const turn = await getTurn(store.db, shop.id, params.id);
      return ok({
        ...turn,
        trace_id: turn.id,
        reply: JSON.parse(turn.reply),
        steps: JSON.parse(turn.steps ?? '[]'),
        cost: turn.cost / 1e6,
        created_at: isoTime(turn.created_at),
      });
    },
  );
};
