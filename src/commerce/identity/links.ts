import { randomInt } from 'node:crypto';
import { MINUTE } from '../../core/clock.js';
import { digest } from '../../core/ids.js';
import type { Db, Tx } from '../../storage/store.js';

/** No 0, O, 1 or I, which are misread. Nine of these and a digit are 48 bits. */
const CODE_LETTERS = 'ABCDEFGHJKLMNPQRSTUVWXYZ23456789';
const CODE_LIFE = 10 * MINUTE;
export const LINK_CODE = /LINK-[A-Z0-9]{10}/;

/** From now the visitor is this customer. The caller has the shop's word for it. */
export async function linkCustomer(tx: Tx, shop: string, visitorId: string, customerId: string): Promise<void> {
  const link = { customer_id: customerId, created_at: tx.now };
  await tx.db
    .insertInto('customer_links')
    .values({ shop, visitor_id: visitorId, ...link })
    .onConflict((conflict) => conflict.columns(['shop', 'visitor_id']).doUpdateSet(link))
    .execute();
}

export async function unlinkCustomer(tx: Tx, shop: string, visitorId: string): Promise<void> {
  await tx.db.deleteFrom('customer_links').where('shop', '=', shop).where('visitor_id', '=', visitorId).execute();
}

export async function linkedCustomer(db: Db, shop: string, visitorId: string): Promise<string | undefined> {
  const link = await db
    .selectFrom('customer_links')
    .select('customer_id')
    .where((eb) => eb.and({ shop, visitor_id: visitorId }))
    .executeTakeFirst();
  return link?.customer_id;
}

/** Every id that one person is known by, given any of them. The shop's own comes first. */
export async function userIdsOf(db: Db, shop: string, userId: string): Promise<string[]> {
  const customer_id = (await linkedCustomer(db, shop, userId)) ?? userId;
  const links = await db
    .selectFrom('customer_links')
    .select('visitor_id')
    .where((eb) => eb.and({ shop, customer_id }))
    .execute();
  return [customer_id, ...links.map((link) => link.visitor_id)];
}

/** A code for the customer to paste into any chat. It works once. */
export async function issueLinkCode(
  tx: Tx,
  shop: string,
  customerId: string,
): Promise<{ code: string; expiresAt: number }> {
  const letters = Array.from({ length: 9 }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('');
  // Without a digit the code would read as English words, and change the language of the reply.
  const code = `LINK-${letters}${randomInt(2, 10)}`;
  const expiresAt = tx.now + CODE_LIFE;
  await tx.db
    .insertInto('link_codes')
    .values({ shop, digest: digest(code), customer_id: customerId, expires_at: expiresAt })
    .execute();
  return { code, expiresAt };
}

/** Uses the code up and gives its customer, unless it is unknown or has expired. */
export async function spendLinkCode(tx: Tx, shop: string, code: string): Promise<string | undefined> {
  const spent = await tx.db
    .deleteFrom('link_codes')
    .where((eb) => eb.and({ shop, digest: digest(code) }))
    .where('expires_at', '>', tx.now)
    .returning('customer_id')
    .executeTakeFirst();
  return spent?.customer_id;
}
