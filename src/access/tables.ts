import { createTable, type TableSet } from '../storage/table-set.js';

declare module '../storage/store.js' {
  interface Tables {
    /** Made at first start, and shared by replicas. */
    generated_secrets: { shop: string; name: string; value: string };
  }
}

export const accessTables: TableSet[] = [
  {
    name: 'secrets',
    tables: ['generated_secrets'],
    holds: 'shop',
    migrations: [
      (tx) =>
        createTable(
          tx,
          'generated_secrets',
          { shop: 'text', name: 'text', value: 'text' },
          { primary: ['shop', 'name'] },
        ),
    ],
  },
];
