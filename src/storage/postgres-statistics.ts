import { sql } from 'kysely';
import type { Db } from './store.js';

/** Below this many rows, any plan is quick. */
const SMALL = 500;

/**
 * Analyses the tables that have doubled since their last analysis. Autovacuum would get to them within minutes, and
 * until then a look-up by key can read the whole of a new shop's threads or of a fresh import.
 */
export async function analyseGrownTables(db: Db): Promise<void> {
  const { rows } = await sql<{ name: string }>`
    select oid::regclass::text as name from pg_class
    where relkind = 'r' and relnamespace = current_schema()::regnamespace and pg_has_role(relowner, 'usage')
      and pg_stat_get_live_tuples(oid) > greatest(2 * reltuples, ${SMALL})`.execute(db);
  for (const { name } of rows) await sql`analyze (skip_locked) ${sql.raw(name)}`.execute(db);
}
