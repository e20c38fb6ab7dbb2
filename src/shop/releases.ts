import { XiaoerError } from '../core/errors.js';
import { digest } from '../core/ids.js';
import type { Env } from '../core/log.js';
import type { Db, Tx } from '../storage/store.js';
import { withEnvironment } from './environment.js';
import { SHOP_FILE, type Snapshot } from './folder.js';
import type { ChannelMode, ReleaseRow, RolloutLogRow, RolloutRow } from './release-tables.js';
import { type Behaviour, behaviourSchema } from './settings/schema.js';
import { mergeEdits } from './settings-changes.js';

/** An immutable, numbered configuration. A turn reads exactly one. */
export interface Release {
  number: number;
  settings: Behaviour;
  flows: Snapshot['flows'];
}

export interface StoredRelease extends Omit<ReleaseRow, 'snapshot' | 'folder'> {
  snapshot: Snapshot;
  folder: Snapshot;
}

export const RELEASE_TOPIC = 'release';
/** In a rollout's modes, it stands for every channel that is not named. */
export const OTHER_CHANNELS = '*';
const FOLDER = 'folder';
const LOG_SHOWN = 50;

/** Nothing else changes the shop's releases or switches until the transaction ends. */
export async function lockRollout(tx: Tx, shop: string): Promise<RolloutRow> {
  await tx.lock(`releases:${shop}`);
  return readRollout(tx.db, shop);
}

/** The caller holds the shop's lock. */
export async function addRelease(tx: Tx, release: Omit<StoredRelease, 'number' | 'created_at'>): Promise<number> {
  const { last } = await tx.db
    .selectFrom('releases')
    .select((eb) => eb.fn.max('number').as('last'))
    .where('shop', '=', release.shop)
    .executeTakeFirstOrThrow();
  const number = (last ?? 0) + 1;
  const snapshots = { snapshot: JSON.stringify(release.snapshot), folder: JSON.stringify(release.folder) };
  await tx.db
    .insertInto('releases')
    .values({ ...release, ...snapshots, number, created_at: tx.now })
    .execute();
  return number;
}

/** A new release: the folder, with whatever staff had edited in `parent` and the folder has not changed since. */
export async function addFolderEdit(tx: Tx, shop: string, parent: number, folder: Snapshot): Promise<number> {
  const earlier = await getRelease(tx.db, shop, parent);
  const { merged, replaced } = mergeEdits(earlier.folder.settings, earlier.snapshot.settings, folder.settings);
  const note = replaced.length > 0 ? `${SHOP_FILE} replaces release ${parent}'s ${replaced.join(', ')}` : null;
  return addRelease(tx, { shop, snapshot: { ...folder, settings: merged }, folder, parent, author: FOLDER, note });
}

/** An edited folder becomes a new release, live at once unless a canary is running. */
export async function releaseFolder(tx: Tx, shop: string, folder: Snapshot): Promise<void> {
  await tx.lock(`releases:${shop}`);
  const folder_digest = digest(JSON.stringify(folder));
  const rollout = await tx.db.selectFrom('rollouts').selectAll().where('shop', '=', shop).executeTakeFirst();
  if (rollout?.folder_digest === folder_digest) return;
  if (!rollout) {
    const live = await addRelease(tx, { shop, snapshot: folder, folder, parent: null, author: FOLDER, note: null });
    await tx.db
      .insertInto('rollouts')
      .values({ shop, live, percent: 0, folder_digest, changed_at: tx.now, modes: '{}' })
      .execute();
    return;
  }
  const release = await addFolderEdit(tx, shop, rollout.live, folder);
  const change = rollout.candidate === null ? { live: release, changed_at: tx.now } : { waiting: release };
  await changeRollout(tx, shop, { ...change, folder_digest });
  await logRollout(tx, { shop, event: 'folder_edit', release, actor: FOLDER, detail: null });
}

export async function changeRollout(tx: Tx, shop: string, change: Partial<Omit<RolloutRow, 'shop'>>): Promise<void> {
  await tx.db.updateTable('rollouts').set(change).where('shop', '=', shop).execute();
  tx.publish({ topic: RELEASE_TOPIC, shop, id: '' });
}

export async function logRollout(tx: Tx, entry: Omit<RolloutLogRow, 'seq' | 'at'>): Promise<void> {
  await tx.db
    .insertInto('rollout_log')
    .values({ ...entry, at: tx.now })
    .execute();
}

/** The latest entries, newest first. */
export function readRolloutLog(db: Db, shop: string): Promise<Omit<RolloutLogRow, 'seq'>[]> {
  return db
    .selectFrom('rollout_log')
    .selectAll()
    .where('shop', '=', shop)
    .orderBy('seq', 'desc')
    .limit(LOG_SHOWN)
    .execute();
}

export function readRollout(db: Db, shop: string): Promise<RolloutRow> {
  return db.selectFrom('rollouts').selectAll().where('shop', '=', shop).executeTakeFirstOrThrow();
}

/** For the owner's terminal. */
export function describeRollout({ live, candidate, percent, waiting }: RolloutRow): string {
  if (candidate === null) return `Release ${live} is live.`;
  const held = waiting === null ? '' : ' The edit to the folder is kept, and takes effect when the canary ends.';
  return `Release ${live} is live, and release ${candidate} is a canary for ${percent}% of customers.${held}`;
}

export async function getRelease(db: Db, shop: string, number: number): Promise<StoredRelease> {
  const row = await db
    .selectFrom('releases')
    .selectAll()
    .where((eb) => eb.and({ shop, number }))
    .executeTakeFirst();
  if (!row) throw new XiaoerError('not_found', `there is no release ${number}`);
  return { ...row, snapshot: JSON.parse(row.snapshot), folder: JSON.parse(row.folder) };
}

export async function readSnapshot(db: Db, shop: string, number: number): Promise<Snapshot> {
  return (await getRelease(db, shop, number)).snapshot;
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

export function modesIn({ modes }: RolloutRow): Map<string, ChannelMode> {
  return new Map(Object.entries(JSON.parse(modes)));
}

export function modeIn(rollout: RolloutRow, channel: string): ChannelMode {
  const modes = modesIn(rollout);
  return modes.get(channel) ?? modes.get(OTHER_CHANNELS) ?? 'auto';
}
