import { XiaoerError } from '../core/errors.js';
import { digest } from '../core/ids.js';
import type { Env } from '../core/log.js';
import type { Db, Tx } from '../storage/store.js';
import { withEnvironment } from './environment.js';
import { SHOP_FILE, type Snapshot } from './folder.js';
import type { RolloutRow } from './release-tables.js';
import { type Behaviour, behaviourSchema } from './settings/schema.js';

/** An immutable, numbered configuration. A turn reads exactly one. */
export interface Release {
  number: number;
  settings: Behaviour;
  flows: Snapshot['flows'];
}

export const RELEASE_TOPIC = 'release';

export async function addRelease(tx: Tx, shop: string, snapshot: Snapshot, author: string): Promise<number> {
  await tx.lock(`releases:${shop}`);
  const { last } = await tx.db
    .selectFrom('releases')
    .select((eb) => eb.fn.max('number').as('last'))
    .where('shop', '=', shop)
    .executeTakeFirstOrThrow();
  const number = (last ?? 0) + 1;
  await tx.db
    .insertInto('releases')
    .values({ shop, number, snapshot: JSON.stringify(snapshot), author, created_at: tx.now })
    .execute();
  return number;
}

/** An edited folder becomes a new release, live at once unless a canary is running. */
export async function releaseFolder(tx: Tx, shop: string, snapshot: Snapshot): Promise<void> {
  await tx.lock(`releases:${shop}`);
  const folder_digest = digest(JSON.stringify(snapshot));
  const rollout = await tx.db.selectFrom('rollouts').selectAll().where('shop', '=', shop).executeTakeFirst();
  if (rollout?.folder_digest === folder_digest) return;
  const live = await addRelease(tx, shop, snapshot, 'folder');
  if (rollout)
    return changeRollout(
      tx,
      shop,
      rollout.candidate === null ? { live, folder_digest, changed_at: tx.now } : { folder_digest },
    );
  await tx.db
    .insertInto('rollouts')
    .values({ shop, live, percent: 0, folder_digest, changed_at: tx.now, modes: '{}' })
    .execute();
}

export async function changeRollout(tx: Tx, shop: string, change: Partial<Omit<RolloutRow, 'shop'>>): Promise<void> {
  await tx.db.updateTable('rollouts').set(change).where('shop', '=', shop).execute();
  tx.publish({ topic: RELEASE_TOPIC, shop, id: '' });
}

export function readRollout(db: Db, shop: string): Promise<RolloutRow> {
  return db.selectFrom('rollouts').selectAll().where('shop', '=', shop).executeTakeFirstOrThrow();
}

export async function readSnapshot(db: Db, shop: string, number: number): Promise<Snapshot> {
  const row = await db
    .selectFrom('releases')
    .select('snapshot')
    .where((eb) => eb.and({ shop, number }))
    .executeTakeFirst();
  if (!row) throw new XiaoerError('not_found', `there is no release ${number}`);
  return JSON.parse(row.snapshot);
}

export function toRelease(number: number, snapshot: Snapshot, env: Env): Release {
  const settings = withEnvironment(snapshot.settings, env, (path, cause) => ({
    file: SHOP_FILE,
    where: path.join('.'),
    cause,
  }));
  return { number, settings: behaviourSchema.parse(settings), flows: snapshot.flows };
}

/** A customer's place in a canary is stable, and raising the share only adds customers. */
export function releaseNumberFor({ shop, live, candidate, percent }: RolloutRow, userId: string): number {
  if (candidate === null) return live;
  return Number.parseInt(digest(`${shop}:${candidate}:${userId}`).slice(0, 8), 16) % 100 < percent ? candidate : live;
}
