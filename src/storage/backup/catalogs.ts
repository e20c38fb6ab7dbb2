import { type Kysely, type RawBuilder, sql } from 'kysely';
import type { Db, Dialect } from '../store.js';

export type Row = Record<string, unknown>;

export interface Column {
  table: string;
  name: string;
  /** Lower case. */
  type: string;
}

/** What copying a whole database needs, and each dialect does its own way. */
interface Catalog {
  columns(db: Db): Promise<Column[]>;
  /** A table's rows, a batch at a time. It needs a transaction. */
  batches(db: Db, table: string, size: number): AsyncGenerator<Row[]>;
  /** By table, the last serial number handed out, whose row may have gone since. */
  lastSerials(db: Db): Promise<{ table: string; last: number }[]>;
  setLastSerial(db: Db, table: string, last: number): Promise<void>;
  /** Returns how to turn them on again. */
  suspendTriggers(db: Db, tables: string[]): Promise<() => Promise<void>>;
}

const rowsOf = async <Shape>(db: Db, query: RawBuilder<Shape>): Promise<Shape[]> => (await query.execute(db)).rows;

async function runAll(db: Db, statements: RawBuilder<unknown>[]): Promise<void> {
  for (const statement of statements) await statement.execute(db);
}

/** For tables that are known only by name. */
export const untyped = (db: Db): Kysely<Record<string, Row>> => db as unknown as Kysely<Record<string, Row>>;

const sqlite: Catalog = {
  columns: (db) =>
    rowsOf(
      db,
      sql<Column>`select t.name as "table", c.name, lower(c.type) as type
        from sqlite_master t, pragma_table_info(t.name) c where t.type = 'table' and t.name not glob 'sqlite_*'`,
    ),
  async *batches(db, table, size) {
    const batch: Row[] = [];
    for await (const row of untyped(db).selectFrom(table).selectAll().stream())
      if (batch.push(row) === size) yield batch.splice(0);
    if (batch.length > 0) yield batch;
  },
  lastSerials: (db) => rowsOf(db, sql`select name as "table", seq as last from sqlite_sequence`),
  setLastSerial: (db, table, last) =>
    runAll(db, [
      sql`delete from sqlite_sequence where name = ${table}`,
      sql`insert into sqlite_sequence (name, seq) values (${table}, ${last})`,
    ]),
  async suspendTriggers(db) {
    const triggers = await rowsOf(
      db,
      sql<{ name: string; source: string }>`select name, sql as source from sqlite_master where type = 'trigger'`,
    );
    const drops = triggers.map(({ name }) => sql`drop trigger ${sql.id(name)}`);
    const creations = triggers.map(({ source }) => sql.raw(source));
    await runAll(db, drops);
    return () => runAll(db, creations);
  },
};

const SEQUENCES = sql`(
  select table_name::text as "table", pg_get_serial_sequence(quote_ident(table_name), column_name)::regclass as id
  from information_schema.columns where table_schema = current_schema() and column_default like 'nextval(%'
) as sequences`;

const postgres: Catalog = {
  columns: (db) =>
    rowsOf(
      db,
      sql<Column>`select table_name::text as "table", column_name::text as name, data_type::text as type
        from information_schema.columns where table_schema = current_schema()`,
    ),
  async *batches(db, table, size) {
    await sql`declare copying no scroll cursor for select * from ${sql.id(table)}`.execute(db);
    for (;;) {
      const batch = await rowsOf(db, sql<Row>`fetch ${sql.lit(size)} from copying`);
      if (batch.length === 0) break;
      yield batch;
    }
    await sql`close copying`.execute(db);
  },
  lastSerials: (db) =>
    rowsOf(db, sql`select "table", coalesce(pg_sequence_last_value(id), 0) as last from ${SEQUENCES}`),
  setLastSerial: (db, table, last) =>
    runAll(db, [sql`select setval(id, ${last}) from ${SEQUENCES} where "table" = ${table}`]),
  async suspendTriggers(db, tables) {
    const alterAll = (verb: string): Promise<void> =>
      runAll(
        db,
        tables.map((table) => sql`alter table ${sql.id(table)} ${sql.raw(verb)} trigger user`),
      );
    await alterAll('disable');
    return () => alterAll('enable');
  },
};

export const CATALOGS: Record<Dialect, Catalog> = { sqlite, postgres };

export async function holdsXiaoer(db: Db, dialect: Dialect): Promise<boolean> {
  return (await CATALOGS[dialect].columns(db)).some(({ table }) => table === 'migrations');
}
