import { XiaoerError } from '../../core/errors.js';
import { applyMigrations, lockSchema, readVersions } from '../migrate.js';
import type { Db, Dialect, Store, Tx } from '../store.js';
import type { TableSet } from '../table-set.js';
import { CATALOGS, holdsXiaoer, untyped } from './catalogs.js';

const ROWS_AT_ONCE = 200;
/** Such a row may be a photo or a whole document. */
const BINARY_ROWS_AT_ONCE = 8;

interface Source {
  db: Db;
  dialect: Dialect;
}

/**
 * Copies one moment of `source` into an empty `target` of either dialect, wholly or not at all, and returns the number
 * of rows. The copy keeps the source's version, so that the release which wrote it can still open it.
 */
export function copyDatabase(source: Store, target: Store, tableSets: TableSet[]): Promise<number> {
  return source.db
    .transaction()
    .setIsolationLevel('repeatable read')
    .execute(async (db) => {
      const versions = await readVersions(db, tableSets);
      const asInSource = tableSets.map((set) => ({
        ...set,
        migrations: set.migrations.slice(0, versions.get(set.name) ?? 0),
      }));
      return target.write(async (tx) => copyTables({ db, dialect: source.dialect }, tx, await create(tx, asInSource)));
    });
}

/** Returns the tables that it made, each with the size of its batches. The database is asked, so none is missed. */
async function create(tx: Tx, tableSets: TableSet[]): Promise<Map<string, number>> {
  await lockSchema(tx);
  if (await holdsXiaoer(tx.db, tx.dialect))
    throw new XiaoerError(
      'conflict',
      'it already holds Xiaoer data, which is never overwritten. Name a new --data folder, or an empty database in DATABASE_URL.',
    );
  const { columns } = CATALOGS[tx.dialect];
  const others = new Set(['migrations', ...(await columns(tx.db)).map(({ table }) => table)]);
  await applyMigrations(tx, tableSets);
  const made = (await columns(tx.db)).filter(({ table }) => !others.has(table));
  const binary = new Set(made.filter(({ type }) => type === 'blob' || type === 'bytea').map(({ table }) => table));
  return new Map(made.map(({ table }) => [table, binary.has(table) ? BINARY_ROWS_AT_ONCE : ROWS_AT_ONCE]));
}

async function copyTables(source: Source, tx: Tx, tables: Map<string, number>): Promise<number> {
  const [from, to] = [CATALOGS[source.dialect], CATALOGS[tx.dialect]];
  // What the triggers wrote is among the rows already, and would be written a second time.
  const resumeTriggers = await to.suspendTriggers(tx.db, [...tables.keys()]);
  let rows = 0;
  for (const [table, size] of tables) {
    // A migration may have put rows there.
    await untyped(tx.db).deleteFrom(table).execute();
    for await (const batch of from.batches(source.db, table, size)) {
      await untyped(tx.db).insertInto(table).values(batch).execute();
      rows += batch.length;
    }
  }
  for (const { table, last } of await from.lastSerials(source.db))
    if (tables.has(table) && last > 0) await to.setLastSerial(tx.db, table, last);
  await resumeTriggers();
  return rows;
}
