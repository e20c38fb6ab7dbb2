import type { Generated } from 'kysely';
import { createTable, type TableSet } from '../../storage/table-set.js';
import { lockFigures, TURN_REFERENCE, type TurnReference } from '../figures/tables.js';
import type { Difference } from '../vocabulary.js';

export interface ReplayRow {
  seq: Generated<number>;
  shop: string;
  id: string;
  release: number;
  against: number;
  status: 'running' | 'done' | 'capped' | 'failed';
  wanted: number;
  /** Where the list of conversations goes on. */
  cursor: string | null;
  conversations: number;
  turns: number;
  tokens: number;
  cost: number;
  error: string | null;
  created_at: number;
}

/** A turn that the two releases handle differently. Each kind of difference is a column holding 0 or 1. */
export interface ReplayChangeRow extends TurnReference, Record<Difference, number> {
  seq: Generated<number>;
  replay_id: string;
  /** JSON: see `Rehearsed`. */
  before: string;
  after: string;
}

declare module '../../storage/store.js' {
  interface Tables {
    replays: ReplayRow;
    replay_changes: ReplayChangeRow;
  }
}

export const replayTables: TableSet = {
  name: 'replays',
  tables: ['replays', 'replay_changes'],
  holds: 'traffic',
  migrations: [
    async (tx) => {
      await createTable(
        tx,
        'replays',
        {
          seq: 'serial',
          shop: 'text',
          id: 'text',
          release: 'integer',
          against: 'integer',
          status: 'text',
          wanted: 'integer',
          cursor: 'text?',
          conversations: 'integer',
          turns: 'integer',
          tokens: 'bigint',
          cost: 'bigint',
          error: 'text?',
          created_at: 'bigint',
        },
        { unique: [['shop', 'id']] },
      );
      await createTable(
        tx,
        'replay_changes',
        {
          seq: 'serial',
          ...TURN_REFERENCE,
          replay_id: 'text',
          answer: 'integer',
          handoff: 'integer',
          refund: 'integer',
          before: 'text',
          after: 'text',
        },
        {
          unique: [['replay_id', 'turn_id']],
          indexes: [
            ['shop', 'thread_id'],
            ['shop', 'created_at'],
          ],
        },
      );
    },
  ],
  async erase(tx, { shop, threadIds }) {
    if (threadIds.length === 0) return;
    await lockFigures(tx, shop);
    await tx.db.deleteFrom('replay_changes').where('shop', '=', shop).where('thread_id', 'in', threadIds).execute();
  },
  async expire({ db }, shop, { conversations }) {
    for (const table of ['replay_changes', 'replays'] as const)
      await db.deleteFrom(table).where('shop', '=', shop).where('created_at', '<', conversations).execute();
  },
};
