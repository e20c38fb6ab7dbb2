import { DatabaseSync } from '@photostructure/sqlite';
import { Kysely, SqliteDialect, type SqliteStatement } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { Db, Tables } from './store.js';

export interface SqliteConnection {
  db: Db;
  run(sql: string): void;
}

const BUSY_TIMEOUT_MS = 10_000;

export function connectSqlite(file: string): SqliteConnection {
  const database = new DatabaseSync(file, { timeout: BUSY_TIMEOUT_MS });
  database.exec('pragma journal_mode = wal; pragma synchronous = full; pragma secure_delete = on');

  const statements = new LRUCache<string, SqliteStatement>({
    max: 500,
    memoMethod(sql) {
      const statement = database.prepare(sql);
      // The leading {} keeps a first parameter that is an object from being read as named parameters.
      const bound = (parameters: readonly unknown[]): never[] => [{}, ...parameters] as never[];
      return {
        reader: statement.columns().length > 0,
        all: (parameters) => statement.all(...bound(parameters)),
        run: (parameters) => statement.run(...bound(parameters)),
        iterate: (parameters) => statement.iterate(...bound(parameters)),
      };
    },
  });
  const prepare = (sql: string): SqliteStatement => statements.memo(sql);
  const dialect = new SqliteDialect({ database: { prepare, close: () => database.close() } });
  return { db: new Kysely<Tables>({ dialect }), run: (sql) => void prepare(sql).run([]) };
}
