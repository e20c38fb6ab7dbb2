import { createTable, type TableSet } from '../../storage/table-set.js';

declare module '../../storage/store.js' {
  interface Tables {
    customer_links: { shop: string; visitor_id: string; customer_id: string; created_at: number };
    link_codes: { shop: string; digest: string; customer_id: string; expires_at: number };
    order_proofs: { shop: string; user_id: string; order_id: string; expires_at: number };
    /** One row a wrong guess. `subject` is the digest of an order's or a visitor's id. */
    proof_failures: { shop: string; subject: string; expires_at: number };
  }
}

export const identityTables: TableSet = {
  name: 'identity',
  tables: ['customer_links', 'link_codes', 'order_proofs', 'proof_failures'],
  holds: 'traffic',
  migrations: [
    async (tx) => {
      await createTable(
        tx,
        'customer_links',
        { shop: 'text', visitor_id: 'text', customer_id: 'text', created_at: 'bigint' },
        { primary: ['shop', 'visitor_id'], indexes: [['shop', 'customer_id']] },
      );
      await createTable(
        tx,
        'link_codes',
        { shop: 'text', digest: 'text', customer_id: 'text', expires_at: 'bigint' },
        { primary: ['shop', 'digest'] },
      );
      await createTable(
        tx,
        'order_proofs',
        { shop: 'text', user_id: 'text', order_id: 'text', expires_at: 'bigint' },
        { primary: ['shop', 'user_id', 'order_id'] },
      );
      await createTable(
        tx,
        'proof_failures',
        { shop: 'text', subject: 'text', expires_at: 'bigint' },
        { indexes: [['shop', 'subject']] },
      );
    },
  ],
  async erase({ db }, { shop, userIds }) {
    await db
      .deleteFrom('customer_links')
      .where('shop', '=', shop)
      .where((eb) => eb('visitor_id', 'in', userIds).or('customer_id', 'in', userIds))
      .execute();
    await db.deleteFrom('link_codes').where('shop', '=', shop).where('customer_id', 'in', userIds).execute();
    await db.deleteFrom('order_proofs').where('shop', '=', shop).where('user_id', 'in', userIds).execute();
  },
  async expire({ db, now }, shop) {
    for (const table of ['link_codes', 'order_proofs', 'proof_failures'] as const)
      await db.deleteFrom(table).where('shop', '=', shop).where('expires_at', '<', now).execute();
  },
};
