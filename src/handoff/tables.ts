import type { Generated } from 'kysely';
import { createTable, type TableSet } from '../storage/table-set.js';
import type { HandoffReason, Priority } from './reasons.js';

export interface TicketRow {
  seq: Generated<number>;
  shop: string;
  id: string;
  thread_id: string;
  user_id: string;
  channel: string;
  status: 'open' | 'closed';
  reason: HandoffReason;
  priority: Priority;
  /** JSON: see `Pack`. */
  pack: string;
  assignee: string | null;
  created_at: number;
  due_at: number;
  escalated_at: number | null;
  /** When a person first wrote or took over. */
  joined_at: number | null;
  closed_at: number | null;
}

declare module '../storage/store.js' {
  interface Tables {
    tickets: TicketRow;
  }
}

export const ticketTables: TableSet = {
  name: 'tickets',
  tables: ['tickets'],
  holds: 'traffic',
  migrations: [
    (tx) =>
      createTable(
        tx,
        'tickets',
        {
          seq: 'serial',
          shop: 'text',
          id: 'text',
          thread_id: 'text',
          user_id: 'text',
          channel: 'text',
          status: 'text',
          reason: 'text',
          priority: 'text',
          pack: 'text',
          assignee: 'text?',
          created_at: 'bigint',
          due_at: 'bigint',
          escalated_at: 'bigint?',
          joined_at: 'bigint?',
          closed_at: 'bigint?',
        },
        {
          unique: [['shop', 'id']],
          indexes: [
            ['shop', 'status', 'priority', 'due_at'],
            ['shop', 'thread_id'],
            ['shop', 'user_id'],
            ['shop', 'closed_at'],
          ],
        },
      ),
  ],
  async erase({ db }, { shop, userIds }) {
    await db.deleteFrom('tickets').where('shop', '=', shop).where('user_id', 'in', userIds).execute();
  },
  async expire({ db }, shop, { conversations }) {
    await db.deleteFrom('tickets').where('shop', '=', shop).where('closed_at', '<', conversations).execute();
  },
};
