import { XiaoerError } from '../core/errors.js';

export interface PageRequest {
  limit: number;
  cursor?: string;
}

export interface Page<T> {
  items: T[];
  next_cursor: string | null;
}

/** A cursor holds the whole numbers by which the last row was sorted. */
export function readCursor(cursor: string | undefined, length: number): number[] | undefined {
  if (!cursor) return undefined;
  const parts = cursor.split('.');
  if (parts.length !== length || !parts.every((part) => /^\d{1,15}$/.test(part))) {
    throw new XiaoerError('invalid', 'cursor: pass the next_cursor of the previous page');
  }
  return parts.map(Number);
}

/** `rows` were read with `limit + 1`, which tells whether another page follows. */
export function toPage<Row, Item>(
  rows: Row[],
  limit: number,
  keyOf: (row: Row) => number[],
  present: (row: Row) => Item,
): Page<Item> {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { items: rows.slice(0, limit).map(present), next_cursor: last ? keyOf(last).join('.') : null };
}
