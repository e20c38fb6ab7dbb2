import { z } from 'zod';

export const sourceSchema = z.object({ title: z.string(), source: z.string(), chunk_id: z.string() });
export type Source = z.infer<typeof sourceSchema>;

/** An order or a product, for channels that can draw one. The reply's text says the same. */
export const cardSchema = z.object({
  type: z.enum(['order', 'product']),
  id: z.string(),
  title: z.string(),
  fields: z.array(z.object({ label: z.string(), value: z.string() })),
});
export type Card = z.infer<typeof cardSchema>;

export const attachmentSchema = z.object({
  type: z.enum(['image', 'voice', 'other']),
  id: z.string().optional().describe('The stored file, when the channel gave one'),
});
export type Attachment = z.infer<typeof attachmentSchema>;

export const pageContextSchema = z.object({
  sku: z.string().max(200).optional(),
  order_id: z.string().max(200).optional(),
  url: z.string().max(2000).optional(),
});
export type PageContext = z.infer<typeof pageContextSchema>;

/**
 * How far the channel vouches for the sender. `customer`: the shop says who this is. `visitor`: a stable id that
 * may link to a customer or prove an order. `public`: forgeable or read by others, so it reaches nothing personal.
 */
export type Trust = 'customer' | 'visitor' | 'public';

/** What a message carries beside its text. */
export interface MessageExtras {
  sources?: Source[];
  suggestions?: string[];
  cards?: Card[];
  attachments?: Attachment[];
  /** Set on the message that closes a ticket. */
  askRating?: boolean;
  context?: PageContext;
  trust?: Trust;
}
