import { digest } from '../core/ids.js';
import type { Language } from '../core/language.js';
import { prepared } from '../storage/prepared.js';
import type { Db, Tx } from '../storage/store.js';
import { normalize } from '../text/normalize.js';
import type { ItemKind, Owner, ProfileItemRow } from './tables.js';

export interface Profile {
  brief: boolean;
  /** As the customer chose it. Without a choice, replies are detailed. */
  style?: string;
  language?: Language;
  /** What the customer asked to be called. */
  name?: string;
  /** In the customer's words, oldest first. They inform wording and change no rule. */
  preferences?: string[];
  /** Set by the shop alone. It raises a ticket's priority and does nothing else. */
  tier?: string;
  /** The customer has withdrawn consent, so nothing is remembered. */
  optedOut?: boolean;
}

export interface Setting {
  kind: ItemKind;
  value: string;
}

export type Provenance = Pick<ProfileItemRow, 'source' | 'writer' | 'expires_at'>;

/** The kinds that a customer can save and delete. */
export const OWN_KINDS: ItemKind[] = ['style', 'language', 'name', 'preference'];
const MOST_PREFERENCES = 10;

const itemsOf = prepared((db, owner: Owner) =>
  db
    .selectFrom('profile_items')
    .selectAll()
    .where((eb) => eb.and({ ...owner })),
);

export async function listItems(db: Db, { shop, user_id }: Owner, now: number): Promise<ProfileItemRow[]> {
  const { rows } = await itemsOf(db, { shop, user_id });
  return rows.filter((item) => (item.expires_at ?? Infinity) > now).sort((a, b) => a.updated_at - b.updated_at);
}

export async function readProfile(db: Db, shop: string, userId: string, now: number): Promise<Profile> {
  const items = await listItems(db, { shop, user_id: userId }, now);
  const valueOfKind = (kind: ItemKind): string | undefined => items.find((item) => item.kind === kind)?.value;
  return {
    brief: valueOfKind('style') === 'brief',
    style: valueOfKind('style'),
    language: valueOfKind('language') as Language | undefined,
    name: valueOfKind('name'),
    preferences: items.filter((item) => item.kind === 'preference').map((item) => item.value),
    tier: valueOfKind('tier'),
    optedOut: valueOfKind('consent') === 'withdrawn',
  };
}

export function itemId({ kind, value }: Setting): string {
  return kind === 'preference' ? `preference-${digest(normalize(value)).slice(0, 12)}` : kind;
}

export async function saveItem(tx: Tx, owner: Owner, setting: Setting, provenance: Provenance): Promise<void> {
  const content = { ...setting, ...provenance, updated_at: tx.now };
  await tx.db
    .insertInto('profile_items')
    .values({ ...owner, id: itemId(setting), ...content })
    .onConflict((conflict) => conflict.columns(['shop', 'user_id', 'id']).doUpdateSet(content))
    .execute();
  if (setting.kind !== 'preference') return;
  const preferences = (await listItems(tx.db, owner, tx.now)).filter((item) => item.kind === 'preference');
  await deleteItems(
    tx,
    owner,
    preferences.slice(0, -MOST_PREFERENCES).map((item) => item.id),
  );
}

export async function deleteItems(tx: Tx, owner: Owner, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  await tx.db
    .deleteFrom('profile_items')
    .where((eb) => eb.and({ ...owner }))
    .where('id', 'in', ids)
    .execute();
}
