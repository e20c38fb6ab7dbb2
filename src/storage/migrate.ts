import { XiaoerError } from '../core/errors.js';
import type { Db, Store, Tx } from './store.js';
import type { TableSet } from './table-set.js';

declare module './store.js' {
  interface Tables {
    migrations: { name: string; version: number };
  }
}

/** How many migrations of each table set a database has had. One from a later release is refused. */
export async function readVersions(db: Db, tableSets: TableSet[]): Promise<Map<string, number>> {
  const rows = await db.selectFrom('migrations').selectAll().execute();
  const newer = rows.find(
    (row) => row.version > (tableSets.find((set) => set.name === row.name)?.migrations.length ?? 0),
  );
  if (newer) {
    throw new XiaoerError(
      'conflict',
      `The database was written by a newer Xiaoer ("${newer.name}" is at version ${newer.version}). Upgrade Xiaoer, or restore a backup made by this version.`,
    );
  }
  return new Map(rows.map(({ name, version }) => [name, version]));
}

export const lockSchema = (tx: Tx): Promise<void> => tx.lock('migrations');

export async function applyMigrations(tx: Tx, tableSets: TableSet[]): Promise<void> {
  await lockSchema(tx);
  await tx.db.schema
    .createTable('migrations')
    .ifNotExists()
    .addColumn('name', 'text', (column) => column.primaryKey())
    .addColumn('version', 'integer', (column) => column.notNull())
    .execute();
  const versions = await readVersions(tx.db, tableSets);
  for (const { name, migrations } of tableSets) {
    const pending = migrations.slice(versions.get(name));
    if (pending.length === 0) continue;
    for (const migration of pending) await migration(tx);
    const version = migrations.length;
    await tx.db
      .insertInto('migrations')
      .values({ name, version })
      .onConflict((conflict) => conflict.column('name').doUpdateSet({ version }))
      .execute();
  }
}

/** Brings every table set up to date in one transaction, so replicas may start together. */
export function migrate(store: Store, tableSets: TableSet[]): Promise<void> {
  return store.write((tx) => applyMigrations(tx, tableSets));
}
