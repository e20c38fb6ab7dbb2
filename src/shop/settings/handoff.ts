import { z } from 'zod';

export const WEEKDAYS = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'] as const;

const TIME = '(?:[01]?\\d|2[0-4]):[0-5]\\d';
const SPAN = `${TIME} ?- ?${TIME}`;
const spans = z
  .string()
  .regex(
    new RegExp(`^(closed|${SPAN}(, ?${SPAN})*)$`),
    'expected "09:00-18:00", "09:00-12:00, 13:00-18:00" or "closed"',
  );
const day = spans.optional();

const hours = z.strictObject({
  daily: day,
  weekdays: day,
  weekend: day,
  mon: day,
  tue: day,
  wed: day,
  thu: day,
  fri: day,
  sat: day,
  sun: day,
  holidays: z.array(z.iso.date()).default([]).describe('Dates on which nobody works.'),
});
export type Hours = z.infer<typeof hours>;

export const handoffSettings = {
  hours: z
    .preprocess((value) => (typeof value === 'string' ? { daily: value } : value), hours)
    .optional()
    .describe(
      'When staff work, such as "09:00-18:00". The most specific key wins. Until it is set, no wait is promised.',
    ),
  handoff: z
    .strictObject({
      response_minutes: z.int().min(1).max(10_080).default(10).describe('How long staff need for a first reply.'),
      at_once: z.int().min(1).default(5).describe('How many waiting tickets staff get to within that time.'),
      after_misses: z.int().min(1).default(2).describe('Unresolved turns in a row that open a ticket.'),
      after_negatives: z.int().min(1).default(2).describe('Negative messages in a row that open a ticket.'),
      risk_words: z.array(z.string().min(1)).default([]).describe('More words that send a message straight to staff.'),
      contact: z.string().optional().describe('Another way to reach the shop, given outside hours.'),
    })
    .prefault({})
    .describe('When and how a person takes over.'),
};
