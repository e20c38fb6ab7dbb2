import type { ColumnDefinitionBuilder, CreateTableBuilder } from 'kysely';
import type { Tx } from './store.js';

/** One customer under every id that they are known by. */
export interface Erasure {
  shop: string;
  userIds: string[];
  threadIds: string[];
}

/** For each kind of record, the time before which it is no longer kept. */
export type RetentionCutoffs = Record<'conversations' | 'traces' | 'memory' | 'payloads', number>;

/** A capability's tables, and what happens to them over their life. */
export interface TableSet {
  name: string;
  tables: string[];
  /** `traffic` is what conversations leave behind; `shop` is what the shop brings. Scenarios start without traffic. */
  holds: 'traffic' | 'shop';
  /** Applied once each, in order. A released migration never changes. */
  migrations: ((tx: Tx) => Promise<void>)[];
  erase?(tx: Tx, erasure: Erasure): Promise<void>;
  expire?(tx: Tx, shop: string, cutoffs: RetentionCutoffs): Promise<void>;
}

/** `serial` is a generated primary key; times are `bigint`; a trailing `?` allows null. */
type ColumnType = 'text' | 'integer' | 'bigint' | 'real' | 'bytes';
type Columns = Record<string, ColumnType | `${ColumnType}?` | 'serial'>;

const DATA_TYPES = {
  sqlite: { text: 'text', integer: 'integer', bigint: 'integer', real: 'real', bytes: 'blob', serial: 'integer' },
  postgres: { text: 'text', integer: 'integer', bigint: 'bigint', real: 'float8', bytes: 'bytea', serial: 'bigserial' },
} as const;

interface TableKeys {
  primary?: string[];
  unique?: string[][];
  indexes?: string[][];
}

/** Creates a table the same way on both databases. */
export async function createTable(tx: Tx, name: string, columns: Columns, keys: TableKeys = {}): Promise<void> {
  let table: CreateTableBuilder<string, string> = tx.db.schema.createTable(name);
  for (const [column, declared] of Object.entries(columns)) {
    const type = declared.replace('?', '') as ColumnType | 'serial';
    table = table.addColumn(column, DATA_TYPES[tx.dialect][type], (definition): ColumnDefinitionBuilder => {
      if (type !== 'serial') return declared.endsWith('?') ? definition : definition.notNull();
      return tx.dialect === 'sqlite' ? definition.primaryKey().autoIncrement() : definition.primaryKey();
    });
  }
  await (keys.primary ? table.addPrimaryKeyConstraint(`${name}_key`, keys.primary) : table).execute();
  const index = (indexed: string[]) =>
    tx.db.schema
      .createIndex(`${name}_${indexed.join('_')}`)
      .on(name)
      .columns(indexed);
  for (const indexed of keys.unique ?? []) await index(indexed).unique().execute();
  for (const indexed of keys.indexes ?? []) await index(indexed).execute();
}
