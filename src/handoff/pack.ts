import { z } from 'zod';
import { cardSchema, sourceSchema } from '../threads/content.js';

/** What staff need to take over. All of it is copied from records; `brief` alone is a model's, and is guarded. */
export const packSchema = z.object({
  customer_words: z.array(z.string()),
  summary: z.string(),
  brief: z.string().optional(),
  order_ids: z.array(z.string()),
  cards: z.array(cardSchema).describe('Orders and products as the customer was shown them'),
  sources: z.array(sourceSchema),
  tried: z.array(z.string()).describe('What the bot replied'),
  notes: z.array(z.string()).describe('What a flow had gathered'),
  mood: z.string(),
  draft: z.string().optional().describe('What the bot would have said; the customer has not seen it'),
  next_step: z.string(),
  trace_id: z.string().optional(),
});
export type Pack = z.infer<typeof packSchema>;
