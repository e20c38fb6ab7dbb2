import { createTable, type TableSet } from '../storage/table-set.js';
import type { StaffRole } from './roles.js';

export interface IssuedKeyRow {
  id: string;
  /** Empty for an admin key, which opens every shop. */
  shop: string;
  name: string;
  digest: string;
  created_at: number;
  expires_at: number | null;
}

export interface AccountRow {
  name: string;
  role: StaffRole;
  /** JSON: shop ids. Null: every shop. */
  shops: string | null;
  password_hash: string;
  created_at: number;
}

export interface SessionRow {
  digest: string;
  /** What was shown at sign-in. The session lasts only while that still holds. */
  via: 'account' | 'key' | 'demo';
  /** The account's name, the key's digest or the demo shop's id. */
  subject: string;
  expires_at: number;
}

declare module '../storage/store.js' {
  interface Tables {
    /** Made at first start, and shared by replicas. */
    generated_secrets: { shop: string; name: string; value: string };
    issued_keys: IssuedKeyRow;
    staff_accounts: AccountRow;
    staff_sessions: SessionRow;
    rate_counts: { digest: string; used: number; resets_at: number };
  }
}

export const accessTables: TableSet[] = [
  {
    name: 'access',
    tables: ['generated_secrets', 'issued_keys', 'staff_accounts', 'staff_sessions', 'rate_counts'],
    holds: 'shop',
    migrations: [
      async (tx) => {
        await createTable(
          tx,
          'generated_secrets',
          { shop: 'text', name: 'text', value: 'text' },
          { primary: ['shop', 'name'] },
        );
        await createTable(
          tx,
          'issued_keys',
          { id: 'text', shop: 'text', name: 'text', digest: 'text', created_at: 'bigint', expires_at: 'bigint?' },
          { primary: ['id'] },
        );
        await createTable(
          tx,
          'staff_accounts',
          { name: 'text', role: 'text', shops: 'text?', password_hash: 'text', created_at: 'bigint' },
          { primary: ['name'] },
        );
        await createTable(
          tx,
          'staff_sessions',
          { digest: 'text', via: 'text', subject: 'text', expires_at: 'bigint' },
          { primary: ['digest'] },
        );
        await createTable(
          tx,
          'rate_counts',
          { digest: 'text', used: 'integer', resets_at: 'bigint' },
          { primary: ['digest'] },
        );
      },
    ],
    async expire({ db, now }) {
      await db.deleteFrom('staff_sessions').where('expires_at', '<', now).execute();
      await db.deleteFrom('rate_counts').where('resets_at', '<', now).execute();
    },
  },
];
