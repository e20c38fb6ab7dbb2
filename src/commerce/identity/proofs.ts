import { DAY } from '../../core/clock.js';
import { digest } from '../../core/ids.js';
import type { Db, Tx } from '../../storage/store.js';
import { normalize } from '../../text/normalize.js';

/** Someone who offers a phone number for an order. */
export interface Claimant {
  shop: string;
  userId: string;
  orderId: string;
}

const WRONG_GUESSES_A_DAY = 5;
const PROOF_LIFE = 30 * DAY;

const digitsOf = (phone: string): string => phone.normalize('NFKC').replace(/\D/g, '').replace(/^0+/, '');

/** The whole number, with or without its country code. A tail of it proves nothing. */
export function samePhone(given: string, stored: string | undefined): boolean {
  const [shorter = '', longer = ''] = [given, stored ?? ''].map(digitsOf).sort((a, b) => a.length - b.length);
  if (shorter.length < 7 || !longer.endsWith(shorter)) return false;
  const prefix = longer.slice(0, -shorter.length);
  const international = /^\s*(\+|00)/.test(digitsOf(given) === longer ? given : (stored ?? ''));
  if (prefix === '' || (prefix === '86' && shorter.length === 11)) return true;
  if (longer.startsWith('86') && longer.length === 13) return false;
  // Only +1 and +7 are one digit long; other codes take two or three.
  const codeLength = /^[17]/.test(longer) ? [1] : [2, 3];
  return international && codeLength.includes(prefix.length) && shorter.length >= 8;
}

/** Counted for the order whether or not it exists, so that the limit gives nothing away. */
function subjectsOf({ userId, orderId }: Claimant): string[] {
  return [digest(`order:${normalize(orderId)}`), digest(`user:${userId}`)];
}

export async function isLockedOut(db: Db, claimant: Claimant, now: number): Promise<boolean> {
  const counts = await db
    .selectFrom('proof_failures')
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .where('shop', '=', claimant.shop)
    .where('subject', 'in', subjectsOf(claimant))
    .where('expires_at', '>', now)
    .groupBy('subject')
    .execute();
  return counts.some(({ count }) => count >= WRONG_GUESSES_A_DAY);
}

/** False, with nothing stored, if guesses made at the same time have used up the limit. */
export async function recordAttempt(tx: Tx, claimant: Claimant, right: boolean): Promise<boolean> {
  const { shop, userId: user_id, orderId: order_id } = claimant;
  const subjects = subjectsOf(claimant);
  for (const subject of subjects) await tx.lock(`proof:${shop}:${subject}`);
  if (await isLockedOut(tx.db, claimant, tx.now)) return false;
  if (right) {
    const expires_at = tx.now + PROOF_LIFE;
    await tx.db
      .insertInto('order_proofs')
      .values({ shop, user_id, order_id, expires_at })
      .onConflict((conflict) => conflict.columns(['shop', 'user_id', 'order_id']).doUpdateSet({ expires_at }))
      .execute();
  } else {
    const failures = subjects.map((subject) => ({ shop, subject, expires_at: tx.now + DAY }));
    await tx.db.insertInto('proof_failures').values(failures).execute();
  }
  return true;
}

/** Latest first. */
export async function provenOrderIds(db: Db, shop: string, userId: string, now: number): Promise<string[]> {
  const proofs = await db
    .selectFrom('order_proofs')
    .select('order_id')
    .where((eb) => eb.and({ shop, user_id: userId }))
    .where('expires_at', '>', now)
    .orderBy('expires_at', 'desc')
    .execute();
  return proofs.map((proof) => proof.order_id);
}
