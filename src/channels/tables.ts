import { sql } from 'kysely';
import { createTable, type TableSet } from '../storage/table-set.js';

/** How far sending has got in one thread. */
export interface OutboxRow {
  shop: string;
  thread_id: string;
  user_id: string;
  /** 1 once the customer has been told that this is a bot. */
  welcomed: number;
  /** The message that is partly sent, and what is left of it. */
  rest_of: string | null;
  rest: string | null;
  /** The platform's allowance. Null where it has none. */
  sends_left: number | null;
  sends_until: number | null;
  /** Wall times: a callback may answer until the one, and a push is on its way until the other. */
  reserved_until: number;
  pushing_until: number;
  /** 1 while the next text may already have arrived by a push that got no answer. */
  in_doubt: number;
  updated_at: number;
}

export interface PayloadRow {
  shop: string;
  thread_id: string;
  message_id: string;
  user_id: string;
  /** JSON, masked. */
  body: string;
  arrivals: number;
  /** 1 if it was dealt with outside a turn, so that a repeat starts none. */
  settled: number;
  created_at: number;
}

declare module '../storage/store.js' {
  interface Tables {
    channel_outboxes: OutboxRow;
    channel_payloads: PayloadRow;
    /** What a platform has told us and replicas share, such as an access token. */
    channel_values: { shop: string; name: string; value: string; expires_at: number };
    /** The cards in the staff's group that stand for tickets and cases. */
    desk_cards: { shop: string; record_id: string; chat_id: string; message_id: string; created_at: number };
  }
}

/** Written out, because SQLite uses a partial index only for a query with the same literals. */
export const IS_UNSENT = sql<boolean>`delivery in ('pending', 'held')`;

const tables: TableSet = {
  name: 'channels',
  tables: ['channel_outboxes', 'channel_payloads', 'channel_values', 'desk_cards'],
  holds: 'traffic',
  migrations: [
    async (tx) => {
      const inThread = { shop: 'text', thread_id: 'text', user_id: 'text' } as const;
      await createTable(
        tx,
        'channel_outboxes',
        {
          ...inThread,
          welcomed: 'integer',
          rest_of: 'text?',
          rest: 'text?',
          sends_left: 'integer?',
          sends_until: 'bigint?',
          reserved_until: 'bigint',
          pushing_until: 'bigint',
          in_doubt: 'integer',
          updated_at: 'bigint',
        },
        { primary: ['shop', 'thread_id'], indexes: [['shop', 'user_id']] },
      );
      await createTable(
        tx,
        'channel_payloads',
        {
          ...inThread,
          message_id: 'text',
          body: 'text',
          arrivals: 'integer',
          settled: 'integer',
          created_at: 'bigint',
        },
        {
          primary: ['shop', 'thread_id', 'message_id'],
          indexes: [
            ['shop', 'user_id'],
            ['shop', 'created_at'],
          ],
        },
      );
      await createTable(
        tx,
        'channel_values',
        { shop: 'text', name: 'text', value: 'text', expires_at: 'bigint' },
        { primary: ['shop', 'name'] },
      );
      await createTable(
        tx,
        'desk_cards',
        { shop: 'text', record_id: 'text', chat_id: 'text', message_id: 'text', created_at: 'bigint' },
        { primary: ['shop', 'message_id'], indexes: [['shop', 'record_id']] },
      );
      await sql`create index messages_unsent on messages (shop, thread_id, seq) where ${IS_UNSENT}`.execute(tx.db);
    },
  ],
  async erase({ db }, { shop, userIds }) {
    for (const table of ['channel_outboxes', 'channel_payloads'] as const)
      await db.deleteFrom(table).where('shop', '=', shop).where('user_id', 'in', userIds).execute();
  },
  async expire({ db, now }, shop, { conversations, payloads }) {
    await db.deleteFrom('channel_payloads').where('shop', '=', shop).where('created_at', '<', payloads).execute();
    await db.deleteFrom('channel_outboxes').where('shop', '=', shop).where('updated_at', '<', conversations).execute();
    await db.deleteFrom('channel_values').where('shop', '=', shop).where('expires_at', '<', now).execute();
    await db
      .deleteFrom('desk_cards')
      .where('shop', '=', shop)
      .where('record_id', 'not in', db.selectFrom('tickets').select('id').where('shop', '=', shop))
      .where(
        'record_id',
        'not in',
        db.selectFrom('cases').select('id').where('shop', '=', shop).where('details', 'is not', null),
      )
      .execute();
  },
};

export const channelTables: TableSet[] = [tables];
