import { sql } from 'kysely';

/** Every `table.column` in which some row holds `needle`. Tables are found by asking the database, so none is missed. */
export async function columnsHolding(store, ...needles) {
  const { rows: tables } = await (store.dialect === 'sqlite'
    ? sql`select name from sqlite_master where type = 'table'`
    : sql`select table_name as name from information_schema.tables where table_schema = current_schema()`
  ).execute(store.db);
  const found = new Set();
  for (const { name } of tables) {
    const { rows } = await sql`select * from ${sql.table(name)}`.execute(store.db);
    for (const [column, value] of rows.flatMap((row) => Object.entries(row))) {
      const text = value instanceof Uint8Array ? Buffer.from(value).toString() : String(value);
      if (needles.some((needle) => text.includes(needle))) found.add(`${name}.${column}`);
    }
  }
  return [...found].sort();
}
