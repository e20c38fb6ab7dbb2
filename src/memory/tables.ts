import { createTable, type TableSet } from '../storage/table-set.js';

/** Whose memory it is: the shop, and `Customer.id`. */
export interface Owner {
  shop: string;
  user_id: string;
}

export const ITEM_KINDS = ['style', 'language', 'name', 'preference', 'tier', 'consent'] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

export interface ProfileItemRow extends Owner {
  /** The kind, except for preferences, of which there are several. */
  id: string;
  kind: ItemKind;
  value: string;
  /** The trace id of the turn that saved it, or `api`. */
  source: string;
  /** `customer`, or the name of the shop's key or member of staff. */
  writer: string;
  updated_at: number;
  expires_at: number | null;
}

export const FACT_KINDS = ['order', 'product', 'ticket', 'complaint'] as const;
export type FactKind = (typeof FACT_KINDS)[number];

/** That something came up. It holds an id and no words: names and statuses are read afresh. */
export interface FactRow extends Owner {
  kind: FactKind;
  /** An order id, a SKU or a ticket number. */
  subject: string;
  importance: number;
  conversation_id: string;
  created_at: number;
  last_used_at: number;
}

export interface SummaryRow extends Owner {
  thread_id: string;
  conversation_id: string;
  /** The last customer message that it covers. */
  through_seq: number;
  text: string;
  updated_at: number;
}

declare module '../storage/store.js' {
  interface Tables {
    profile_items: ProfileItemRow;
    memory_facts: FactRow;
    summaries: SummaryRow;
  }
}

const TABLES = ['profile_items', 'memory_facts', 'summaries'] as const;
const OWNER = { shop: 'text', user_id: 'text' } as const;

export const memoryTables: TableSet[] = [
  {
    name: 'memory',
    tables: [...TABLES],
    holds: 'traffic',
    migrations: [
      async (tx) => {
        await createTable(
          tx,
          'profile_items',
          {
            ...OWNER,
            id: 'text',
            kind: 'text',
            value: 'text',
            source: 'text',
            writer: 'text',
            updated_at: 'bigint',
            expires_at: 'bigint?',
          },
          { primary: ['shop', 'user_id', 'id'], indexes: [['shop', 'expires_at']] },
        );
        await createTable(
          tx,
          'memory_facts',
          {
            ...OWNER,
            kind: 'text',
            subject: 'text',
            importance: 'real',
            conversation_id: 'text',
            created_at: 'bigint',
            last_used_at: 'bigint',
          },
          { primary: ['shop', 'user_id', 'kind', 'subject'], indexes: [['shop', 'last_used_at']] },
        );
        await createTable(
          tx,
          'summaries',
          {
            ...OWNER,
            thread_id: 'text',
            conversation_id: 'text',
            through_seq: 'integer',
            text: 'text',
            updated_at: 'bigint',
          },
          {
            primary: ['shop', 'thread_id'],
            indexes: [
              ['shop', 'user_id'],
              ['shop', 'updated_at'],
            ],
          },
        );
      },
    ],
    async erase({ db }, { shop, userIds }) {
      for (const table of TABLES)
        await db.deleteFrom(table).where('shop', '=', shop).where('user_id', 'in', userIds).execute();
    },
    async expire({ db, now }, shop, { memory, conversations }) {
      await db.deleteFrom('profile_items').where('shop', '=', shop).where('expires_at', '<=', now).execute();
      await db.deleteFrom('memory_facts').where('shop', '=', shop).where('last_used_at', '<', memory).execute();
      await db
        .deleteFrom('summaries')
        .where('shop', '=', shop)
        .where('updated_at', '<', Math.max(memory, conversations))
        .execute();
    },
  },
];
