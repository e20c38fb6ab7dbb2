import { type SelectQueryBuilder, sql } from 'kysely';
import { type Page, type PageRequest, readCursor, toPage } from '../storage/page.js';
import type { Tables } from '../storage/store.js';

/** One page of `query`, by a whole-number column that grows with time and is among those selected. */
export async function newestFirst<Table extends keyof Tables, Row>(
  query: SelectQueryBuilder<Tables, Table, Row>,
  column: keyof Row & string,
  { limit, cursor }: PageRequest,
): Promise<Page<Row>> {
  const [before = Number.MAX_SAFE_INTEGER] = readCursor(cursor, 1) ?? [];
  const rows = await query
    .where(sql.ref(column), '<', sql`cast(${before} as bigint)`)
    .orderBy(sql.ref(column), 'desc')
    .limit(limit + 1)
    .execute();
  return toPage(
    rows as Row[],
    limit,
    (row) => [row[column] as number],
    (row) => row,
  );
}
