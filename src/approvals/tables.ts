import type { Expression, ExpressionBuilder, Generated, SqlBool } from 'kysely';
import { identityTables } from '../commerce/identity/tables.js';
import type { OrderStatus } from '../commerce/order.js';
import type { Money } from '../core/money.js';
import type { Tables, Tx } from '../storage/store.js';
import { createTable, type TableSet } from '../storage/table-set.js';
import type { ActionState, ApprovalStatus, CaseStep, CaseType, Ground } from './actions.js';

/** A request, its approval and its line in the ledger. Order, items and amount never change once it is stored. */
export interface CaseRow {
  seq: Generated<number>;
  shop: string;
  id: string;
  type: CaseType;
  step: CaseStep;
  /** Also the idempotency key. Both are null for a low-risk write. */
  approval_id: string | null;
  approval: ApprovalStatus | null;
  ground: Ground;
  order_id: string;
  /** The order when the request was made. */
  order_status: OrderStatus;
  order_paid: Money | null;
  /** JSON: see `CaseItem`. */
  items: string;
  amount: Money | null;
  /** Who asked, whose order it is, where they hear back and what they wrote (JSON). Erasure clears all four. */
  user_id: string | null;
  buyer_id: string | null;
  thread_id: string | null;
  details: string | null;
  action: ActionState | null;
  /** The order's status when the current action passed its last check. From then on it may have taken effect. */
  cleared_as: OrderStatus | null;
  /** What the order's source showed as refunded when this case's money was cleared to go. */
  refunded_before: Money | null;
  /** The shop's server's own number for the action. */
  reference: string | null;
  escalated_at: number | null;
  created_at: number;
  updated_at: number;
  closed_at: number | null;
}

/** Rows are only ever added. */
export interface CaseLogRow {
  seq: Generated<number>;
  shop: string;
  case_id: string;
  event: string;
  actor: string;
  at: number;
}

declare module '../storage/store.js' {
  interface Tables {
    cases: CaseRow;
    case_log: CaseLogRow;
    /** The free text of a log entry, kept apart so that it can be erased. */
    case_notes: { log_seq: number; shop: string; case_id: string; text: string };
  }
}

type CaseFilter = (eb: ExpressionBuilder<Tables, 'cases'>) => Expression<SqlBool>;

async function forgetPeople({ db }: Tx, shop: string, which: CaseFilter): Promise<void> {
  const ids = db.selectFrom('cases').select('id').where('shop', '=', shop).where(which);
  await db.deleteFrom('case_notes').where('shop', '=', shop).where('case_id', 'in', ids).execute();
  await db
    .updateTable('cases')
    .set({ user_id: null, buyer_id: null, thread_id: null, details: null })
    .where('shop', '=', shop)
    .where(which)
    .execute();
}

const caseTables: TableSet = {
  name: 'cases',
  tables: ['cases', 'case_log', 'case_notes'],
  holds: 'traffic',
  migrations: [
    async (tx) => {
      await createTable(
        tx,
        'cases',
        {
          seq: 'serial',
          shop: 'text',
          id: 'text',
          type: 'text',
          step: 'text',
          approval_id: 'text?',
          approval: 'text?',
          ground: 'text',
          order_id: 'text',
          order_status: 'text',
          order_paid: 'bigint?',
          items: 'text',
          amount: 'bigint?',
          user_id: 'text?',
          buyer_id: 'text?',
          thread_id: 'text?',
          details: 'text?',
          action: 'text?',
          cleared_as: 'text?',
          refunded_before: 'bigint?',
          reference: 'text?',
          escalated_at: 'bigint?',
          created_at: 'bigint',
          updated_at: 'bigint',
          closed_at: 'bigint?',
        },
        {
          unique: [
            ['shop', 'id'],
            ['shop', 'approval_id'],
          ],
          indexes: [
            ['shop', 'order_id'],
            ['shop', 'user_id'],
            ['shop', 'buyer_id'],
            ['shop', 'thread_id'],
            ['shop', 'approval'],
            ['shop', 'action'],
          ],
        },
      );
      const indexes = [['shop', 'case_id']];
      await createTable(
        tx,
        'case_log',
        { seq: 'serial', shop: 'text', case_id: 'text', event: 'text', actor: 'text', at: 'bigint' },
        { indexes },
      );
      await createTable(
        tx,
        'case_notes',
        { log_seq: 'bigint', shop: 'text', case_id: 'text', text: 'text' },
        { primary: ['log_seq'], indexes },
      );
    },
  ],
  /** Amounts stay, or the order could be refunded again. A request that nobody has decided is withdrawn. */
  async erase(tx, { shop, userIds }) {
    const theirs: CaseFilter = (eb) => eb('user_id', 'in', userIds).or('buyer_id', 'in', userIds);
    const withdrawn = await tx.db
      .updateTable('cases')
      .set({ step: 'withdrawn', approval: 'withdrawn', updated_at: tx.now, closed_at: tx.now })
      .where((eb) => eb.and({ shop, approval: 'pending' }))
      .where(theirs)
      .returning('id')
      .execute();
    for (const { id } of withdrawn)
      await tx.db
        .insertInto('case_log')
        .values({ shop, case_id: id, event: 'withdrawn', actor: 'erasure', at: tx.now })
        .execute();
    await forgetPeople(tx, shop, theirs);
  },
  expire: (tx, shop, { conversations }) =>
    forgetPeople(tx, shop, (eb) => eb('closed_at', '<', conversations).and('details', 'is not', null)),
};

export const approvalTables: TableSet[] = [caseTables, identityTables];
