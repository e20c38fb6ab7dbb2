import { z } from 'zod';
import { INTENTS } from '../dialogue/commands.js';
import { OUTCOMES } from '../dialogue/reply.js';
import { cardSchema, sourceSchema } from '../threads/content.js';

export const chatReplySchema = z.object({
  thread_id: z.string(),
  trace_id: z.string(),
  answer: z.string().describe('May be empty while staff hold the thread'),
  intent: z.enum(INTENTS),
  outcome: z.enum(OUTCOMES),
  sources: z.array(sourceSchema),
  suggestions: z.array(z.string()).describe('The customer can send these back as they are'),
  cards: z.array(cardSchema),
  interrupted: z.boolean().describe('This turn asked staff for an approval'),
  interrupt_id: z.string().nullable(),
  ticket_id: z.string().nullable(),
});
export type ChatReply = z.infer<typeof chatReplySchema>;
