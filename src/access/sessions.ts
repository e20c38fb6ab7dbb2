import { DAY } from '../core/clock.js';
import { digest, newSecret } from '../core/ids.js';
import type { ShopContext } from '../shop/context.js';
import type { Db, Tx } from '../storage/store.js';
import { findAccount } from './accounts.js';
import { type Keyring, keyHolder } from './keyring.js';
import type { Principal } from './roles.js';
import type { SessionRow } from './tables.js';

export const SESSION_LIFE = 7 * DAY;

export type SignIn = Pick<SessionRow, 'via' | 'subject'>;

/** Returns the cookie's value. Only its digest is stored. */
export async function openSession({ db, now }: Tx, signIn: SignIn): Promise<string> {
  const token = newSecret('xe_session');
  await db
    .insertInto('staff_sessions')
    .values({ ...signIn, digest: digest(token), expires_at: now + SESSION_LIFE })
    .execute();
  return token;
}

export async function closeSession({ db }: Tx, token: string): Promise<void> {
  await db.deleteFrom('staff_sessions').where('digest', '=', digest(token)).execute();
}

export function findSession(db: Db, token: string, now: number): Promise<SignIn | undefined> {
  return db
    .selectFrom('staff_sessions')
    .select(['via', 'subject'])
    .where('digest', '=', digest(token))
    .where('expires_at', '>', now)
    .executeTakeFirst();
}

/** Asked on every request, so a changed role or a revoked key counts at once. */
export async function signedInAs(
  db: Db,
  keyring: Keyring,
  shops: ShopContext[],
  { via, subject }: SignIn,
): Promise<Principal | undefined> {
  if (via === 'account') return findAccount(db, subject);
  if (via === 'key') {
    const key = keyring.find(subject);
    return key?.role === 'admin' ? keyHolder(key) : undefined;
  }
  const isDemo = shops.some((shop) => shop.id === subject && shop.demo);
  return isDemo ? { role: 'admin', name: 'demo staff', shops: [subject], demo: true } : undefined;
}
