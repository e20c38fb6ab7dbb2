import { XiaoerError } from '../core/errors.js';
import type { Db, Tx } from '../storage/store.js';
import { createTable, type TableSet } from '../storage/table-set.js';
import { maskSecrets } from '../text/mask.js';
import type { ThreadRow } from './tables.js';
import { findThread, type ThreadKey } from './threads.js';

/** One row for each reply or ticket. A later opinion replaces an earlier one. */
export interface FeedbackRow {
  shop: string;
  kind: 'reply' | 'ticket';
  /** The reply's trace id, or the ticket's number. */
  subject: string;
  thread_id: string;
  user_id: string;
  channel: string;
  /** 1 to 5. A thumb is 1 or 5, so that both kinds count towards one satisfaction figure. */
  score: number;
  comment: string | null;
  created_at: number;
}

declare module '../storage/store.js' {
  interface Tables {
    feedback: FeedbackRow;
  }
}

export const feedbackTables: TableSet[] = [
  {
    name: 'feedback',
    tables: ['feedback'],
    holds: 'traffic',
    migrations: [
      (tx) =>
        createTable(
          tx,
          'feedback',
          {
            shop: 'text',
            kind: 'text',
            subject: 'text',
            thread_id: 'text',
            user_id: 'text',
            channel: 'text',
            score: 'integer',
            comment: 'text?',
            created_at: 'bigint',
          },
          {
            primary: ['shop', 'kind', 'subject'],
            indexes: [
              ['shop', 'thread_id'],
              ['shop', 'created_at'],
            ],
          },
        ),
    ],
    async erase({ db }, { shop, userIds }) {
      await db.deleteFrom('feedback').where('shop', '=', shop).where('user_id', 'in', userIds).execute();
    },
    async expire({ db }, shop, { conversations }) {
      await db.deleteFrom('feedback').where('shop', '=', shop).where('created_at', '<', conversations).execute();
    },
  },
];

export const THUMB_SCORES = { up: 5, down: 1 } as const;

export interface Opinion {
  score: number;
  comment?: string;
}

/** With `userId`, a reply to someone else is as missing as one that never existed. */
export async function rateReply(
  tx: Tx,
  shop: string,
  traceId: string,
  opinion: Opinion,
  userId?: string,
): Promise<FeedbackRow> {
  const turn = await tx.db
    .selectFrom('turns')
    .select('thread_id')
    .where((eb) => eb.and({ shop, id: traceId }))
    .executeTakeFirst();
  const thread = turn && (await findThread(tx.db, { shop, id: turn.thread_id }));
  if (!thread || (userId !== undefined && thread.user_id !== userId))
    throw new XiaoerError('not_found', `trace_id: there is no reply ${traceId}`);
  return record(tx, thread, 'reply', traceId, opinion);
}

/** Rates the ticket that closed last in the thread. */
export async function rateTicket(tx: Tx, thread: ThreadRow, opinion: Opinion): Promise<FeedbackRow> {
  const ticket = await tx.db
    .selectFrom('tickets')
    .select('id')
    .where((eb) => eb.and({ shop: thread.shop, thread_id: thread.id, status: 'closed' }))
    .orderBy('seq', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (!ticket) throw new XiaoerError('conflict', 'this thread has no closed ticket to rate');
  return record(tx, thread, 'ticket', ticket.id, opinion);
}

/** The latest `count` opinions given in a thread, newest first. */
export function recentFeedback(db: Db, { shop, id }: ThreadKey, count: number): Promise<FeedbackRow[]> {
  return db
    .selectFrom('feedback')
    .selectAll()
    .where((eb) => eb.and({ shop, thread_id: id }))
    .orderBy('created_at', 'desc')
    .limit(count)
    .execute();
}

function record(
  { db, now }: Tx,
  { shop, id, user_id, channel }: ThreadRow,
  kind: FeedbackRow['kind'],
  subject: string,
  { score, comment }: Opinion,
): Promise<FeedbackRow> {
  const given = { score, comment: comment ? maskSecrets(comment.toWellFormed()) : null, created_at: now };
  return db
    .insertInto('feedback')
    .values({ shop, kind, subject, thread_id: id, user_id, channel, ...given })
    .onConflict((conflict) => conflict.columns(['shop', 'kind', 'subject']).doUpdateSet(given))
    .returningAll()
    .executeTakeFirstOrThrow();
}
