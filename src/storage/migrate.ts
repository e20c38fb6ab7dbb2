import { XiaoerError } from '../core/errors.js';
import type { Store } from './store.js';
import type { TableSet } from './table-set.js';

declare module './store.js' {
  interface Tables {
    migrations: { name: string; version: number };
  }
}

/** Brings every table set up to date in one transaction, so replicas may start together. */
export async function migrate(store: Store, tableSets: TableSet[]): Promise<void> {
  await store.write(async (tx) => {
    await tx.lock('migrations');
    await tx.db.schema
      .createTable('migrations')
      .ifNotExists()
      .addColumn('name', 'text', (column) => column.primaryKey())
      .addColumn('version', 'integer', (column) => column.notNull())
      .execute();
    const rows = await tx.db.selectFrom('migrations').selectAll().execute();
    const newer = rows.find(
      (row) => row.version > (tableSets.find((set) => set.name === row.name)?.migrations.length ?? 0),
    );
    if (newer) {
      throw new XiaoerError(
        'conflict',
        `The database was written by a newer Xiaoer ("${newer.name}" is at version ${newer.version}). Upgrade Xiaoer, or restore a backup made by this version.`,
      );
    }
    for (const { name, migrations } of tableSets) {
      const pending = migrations.slice(rows.find((row) => row.name === name)?.version ?? 0);
      if (pending.length === 0) continue;
      for (const migration of pending) await migration(tx);
      const version = migrations.length;
      await tx.db
        .insertInto('migrations')
        .values({ name, version })
        .onConflict((conflict) => conflict.column('name').doUpdateSet({ version }))
        .execute();
    }
  });
}
