import type { Selectable } from 'kysely';
import { XiaoerError } from '../core/errors.js';
import type { Money } from '../core/money.js';
import { type Page, type PageRequest, readCursor, toPage } from '../storage/page.js';
import { prepared } from '../storage/prepared.js';
import type { Db, Tx } from '../storage/store.js';
import { maskSecrets } from '../text/mask.js';
import { DESK_TOPIC, notifyStaff } from '../threads/notices.js';
import { setHolder } from '../threads/threads.js';
import { goodsComeBack, OPEN_STEPS } from './actions.js';
import type { CaseLogRow, CaseRow } from './tables.js';

export interface CaseItem {
  sku?: string;
  name: string;
  quantity: number;
  amount?: Money;
}

/** What the customer supplied, by slot: `reason`, `address`, `email` and so on. */
export type Details = Record<string, string>;

export interface Case extends Omit<Selectable<CaseRow>, 'items' | 'details'> {
  items: CaseItem[];
  /** Null once erased. */
  details: Details | null;
}

export interface LogEntry extends Pick<CaseLogRow, 'event' | 'actor'> {
  note?: string | null;
}

export function toCase(row: Selectable<CaseRow>): Case {
  return { ...row, items: JSON.parse(row.items), details: row.details === null ? null : JSON.parse(row.details) };
}

export const isOpen = ({ step }: Case): boolean => OPEN_STEPS.includes(step);

export const isDropped = ({ step }: Case): boolean => step === 'rejected' || step === 'withdrawn';

export const awaitsParcel = ({ type, step, action }: Case): boolean =>
  goodsComeBack(type) && step === 'reviewed' && action === null;

/** Only while nothing can have been paid or sent. */
export const isWithdrawable = (item: Case): boolean => item.step === 'requested' || awaitsParcel(item);

/** A refund for goods that are on their way. With a fault or a staff amount, the customer keeps the parcel. */
export const intercepts = ({ type, ground, cleared_as, order_status }: Case): boolean =>
  type === 'refund' &&
  (ground === 'unshipped' || ground === 'in_transit') &&
  (cleared_as ?? order_status) === 'shipped';

const casesOf = (db: Db, shop: string) => db.selectFrom('cases').selectAll().where('shop', '=', shop);

const rowsOfId = prepared((db, { shop, id }: Pick<Case, 'shop' | 'id'>) => casesOf(db, shop).where('id', '=', id));

export async function findCase(db: Db, shop: string, id: string): Promise<Case | undefined> {
  const [row] = (await rowsOfId(db, { shop, id })).rows;
  return row && toCase(row);
}

export async function getCase(db: Db, shop: string, id: string): Promise<Case> {
  const found = await findCase(db, shop, id);
  if (!found) throw new XiaoerError('not_found', `there is no case ${id}`);
  return found;
}

export async function getApproval(db: Db, shop: string, approvalId: string): Promise<Case> {
  const row = await casesOf(db, shop).where('approval_id', '=', approvalId).executeTakeFirst();
  if (!row) throw new XiaoerError('not_found', `there is no approval ${approvalId}`);
  return toCase(row);
}

const rowsOfOrder = prepared((db, { shop, orderId }: { shop: string; orderId: string }) =>
  casesOf(db, shop).where('order_id', '=', orderId),
);

/** Newest first. They are sorted here, since SQLite would rather scan by `seq` than use the order's index. */
export async function casesOfOrders(db: Db, shop: string, orderIds: string[]): Promise<Case[]> {
  const [orderId] = orderIds;
  if (orderId === undefined) return [];
  const rows =
    orderIds.length === 1
      ? (await rowsOfOrder(db, { shop, orderId })).rows
      : await casesOf(db, shop).where('order_id', 'in', orderIds).execute();
  return rows.map(toCase).sort((a, b) => b.seq - a.seq);
}

/** The latest that they asked for or that concern their orders. */
export async function casesOfCustomer(db: Db, shop: string, userIds: string[]): Promise<Case[]> {
  const rows = await db
    .selectFrom('cases')
    .selectAll()
    .where((eb) =>
      eb.or((['user_id', 'buyer_id'] as const).map((column) => eb('shop', '=', shop).and(column, 'in', userIds))),
    )
    .orderBy('seq', 'desc')
    .limit(50)
    .execute();
  return rows.map(toCase);
}

export interface CaseQuery extends PageRequest {
  where: Partial<Pick<Case, 'type' | 'step' | 'approval' | 'action' | 'order_id' | 'thread_id' | 'user_id'>>;
  /** Only cases with an approval, or only those that staff must act on by hand. */
  only?: 'approvals' | 'todos';
}

/** Newest first. */
export async function listCases(db: Db, shop: string, { where, only, limit, cursor }: CaseQuery): Promise<Page<Case>> {
  const [before = Number.MAX_SAFE_INTEGER] = readCursor(cursor, 1) ?? [];
  const rows = await db
    .selectFrom('cases')
    .selectAll()
    .where((eb) => eb.and({ ...where, shop }))
    .$if(only === 'approvals', (query) => query.where('approval', 'is not', null))
    .$if(only === 'todos', (query) => query.where('action', 'in', ['todo', 'stalled']))
    .where('seq', '<', before)
    .orderBy('seq', 'desc')
    .limit(limit + 1)
    .execute();
  return toPage(rows, limit, (row) => [row.seq], toCase);
}

export function readLog(db: Db, { shop, id }: Case): Promise<(Required<LogEntry> & { at: number })[]> {
  return db
    .selectFrom('case_log')
    .leftJoin('case_notes', 'case_notes.log_seq', 'case_log.seq')
    .select(['event', 'actor', 'at', 'case_notes.text as note'])
    .where('case_log.shop', '=', shop)
    .where('case_log.case_id', '=', id)
    .orderBy('case_log.seq')
    .execute();
}

/** Everything that changes an order's cases holds this. */
export function lockOrder(tx: Tx, shop: string, orderId: string): Promise<void> {
  return tx.lock(`order:${shop}:${orderId}`);
}

/** The case as it is now, held until the transaction ends. Turns lock a thread and then an order, so this does too. */
export async function lockCase(tx: Tx, { shop, id, order_id, thread_id }: Case): Promise<Case> {
  if (thread_id !== null) await setHolder(tx, { shop, id: thread_id }, {});
  await lockOrder(tx, shop, order_id);
  // Erasure takes no order's lock, so the row is held as well.
  const row = await casesOf(tx.db, shop)
    .where('id', '=', id)
    .$if(tx.dialect === 'postgres', (query) => query.forUpdate())
    .executeTakeFirstOrThrow();
  return toCase(row);
}

const insertEntry = prepared((db, entry: Omit<CaseLogRow, 'seq'>) =>
  db.insertInto('case_log').values(entry).returning('seq'),
);

export async function appendToLog(tx: Tx, item: Case, { event, actor, note }: LogEntry): Promise<void> {
  const { shop, id: case_id } = item;
  const [entry] = (await insertEntry(tx.db, { shop, case_id, event, actor, at: tx.now })).rows;
  if (entry && note && item.details !== null)
    await tx.db
      .insertInto('case_notes')
      .values({ log_seq: entry.seq, shop, case_id, text: maskSecrets(note) })
      .execute();
  tx.publish({ topic: DESK_TOPIC, shop, id: case_id });
}

type CaseChange = Partial<
  Pick<Case, 'step' | 'approval' | 'action' | 'cleared_as' | 'refunded_before' | 'reference' | 'escalated_at'>
> & { details?: Details };

/** Every change to a locked case goes through here, and so into the log. */
export async function changeCase(tx: Tx, item: Case, change: CaseChange, entry: LogEntry): Promise<Case> {
  const closes = change.step !== undefined && !OPEN_STEPS.includes(change.step);
  const row = await tx.db
    .updateTable('cases')
    .set({
      ...change,
      details: item.details && change.details && JSON.stringify({ ...item.details, ...change.details }),
      updated_at: tx.now,
      ...(closes ? { closed_at: tx.now, action: null } : {}),
    })
    .where('seq', '=', item.seq)
    .returningAll()
    .executeTakeFirstOrThrow();
  await appendToLog(tx, item, entry);
  if (row.step !== item.step || row.action !== item.action)
    await notifyStaff(tx, item.shop, { type: 'case.changed', id: item.id });
  return toCase(row);
}
