import type { Language } from '../core/language.js';
import { createTable, type TableSet } from '../storage/table-set.js';

export interface ThreadRow {
  shop: string;
  id: string;
  user_id: string;
  channel: string;
  /** Where the channel pushes messages. Null when the customer's side fetches them. */
  address: string | null;
  language: Language | null;
  /** The dialogue's state, as JSON. */
  state: string | null;
  /** Raised by any change that a turn in progress must not overlook. */
  version: number;
  last_seq: number;
  /** The last customer message that has its reply, and how many still wait for theirs. */
  handled_seq: number;
  waiting: number;
  lease_token: string | null;
  lease_until: number;
  ticket_id: string | null;
  /** 1 once a person has written or taken over, until the ticket closes or is handed back. */
  staff_joined: number;
  created_at: number;
  updated_at: number;
}

export type Role = 'customer' | 'bot' | 'staff';

export interface MessageRow {
  shop: string;
  thread_id: string;
  seq: number;
  role: Role;
  text: string;
  /** The channel's own id of a customer's message. */
  message_id: string | null;
  /** The member of staff who wrote it. */
  author: string | null;
  trace_id: string | null;
  /** JSON: see `MessageExtras`. */
  extras: string | null;
  /** Null when nothing has to be pushed. */
  delivery: 'pending' | 'sent' | 'held' | 'failed' | null;
  created_at: number;
}

declare module '../storage/store.js' {
  interface Tables {
    threads: ThreadRow;
    messages: MessageRow;
  }
}

export const threadTables: TableSet = {
  name: 'threads',
  tables: ['threads', 'messages'],
  holds: 'traffic',
  migrations: [
    async (tx) => {
      await createTable(
        tx,
        'threads',
        {
          shop: 'text',
          id: 'text',
          user_id: 'text',
          channel: 'text',
          address: 'text?',
          language: 'text?',
          state: 'text?',
          version: 'integer',
          last_seq: 'integer',
          handled_seq: 'integer',
          waiting: 'integer',
          lease_token: 'text?',
          lease_until: 'bigint',
          ticket_id: 'text?',
          staff_joined: 'integer',
          created_at: 'bigint',
          updated_at: 'bigint',
        },
        { primary: ['shop', 'id'], indexes: [['shop', 'user_id'], ['shop', 'created_at'], ['waiting']] },
      );
      await createTable(
        tx,
        'messages',
        {
          shop: 'text',
          thread_id: 'text',
          seq: 'integer',
          role: 'text',
          text: 'text',
          message_id: 'text?',
          author: 'text?',
          trace_id: 'text?',
          extras: 'text?',
          delivery: 'text?',
          created_at: 'bigint',
        },
        { primary: ['shop', 'thread_id', 'seq'], indexes: [['shop', 'created_at']] },
      );
      await tx.db.schema
        .createIndex('messages_once')
        .on('messages')
        .columns(['shop', 'thread_id', 'message_id'])
        .unique()
        .where('message_id', 'is not', null)
        .execute();
    },
  ],
  async erase({ db }, { shop, userIds, threadIds }) {
    if (threadIds.length > 0)
      await db.deleteFrom('messages').where('shop', '=', shop).where('thread_id', 'in', threadIds).execute();
    await db.deleteFrom('threads').where('shop', '=', shop).where('user_id', 'in', userIds).execute();
  },
  /** A thread that waits for staff or for a reply is kept whole. */
  async expire({ db }, shop, { conversations }) {
    await db
      .deleteFrom('messages')
      .where('shop', '=', shop)
      .where('created_at', '<', conversations)
      .where(({ exists, selectFrom }) =>
        exists(
          selectFrom('threads')
            .select('id')
            .whereRef('threads.shop', '=', 'messages.shop')
            .whereRef('threads.id', '=', 'messages.thread_id')
            .where('ticket_id', 'is', null)
            .where('waiting', '=', 0),
        ),
      )
      .execute();
    await db
      .deleteFrom('threads')
      .where('shop', '=', shop)
      .where('created_at', '<', conversations)
      .where('updated_at', '<', conversations)
      .where('ticket_id', 'is', null)
      .where('waiting', '<', 1)
      .execute();
  },
};
