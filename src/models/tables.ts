import { DAY } from '../core/clock.js';
import { createTable, type TableSet } from '../storage/table-set.js';

export interface SpendRow {
  shop: string;
  /** A date in the shop's zone, or a conversation's id. */
  account: string;
  tokens: number;
  /** Millionths of the currency in which model prices are set. */
  cost: number;
  /** 1 once a call has been refused. */
  capped: number;
  updated_at: number;
}

declare module '../storage/store.js' {
  interface Tables {
    model_spend: SpendRow;
  }
}

export const modelTables: TableSet[] = [
  {
    name: 'models',
    tables: ['model_spend'],
    holds: 'traffic',
    migrations: [
      (tx) =>
        createTable(
          tx,
          'model_spend',
          { shop: 'text', account: 'text', tokens: 'bigint', cost: 'bigint', capped: 'integer', updated_at: 'bigint' },
          { primary: ['shop', 'account'] },
        ),
    ],
    async expire({ db, now }, shop, { conversations }) {
      // However short retention is, today's count must stay.
      const before = Math.min(conversations, now - 2 * DAY);
      await db.deleteFrom('model_spend').where('shop', '=', shop).where('updated_at', '<', before).execute();
    },
  },
];
