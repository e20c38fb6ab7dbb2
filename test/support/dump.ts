import { sql } from 'kysely';

/** Every table's rows. Tables are found by asking the database, so none is missed. */
export async function dump(store) {
  const { rows: tables } = await (store.dialect === 'sqlite'
    ? sql`select name from sqlite_master where type = 'table' and name not glob 'sqlite_*'`
    : sql`select table_name as name from information_schema.tables where table_schema = current_schema()`
  ).execute(store.db);
  const rows = {};
  for (const { name } of tables) rows[name] = (await sql`select * from ${sql.table(name)}`.execute(store.db)).rows;
  return rows;
}

/** A dump that is equal for equal data, on either database and in any order. */
export async function comparableDump(store) {
  const plain = ([column, value]) => [column, value instanceof Uint8Array ? [...value] : value];
  const tables = Object.entries(await dump(store));
  return Object.fromEntries(
    tables.map(([name, rows]) => [name, rows.map((row) => JSON.stringify(Object.entries(row).map(plain))).sort()]),
  );
}

/** Every `table.column` in which some row holds `needle`. */
export async function columnsHolding(store, ...needles) {
  const found = new Set();
  for (const [name, rows] of Object.entries(await dump(store))) {
    for (const [column, value] of rows.flatMap((row) => Object.entries(row))) {
      const text = value instanceof Uint8Array ? Buffer.from(value).toString() : String(value);
      if (needles.some((needle) => text.includes(needle))) found.add(`${name}.${column}`);
    }
  }
  return [...found].sort();
}
