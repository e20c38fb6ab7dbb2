import { DatabaseSync } from '@photostructure/sqlite';
import { Kysely, SqliteAdapter, SqliteDialect, type SqliteStatement } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { RunsDirectly } from './prepared.js';
import type { Db, Tables } from './store.js';

export interface SqliteConnection {
  db: Db;
  run(sql: string): void;
  /** Kysely's own `destroy` does nothing until a query has run. */
  close(): void;
}

const BUSY_TIMEOUT_MS = 10_000;

export function connectSqlite(file: string): SqliteConnection {
  const database = new DatabaseSync(file, { timeout: BUSY_TIMEOUT_MS });
  database.exec('pragma journal_mode = wal; pragma synchronous = full; pragma secure_delete = on');
  // Savepoints journal to a temporary file by default. Fewer checkpoints write the busiest pages fewer times.
  database.exec('pragma temp_store = memory; pragma wal_autocheckpoint = 4000; pragma cache_size = -16000');

  const statements = new LRUCache<string, SqliteStatement>({ max: 500 });
  function prepare(sql: string): SqliteStatement {
    const cached = statements.get(sql);
    if (cached) return cached;
    // Statements remember their columns.
    if (/^(alter|drop) /i.test(sql)) statements.clear();
    const statement = database.prepare(sql);
    const columns = statement.columns().map(({ name }) => name);
    // The driver's own rows are hash tables, which are slow to make and slow to read.
    statement.setReturnArrays(true);
    const toRow = (values: unknown[]): object => {
      const row: Record<string, unknown> = {};
      for (let at = 0; at < columns.length; at++) row[columns[at] as string] = values[at];
      return row;
    };
    // The leading {} keeps a first parameter that is an object from being read as named parameters.
    const fresh: SqliteStatement = {
      reader: columns.length > 0,
      all: (parameters) => (statement.all({}, ...(parameters as never[])) as unknown[][]).map(toRow),
      run: (parameters) => statement.run({}, ...(parameters as never[])),
      *iterate(parameters) {
        for (const values of statement.iterate({}, ...(parameters as never[]))) yield toRow(values as unknown[]);
      },
    };
    statements.set(sql, fresh);
    return fresh;
  }
  const close = (): void => database.close();
  const runDirectly: RunsDirectly['runDirectly'] = (sql, parameters) => {
    const statement = prepare(sql);
    if (statement.reader) return { rows: statement.all(parameters) };
    return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
  };
  const dialect = new SqliteDialect({ database: { prepare, close } });
  dialect.createAdapter = () => Object.assign(new SqliteAdapter(), { runDirectly });
  return { db: new Kysely<Tables>({ dialect }), run: (sql) => void prepare(sql).run([]), close };
}
