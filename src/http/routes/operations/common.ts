import { z } from 'zod';
import { isoTime } from '../../../core/clock.js';
import type { Page } from '../../../storage/page.js';
import { errorSchema } from '../../api.js';
import { ADMINS, STAFF } from '../../auth.js';

export const forStaff = { access: STAFF };
export const forAdmins = { access: ADMINS };

/** The number of a release or a row. */
export const serial = z.coerce
  .number<number | string>()
  .int()
  .min(1)
  .max(2 ** 31 - 1);
export const serialParams = z.object({ id: serial });
export const date = z.iso
  .date()
  .refine((day) => day >= '2000' && day < '3000', 'expected a date from the year 2000 to 2999');

export function dated<Row extends { created_at: number }>(row: Row): Omit<Row, 'created_at'> & { created_at: string } {
  return { ...row, created_at: isoTime(row.created_at) };
}

export function presented<Item, Shown>(page: Page<Item>, present: (item: Item) => Shown): Page<Shown> {
  return { ...page, items: page.items.map(present) };
}

/** The `response` of a route that sends a text file. */
export function download(type: string) {
  return { 200: { content: { [type]: { schema: z.string() } } }, '4xx': errorSchema, '5xx': errorSchema };
}
