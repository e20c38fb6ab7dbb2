import { type Page, type PageRequest, readCursor, toPage } from '../../storage/page.js';
import type { Db } from '../../storage/store.js';
import type { Alert } from '../../threads/alerts.js';

/** Newest first. Alerts are few, and several may be raised at one moment, so the cursor is a position. */
export async function listAlerts(
  db: Db,
  shop: string,
  { status, limit, cursor }: PageRequest & { status?: 'open' | 'resolved' },
): Promise<Page<Alert>> {
  const [start = 0] = readCursor(cursor, 1) ?? [];
  const rows = await db
    .selectFrom('alerts')
    .selectAll()
    .where('shop', '=', shop)
    .$if(status !== undefined, (query) => query.where('resolved_at', status === 'open' ? 'is' : 'is not', null))
    .orderBy('raised_at', 'desc')
    .orderBy('id')
    .limit(limit + 1)
    .offset(start)
    .execute();
  return toPage(
    rows,
    limit,
    () => [start + limit],
    (row) => row,
  );
}
