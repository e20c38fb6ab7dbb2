import { type Generated, sql } from 'kysely';
import type { HandoffReason } from '../../handoff/reasons.js';
import { createTable, type TableSet } from '../../storage/table-set.js';
import { lockFigures, TURN_REFERENCE, type TurnReference } from '../figures/tables.js';
import type { BadCaseKind, BadCaseStatus, Bucket, ProposalStatus } from '../vocabulary.js';

export interface BadCaseRow extends TurnReference {
  id: Generated<number>;
  kind: BadCaseKind;
  /** The Monday of the review that it belongs to. */
  week: string;
  /** A hash of the turn's id. A week's sample is the hand-offs with the lowest. */
  lot: string;
  handoff_reason: HandoffReason | null;
  status: BadCaseStatus;
  bucket: Bucket | null;
  note: string | null;
  reviewer: string | null;
  /** When it was last reviewed or asked again. */
  seen_at: number | null;
  /** JSON: see `Check`. */
  last_check: string | null;
  /** JSON: see `StoredScenario`. */
  scenario: string | null;
}

/** One asking of a question that got no answer. */
export interface GapRow extends TurnReference {
  /** Equal for wordings that differ only in punctuation, case or politeness. */
  key: string;
  question: string;
  state: 'open' | 'proposed' | 'closed';
  proposal_id: number | null;
  /** The entry or passage that the customer then chose from "did you mean". */
  picked: string | null;
}

/** Its wordings are its gaps' questions, so that they go when their customers are erased. */
export interface ProposalRow {
  id: Generated<number>;
  shop: string;
  kind: 'entry' | 'wordings';
  status: ProposalStatus;
  entry_id: string | null;
  question: string | null;
  answer: string | null;
  author: string;
  reviewer: string | null;
  created_at: number;
}

declare module '../../storage/store.js' {
  interface Tables {
    bad_cases: BadCaseRow;
    gaps: GapRow;
    proposals: ProposalRow;
  }
}

export const reviewTables: TableSet = {
  name: 'review',
  tables: ['bad_cases', 'gaps', 'proposals'],
  holds: 'traffic',
  migrations: [
    async (tx) => {
      const byThreadAndAge = [
        ['shop', 'thread_id'],
        ['shop', 'created_at'],
      ];
      await createTable(
        tx,
        'bad_cases',
        {
          id: 'serial',
          ...TURN_REFERENCE,
          kind: 'text',
          week: 'text',
          lot: 'text',
          handoff_reason: 'text?',
          status: 'text',
          bucket: 'text?',
          note: 'text?',
          reviewer: 'text?',
          seen_at: 'bigint?',
          last_check: 'text?',
          scenario: 'text?',
        },
        {
          unique: [['shop', 'turn_id', 'kind']],
          indexes: [...byThreadAndAge, ['shop', 'week', 'kind'], ['shop', 'status', 'week']],
        },
      );
      await createTable(
        tx,
        'gaps',
        { ...TURN_REFERENCE, key: 'text', question: 'text', state: 'text', proposal_id: 'bigint?' },
        {
          primary: ['turn_id'],
          indexes: [...byThreadAndAge, ['shop', 'state', 'key', 'created_at'], ['shop', 'proposal_id']],
        },
      );
      await createTable(tx, 'proposals', {
        id: 'serial',
        shop: 'text',
        kind: 'text',
        status: 'text',
        entry_id: 'text?',
        question: 'text?',
        answer: 'text?',
        author: 'text',
        reviewer: 'text?',
        created_at: 'bigint',
      });
    },
    async ({ db }) => {
      await db.schema.alterTable('gaps').addColumn('picked', 'text').execute();
      await db.schema
        .createIndex('gaps_picked')
        .on('gaps')
        .columns(['shop', 'state', 'key', 'picked'])
        .where(sql.ref('picked'), 'is not', null)
        .execute();
    },
  ],
  async erase(tx, { shop, threadIds }) {
    if (threadIds.length === 0) return;
    await lockFigures(tx, shop);
    for (const table of ['bad_cases', 'gaps'] as const)
      await tx.db.deleteFrom(table).where('shop', '=', shop).where('thread_id', 'in', threadIds).execute();
    // A proposal that has lost all its questions may still quote one.
    await tx.db
      .deleteFrom('proposals')
      .where('shop', '=', shop)
      .where(({ not, exists, selectFrom }) =>
        not(
          exists(
            selectFrom('gaps').select('key').where('gaps.shop', '=', shop).whereRef('proposal_id', '=', 'proposals.id'),
          ),
        ),
      )
      .execute();
  },
  async expire({ db }, shop, { conversations }) {
    for (const table of ['bad_cases', 'gaps', 'proposals'] as const)
      await db.deleteFrom(table).where('shop', '=', shop).where('created_at', '<', conversations).execute();
  },
};
