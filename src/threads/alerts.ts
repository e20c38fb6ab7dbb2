import { newId } from '../core/ids.js';
import type { Db, Tx } from '../storage/store.js';
import { createTable, type TableSet } from '../storage/table-set.js';
import { DESK_TOPIC, notifyStaff } from './notices.js';

/** One incident. It holds figures and causes, never a customer's text. */
export interface Alert {
  id: string;
  shop: string;
  kind: string;
  /** Tells incidents of one kind apart, such as the model that is down or the day whose cap was reached. */
  subject: string;
  /** For staff, in the shop's language. */
  text: string;
  /** 1 while it lasts, then null: nulls never collide, so the unique index allows one open alert per incident. */
  open: 1 | null;
  raised_at: number;
  resolved_at: number | null;
}

declare module '../storage/store.js' {
  interface Tables {
    alerts: Alert;
  }
}

export const alertTables: TableSet = {
  name: 'alerts',
  tables: ['alerts'],
  holds: 'traffic',
  migrations: [
    (tx) =>
      createTable(
        tx,
        'alerts',
        {
          id: 'text',
          shop: 'text',
          kind: 'text',
          subject: 'text',
          text: 'text',
          open: 'integer?',
          raised_at: 'bigint',
          resolved_at: 'bigint?',
        },
        { primary: ['id'], unique: [['shop', 'kind', 'subject', 'open']] },
      ),
  ],
  async expire({ db }, shop, { conversations }) {
    await db.deleteFrom('alerts').where('shop', '=', shop).where('resolved_at', '<', conversations).execute();
  },
};

/** Staff hear of an incident once, however many replicas raise it, until it is resolved. */
export async function raiseAlert(tx: Tx, shop: string, kind: string, text: string, subject = ''): Promise<void> {
  const raised = await tx.db
    .insertInto('alerts')
    .values({ id: newId('al'), shop, kind, subject, text, open: 1, raised_at: tx.now })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (raised) await notifyStaff(tx, shop, { type: 'alert.raised', id: raised.id });
}

export async function resolveAlert(tx: Tx, shop: string, kind: string, subject = ''): Promise<void> {
  const resolved = await tx.db
    .updateTable('alerts')
    .set({ open: null, resolved_at: tx.now })
    .where((eb) => eb.and({ shop, kind, subject, open: 1 }))
    .returning('id')
    .executeTakeFirst();
  if (resolved) tx.publish({ topic: DESK_TOPIC, shop, id: resolved.id });
}

/** Oldest first. */
export function openAlerts(db: Db, shop: string): Promise<Alert[]> {
  return db
    .selectFrom('alerts')
    .selectAll()
    .where((eb) => eb.and({ shop, open: 1 }))
    .orderBy('raised_at')
    .execute();
}
