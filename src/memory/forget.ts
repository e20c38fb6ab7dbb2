import type { Tx } from '../storage/store.js';
import { deleteFacts, type FactKey, lockMemory } from './facts.js';
import { deleteItems, OWN_KINDS, type Provenance, readProfile, saveItem } from './profile.js';
import type { Owner } from './tables.js';

/** Deletes all three layers. The shop's tier and the record of consent are not the customer's memory, and stay. */
export async function forgetAll(tx: Tx, owner: Owner): Promise<void> {
  await lockMemory(tx, owner);
  const from = (table: 'profile_items' | 'memory_facts' | 'summaries') =>
    tx.db.deleteFrom(table).where('shop', '=', owner.shop).where('user_id', '=', owner.user_id);
  await from('profile_items').where('kind', 'in', OWN_KINDS).execute();
  await from('memory_facts').execute();
  await from('summaries').execute();
}

/** Summaries go too, since they may mention what is being forgotten. */
export async function forgetSome(tx: Tx, owner: Owner, itemIds: string[], facts: FactKey[]): Promise<void> {
  await deleteItems(tx, owner, itemIds);
  await deleteFacts(tx, owner, facts);
  await tx.db
    .deleteFrom('summaries')
    .where((eb) => eb.and({ ...owner }))
    .execute();
}

/** A withdrawal deletes what is remembered, and never expires. */
export async function setConsent(
  tx: Tx,
  owner: Owner,
  given: boolean,
  provenance: Omit<Provenance, 'expires_at'>,
): Promise<void> {
  if (!given) await forgetAll(tx, owner);
  await saveItem(
    tx,
    owner,
    { kind: 'consent', value: given ? 'given' : 'withdrawn' },
    { ...provenance, expires_at: null },
  );
}

/** For a write that was decided earlier: whether it may still happen. The answer holds until the transaction ends. */
export async function stillConsents(tx: Tx, owner: Owner): Promise<boolean> {
  await lockMemory(tx, owner);
  return !(await readProfile(tx.db, owner.shop, owner.user_id, tx.now)).optedOut;
}

/** When a visitor links to a customer, their memory follows them. So does a withdrawal of consent by either. */
export async function mergeMemory(tx: Tx, shop: string, visitorId: string, customerId: string): Promise<void> {
  const visitor: Owner = { shop, user_id: visitorId };
  const customer: Owner = { shop, user_id: customerId };
  const visitorConsents = await stillConsents(tx, visitor);
  if (!(await stillConsents(tx, customer))) return forgetAll(tx, visitor);
  if (!visitorConsents) return setConsent(tx, customer, false, { source: 'link', writer: 'customer' });
  for (const table of ['profile_items', 'memory_facts'] as const) {
    const rows = await tx.db
      .deleteFrom(table)
      .where('shop', '=', shop)
      .where('user_id', '=', visitorId)
      .returningAll()
      .execute();
    if (rows.length > 0)
      await tx.db
        .insertInto(table)
        .values(rows.map((row) => ({ ...row, ...customer })))
        .onConflict((conflict) => conflict.doNothing())
        .execute();
  }
  await forgetAll(tx, visitor);
}
