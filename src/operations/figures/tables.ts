import { type Generated, sql } from 'kysely';
import type { HandoffReason } from '../../handoff/reasons.js';
import type { Tx } from '../../storage/store.js';
import { createTable, type TableSet } from '../../storage/table-set.js';
import type { Ending } from '../vocabulary.js';

/** A thread's turns up to a long pause. It holds none of the customer's words. */
export interface ConversationRow {
  shop: string;
  id: string;
  /** Tells apart conversations that began in the same millisecond. */
  tiebreak: number;
  thread_id: string;
  user_id: string;
  /** The shop's id for a visitor who has linked, so that a return on another channel is noticed. */
  customer_id: string;
  channel: string;
  /** Its first turn's release and date, to which all its figures go. */
  release: number;
  day: string;
  sample: number;
  started_at: number;
  last_at: number;
  first_seq: number;
  last_seq: number;
  turns: number;
  ending: Ending;
  handoff_reason: HandoffReason | null;
  ticket_id: string | null;
  came_back: number;
  ratings: number;
  satisfied: number;
  /** JSON: see `Course`. */
  course: string;
}

/** One running total. Totals name nobody, so they outlive erasure and retention. */
export interface TallyRow {
  shop: string;
  day: string;
  channel: string;
  release: number;
  sample: number;
  name: string;
  value: number;
}

/** A row that a trigger has queued for counting. */
export interface UncountedRow {
  seq: Generated<number>;
  shop: string;
  kind: 'turn' | 'ticket' | 'reply_rating' | 'ticket_rating';
  /** A trace id or a ticket's number. */
  subject: string;
}

/** A turn, as the tables that point at one name it. */
export interface TurnReference {
  shop: string;
  turn_id: string;
  thread_id: string;
  created_at: number;
}
export const TURN_REFERENCE = { shop: 'text', turn_id: 'text', thread_id: 'text', created_at: 'bigint' } as const;

declare module '../../storage/store.js' {
  interface Tables {
    conversations: ConversationRow;
    tallies: TallyRow;
    uncounted: UncountedRow;
    citations: TurnReference & { seq: Generated<number>; chunk_id: string };
  }
}

/** Counting and erasing exclude each other, or a batch could bring back rows of a customer who has just gone. */
export const lockFigures = (tx: Tx, shop: string): Promise<void> => tx.lock(`figures:${shop}`);

/** The database queues the row itself: a turn sends no statement for the figures, and no writer can forget to. */
async function queueOn(tx: Tx, event: 'insert' | 'update', table: string, values: string): Promise<void> {
  const name = `${table}_${event}_uncounted`;
  const queue = `insert into uncounted (shop, kind, subject) values (new.shop, ${values});`;
  const trigger = `create trigger ${name} after ${event} on ${table} for each row`;
  const statements =
    tx.dialect === 'sqlite'
      ? [`${trigger} begin ${queue} end`]
      : [
          `create function ${name}() returns trigger language plpgsql as $$ begin ${queue} return null; end $$`,
          `${trigger} execute function ${name}()`,
        ];
  for (const statement of statements) await sql.raw(statement).execute(tx.db);
}

export const figureTables: TableSet = {
  name: 'figures',
  tables: ['conversations', 'tallies', 'uncounted', 'citations'],
  holds: 'traffic',
  migrations: [
    async (tx) => {
      await createTable(
        tx,
        'conversations',
        {
          shop: 'text',
          id: 'text',
          tiebreak: 'bigint',
          thread_id: 'text',
          user_id: 'text',
          customer_id: 'text',
          channel: 'text',
          release: 'integer',
          day: 'text',
          sample: 'integer',
          started_at: 'bigint',
          last_at: 'bigint',
          first_seq: 'integer',
          last_seq: 'integer',
          turns: 'integer',
          ending: 'text',
          handoff_reason: 'text?',
          ticket_id: 'text?',
          came_back: 'integer',
          ratings: 'integer',
          satisfied: 'integer',
          course: 'text',
        },
        {
          primary: ['shop', 'id'],
          indexes: [
            ['shop', 'started_at', 'tiebreak'],
            ['shop', 'release', 'started_at'],
            ['shop', 'thread_id'],
            ['shop', 'customer_id', 'came_back', 'last_at'],
          ],
        },
      );
      await createTable(
        tx,
        'tallies',
        {
          shop: 'text',
          day: 'text',
          channel: 'text',
          release: 'integer',
          sample: 'integer',
          name: 'text',
          value: 'bigint',
        },
        { primary: ['shop', 'day', 'channel', 'release', 'sample', 'name'] },
      );
      await createTable(
        tx,
        'citations',
        { seq: 'serial', ...TURN_REFERENCE, chunk_id: 'text' },
        {
          indexes: [
            ['shop', 'chunk_id', 'seq'],
            ['shop', 'thread_id'],
            ['shop', 'created_at'],
          ],
        },
      );
      await createTable(
        tx,
        'uncounted',
        { seq: 'serial', shop: 'text', kind: 'text', subject: 'text' },
        { indexes: [['shop', 'seq']] },
      );
      await queueOn(tx, 'insert', 'turns', "'turn', new.id");
      await queueOn(tx, 'insert', 'tickets', "'ticket', new.id");
      for (const event of ['insert', 'update'] as const)
        await queueOn(tx, event, 'feedback', "new.kind || '_rating', new.subject");
    },
  ],
  async erase(tx, { shop, threadIds }) {
    if (threadIds.length === 0) return;
    await lockFigures(tx, shop);
    for (const table of ['conversations', 'citations'] as const)
      await tx.db.deleteFrom(table).where('shop', '=', shop).where('thread_id', 'in', threadIds).execute();
  },
  async expire({ db }, shop, { conversations: before }) {
    await db
      .deleteFrom('conversations')
      .where('shop', '=', shop)
      .where('started_at', '<', before)
      .where('last_at', '<', before)
      .execute();
    await db.deleteFrom('citations').where('shop', '=', shop).where('created_at', '<', before).execute();
  },
};
