import { stringify } from 'yaml';
import type { Shop } from '../../conversation/shop.js';
import { messageOf, XiaoerError } from '../../core/errors.js';
import { withEnvironment } from '../../shop/environment.js';
import { SHOP_FILE, type Snapshot } from '../../shop/folder.js';
import type { RolloutRow } from '../../shop/release-tables.js';
import {
  addRelease,
  getRelease,
  lockRollout,
  readRollout,
  readSnapshot,
  type StoredRelease,
} from '../../shop/releases.js';
import { checkReplies } from '../../shop/replies.js';
import { behaviourSchema, setupSchema } from '../../shop/settings/schema.js';
import { changesBetween, type SettingChange } from '../../shop/settings-changes.js';
import { ConfigurationError, parseYaml, validateYaml, type YamlFile } from '../../shop/yaml-file.js';
import type { Page, PageRequest } from '../../storage/page.js';
import type { Db } from '../../storage/store.js';
import { newestFirst } from '../newest-first.js';

export type ReleaseState = 'live' | 'canary' | 'waiting' | 'candidate' | 'past';
export type ListedRelease = Omit<StoredRelease, 'shop' | 'snapshot' | 'folder'> & { state: ReleaseState };

export interface DescribedRelease extends ListedRelease {
  settings: string;
  flows: string[];
  changes: SettingChange[];
  console_edits: SettingChange[];
}

export interface Draft {
  /** The behaviour keys of `shop.yaml`, as YAML. */
  settings: string;
  /** The release whose settings were edited. */
  basedOn: number;
  author: string;
  note?: string;
}

export const settingsText = ({ settings }: Snapshot): string =>
  stringify(settings, { lineWidth: 0, aliasDuplicateObjects: false });

function parseSettings(text: string): YamlFile {
  try {
    const yaml = parseYaml(SHOP_FILE, text);
    return { ...yaml, data: JSON.parse(JSON.stringify(yaml.data ?? {})) };
  } catch (error) {
    if (error instanceof ConfigurationError) throw error;
    // Aliases that form a circle or multiply without end.
    throw new ConfigurationError([{ file: SHOP_FILE, cause: messageOf(error).split('\n')[0] ?? '' }]);
  }
}

/** The settings as written. Throws a `ConfigurationError` that gives each problem's line. */
export async function checkSettings({ id, store, env }: Shop, text: string): Promise<Snapshot['settings']> {
  const yaml = parseSettings(text);
  const live = await readSnapshot(store.db, id, (await readRollout(store.db, id)).live);
  const refused = changesBetween(live.settings, yaml.data).flatMap(({ key, after }) => {
    const path = key.split('.');
    if (Object.hasOwn(setupSchema.shape, path[0] ?? ''))
      return yaml.problemAt(path, `not part of a release; set it in the folder's ${SHOP_FILE}`);
    // Otherwise anyone who may edit a reply could have the bot read out the server's secrets.
    if (/\$\{\w+\}/.test(JSON.stringify(after)))
      return yaml.problemAt(path, `only the folder's ${SHOP_FILE} may name an environment variable`);
    return [];
  });
  if (refused.length > 0) throw new ConfigurationError(refused);
  const settings = validateYaml(yaml, behaviourSchema, withEnvironment(yaml.data, env, yaml.problemAt));
  const problems = checkReplies(settings.replies, yaml.problemAt);
  if (problems.length > 0) throw new ConfigurationError(problems);
  return yaml.data as Snapshot['settings'];
}

/** Stores edited settings, with the flows of the release that was edited, as a release that nobody is served yet. */
export async function createCandidate(shop: Shop, { settings: text, basedOn, author, note }: Draft): Promise<number> {
  const settings = await checkSettings(shop, text);
  return shop.store.write(async (tx) => {
    const rollout = await lockRollout(tx, shop.id);
    const edited = await getRelease(tx.db, shop.id, basedOn);
    if (basedOn !== rollout.live && edited.parent !== rollout.live)
      throw new XiaoerError(
        'conflict',
        `based_on: release ${rollout.live} is live now; edit that one, so that its changes are kept`,
      );
    const { snapshot, folder } = edited;
    return addRelease(tx, {
      shop: shop.id,
      snapshot: { ...snapshot, settings },
      folder,
      parent: rollout.live,
      author,
      note: note ?? null,
    });
  });
}

export function stateOf(
  { number, parent }: Pick<StoredRelease, 'number' | 'parent'>,
  rollout: RolloutRow,
): ReleaseState {
  if (number === rollout.live) return 'live';
  if (number === rollout.candidate) return 'canary';
  if (number === rollout.waiting) return 'waiting';
  return parent === rollout.live ? 'candidate' : 'past';
}

export async function listReleases(db: Db, shop: string, page: PageRequest): Promise<Page<ListedRelease>> {
  const rollout = await readRollout(db, shop);
  const query = db
    .selectFrom('releases')
    .select(['number', 'parent', 'author', 'note', 'created_at'])
    .where('shop', '=', shop);
  const { items, next_cursor } = await newestFirst(query, 'number', page);
  return { items: items.map((release) => ({ ...release, state: stateOf(release, rollout) })), next_cursor };
}

export async function describeRelease(db: Db, shop: string, number: number): Promise<DescribedRelease> {
  const { snapshot, folder, ...release } = await getRelease(db, shop, number);
  const parent = release.parent === null ? snapshot : await readSnapshot(db, shop, release.parent);
  return {
    ...release,
    state: stateOf(release, await readRollout(db, shop)),
    settings: settingsText(snapshot),
    flows: Object.keys(snapshot.flows),
    changes: [...changesBetween(parent.settings, snapshot.settings), ...changesBetween(parent.flows, snapshot.flows)],
    console_edits: changesBetween(folder.settings, snapshot.settings),
  };
}
