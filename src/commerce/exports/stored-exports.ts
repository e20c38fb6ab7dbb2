import type { Selectable } from 'kysely';
import { MINUTE } from '../../core/clock.js';
import { XiaoerError } from '../../core/errors.js';
import { digest } from '../../core/ids.js';
import { startWorker } from '../../core/worker.js';
import { piecesFrom, WORTH_A_THREAD } from '../../files/sheet/thread.js';
import type { ShopContext } from '../../shop/context.js';
import type { Db } from '../../storage/store.js';
import { withoutErased } from './erasure.js';
import { type ExportFile, type ExportPiece, type ExportSummary, readExport, type StoredOrder } from './read-export.js';
import type { ExportRow } from './tables.js';

export type StoredExport = Omit<Selectable<ExportRow>, 'summary'> & { summary: ExportSummary };
export type Provenance = Pick<ExportRow, 'origin' | 'fingerprint' | 'made_at' | 'is_file_time'>;

/** Raise it when the same file should read differently, and folders are imported again. */
const READER_VERSION = 2;
/** An import that has been silent for this long died with its process. */
const ABANDONED_AFTER = 10 * MINUTE;
const SWEPT_AT_ONCE = 1000;
const ANNOUNCE_EVERY = 100_000;

export function fingerprintOf(contentDigest: string, rules: ExportFile['rules']): string {
  return digest(JSON.stringify([READER_VERSION, contentDigest, rules]));
}

/** Newest first. */
export async function listExports(db: Db, shop: string): Promise<StoredExport[]> {
  const rows = await db
    .selectFrom('exports')
    .selectAll()
    .where((eb) => eb.and({ shop, state: 'ready' }))
    .orderBy('made_at', 'desc')
    .orderBy('id', 'desc')
    .execute();
  return rows.map((row) => ({ ...row, summary: JSON.parse(row.summary) }));
}

export async function changeExport(
  { store }: ShopContext,
  id: number,
  change: Partial<Omit<ExportRow, 'id'>>,
): Promise<void> {
  await store.write((tx) => tx.db.updateTable('exports').set(change).where('id', '=', id).execute());
}

function storeBatch(shop: ShopContext, id: number, position: number, batch: StoredOrder[]): Promise<void> {
  return shop.store.write(async (tx) => {
    const alive = await tx.db
      .updateTable('exports')
      .set({ touched_at: Date.now() })
      .where((eb) => eb.and({ id, state: 'importing' }))
      .executeTakeFirst();
    if (alive.numUpdatedRows === 0n)
      throw new XiaoerError('conflict', 'the import stalled and was given up; try again');
    const rows = (await withoutErased(tx, shop.id, batch)).map(({ key, userId, data }, index) => ({
      export_id: id,
      position: position + index,
      order_key: key,
      user_id: userId,
      data,
    }));
    if (rows.length > 0) await tx.db.insertInto('export_orders').values(rows).execute();
  });
}

/** A folder's file replaces its earlier version. Uploads add up, unless the content is the same. */
function publish(
  shop: ShopContext,
  id: number,
  name: string,
  from: Provenance,
  summary: ExportSummary,
): Promise<StoredExport> {
  return shop.store.write(async ({ db, lock }) => {
    await lock(`exports:${shop.id}`);
    const same = from.origin === 'folder' ? { name } : { fingerprint: from.fingerprint };
    await db
      .updateTable('exports')
      .set({ state: 'retired' })
      .where((eb) => eb.and({ shop: shop.id, origin: from.origin, state: 'ready', ...same }))
      .execute();
    const row = await db
      .updateTable('exports')
      .set({ state: 'ready', is_timeless: Number(summary.isTimeless), summary: JSON.stringify(summary) })
      .where((eb) => eb.and({ id, state: 'importing' }))
      .returningAll()
      .executeTakeFirstOrThrow();
    return { ...row, summary };
  });
}

function readExportAside(file: ExportFile): AsyncGenerator<ExportPiece> {
  if (file.bytes.length < WORTH_A_THREAD) return readExport(file);
  return piecesFrom(startWorker(import.meta.url, 'read-worker', file));
}

/** Stores a file in small transactions, so that chats go on, and shows it only once it is all there. */
export async function importExport(
  shop: ShopContext,
  file: ExportFile,
  from: Provenance,
  signal: AbortSignal,
): Promise<StoredExport> {
  const fresh = { shop: shop.id, name: file.name, is_timeless: 0, summary: '{}', touched_at: Date.now() };
  const { id } = await shop.store.write((tx) =>
    tx.db
      .insertInto('exports')
      .values({ ...fresh, ...from, state: 'importing' })
      .returning('id')
      .executeTakeFirstOrThrow(),
  );
  try {
    let stored = 0;
    for await (const piece of readExportAside(file)) {
      signal.throwIfAborted();
      if ('summary' in piece) return await publish(shop, id, file.name, from, piece.summary);
      await storeBatch(shop, id, stored, piece.orders);
      stored += piece.orders.length;
      if (stored % ANNOUNCE_EVERY < piece.orders.length) shop.announce(`${file.name}: ${stored} orders read…`);
    }
    throw new Error('the export ended without a summary');
  } catch (error) {
    await changeExport(shop, id, { state: 'retired' });
    throw error;
  }
}

/** Deletes replaced and abandoned exports a little at a time. */
export async function sweepExports(shop: ShopContext, signal: AbortSignal): Promise<void> {
  const unread = await shop.store.db
    .selectFrom('exports')
    .select(['id', 'state', 'touched_at'])
    .where('shop', '=', shop.id)
    .where('state', '!=', 'ready')
    .execute();
  for (const { id, state, touched_at } of unread) {
    if (state === 'importing' && Date.now() - touched_at < ABANDONED_AFTER) continue;
    await changeExport(shop, id, { state: 'retired' });
    while (!signal.aborted && (await shop.store.write(({ db }) => deleteSome(db, id))));
  }
}

/** False once nothing is left. */
async function deleteSome(db: Db, id: number): Promise<boolean> {
  const first = await db
    .selectFrom('export_orders')
    .select('position')
    .where('export_id', '=', id)
    .orderBy('position')
    .limit(1)
    .executeTakeFirst();
  if (first)
    await db
      .deleteFrom('export_orders')
      .where('export_id', '=', id)
      .where('position', '<', first.position + SWEPT_AT_ONCE)
      .execute();
  else await db.deleteFrom('exports').where('id', '=', id).execute();
  return first !== undefined;
}
