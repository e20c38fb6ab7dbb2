import { sql } from 'kysely';
import { XiaoerError } from '../core/errors.js';
import type { Intent } from '../dialogue/commands.js';
import type { Outcome } from '../dialogue/reply.js';
import { prepared } from '../storage/prepared.js';
import type { Db } from '../storage/store.js';
import { createTable, type TableSet } from '../storage/table-set.js';
import type { ThreadKey } from '../threads/threads.js';
import type { ChatReply } from './chat-reply.js';

/** A customer's message with its one reply and its trace. */
export interface TurnRow {
  /** The trace id. */
  id: string;
  shop: string;
  thread_id: string;
  /** Of the customer's message. */
  seq: number;
  conversation_id: string;
  release: number;
  intent: Intent;
  outcome: Outcome;
  /** JSON: see `ChatReply`. */
  reply: string;
  /** JSON: see `TraceStep`. Null once traces of this age are no longer kept. */
  steps: string | null;
  duration_ms: number;
  model_calls: number;
  input_tokens: number;
  output_tokens: number;
  cost: number;
  created_at: number;
}

declare module '../storage/store.js' {
  interface Tables {
    turns: TurnRow;
  }
}

export const turnTables: TableSet = {
  name: 'turns',
  tables: ['turns'],
  holds: 'traffic',
  migrations: [
    async (tx) => {
      await createTable(
        tx,
        'turns',
        {
          id: 'text',
          shop: 'text',
          thread_id: 'text',
          seq: 'integer',
          conversation_id: 'text',
          release: 'integer',
          intent: 'text',
          outcome: 'text',
          reply: 'text',
          steps: 'text?',
          duration_ms: 'real',
          model_calls: 'integer',
          input_tokens: 'integer',
          output_tokens: 'integer',
          cost: 'bigint',
          created_at: 'bigint',
        },
        { primary: ['id'], unique: [['shop', 'thread_id', 'seq']], indexes: [['shop', 'created_at']] },
      );
      await tx.db.schema
        .createIndex('turns_traced')
        .on('turns')
        .columns(['shop', 'created_at'])
        .where(sql.ref('steps'), 'is not', null)
        .execute();
    },
  ],
  async erase({ db }, { shop, threadIds }) {
    if (threadIds.length > 0)
      await db.deleteFrom('turns').where('shop', '=', shop).where('thread_id', 'in', threadIds).execute();
  },
  async expire({ db }, shop, { conversations, traces }) {
    await db.deleteFrom('turns').where('shop', '=', shop).where('created_at', '<', conversations).execute();
    await db
      .updateTable('turns')
      .set({ steps: null })
      .where('shop', '=', shop)
      .where('created_at', '<', traces)
      .where('steps', 'is not', null)
      .execute();
  },
};

export const insertTurn = prepared((db, row: TurnRow) => db.insertInto('turns').values(row));

export async function findReply(db: Db, { shop, id }: ThreadKey, seq: number): Promise<ChatReply | undefined> {
  const row = await db
    .selectFrom('turns')
    .select('reply')
    .where((eb) => eb.and({ shop, thread_id: id, seq }))
    .executeTakeFirst();
  return row && JSON.parse(row.reply);
}

/** The message is missing once it has expired. */
export function turnsWithMessages(db: Db) {
  return db
    .selectFrom('turns')
    .leftJoin('messages', (join) =>
      join
        .onRef('messages.shop', '=', 'turns.shop')
        .onRef('messages.thread_id', '=', 'turns.thread_id')
        .onRef('messages.seq', '=', 'turns.seq'),
    );
}

/** A turn with the message that it answered. */
export type StoredTurn = TurnRow & { message: string | null };

export function findTurn(db: Db, shop: string, traceId: string): Promise<StoredTurn | undefined> {
  return turnsWithMessages(db)
    .selectAll('turns')
    .select('messages.text as message')
    .where('turns.shop', '=', shop)
    .where('turns.id', '=', traceId)
    .executeTakeFirst();
}

export async function getTurn(db: Db, shop: string, traceId: string): Promise<StoredTurn> {
  const row = await findTurn(db, shop, traceId);
  if (!row) throw new XiaoerError('not_found', `there is no trace ${traceId}`);
  return row;
}
