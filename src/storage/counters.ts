import { prepared } from './prepared.js';
import type { Tx } from './store.js';
import { createTable, type TableSet } from './table-set.js';

declare module './store.js' {
  interface Tables {
    counters: { shop: string; name: string; value: number };
  }
}

export const counterTables: TableSet = {
  name: 'counters',
  tables: ['counters'],
  holds: 'traffic',
  migrations: [
    (tx) => createTable(tx, 'counters', { shop: 'text', name: 'text', value: 'bigint' }, { primary: ['shop', 'name'] }),
  ],
};

const count = prepared((db, counter: { shop: string; name: string }) =>
  db
    .insertInto('counters')
    .values({ ...counter, value: 10_001 })
    .onConflict((conflict) =>
      conflict.columns(['shop', 'name']).doUpdateSet((eb) => ({ value: eb('counters.value', '+', 1) })),
    )
    .returning('value'),
);

/** A short number that people can read out, such as `T-10001`. */
export async function nextNumber(tx: Tx, shop: string, prefix: string): Promise<string> {
  return `${prefix}-${(await count(tx.db, { shop, name: prefix })).rows[0]?.value}`;
}
