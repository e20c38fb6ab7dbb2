import { existsSync, statSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { XiaoerError } from '../core/errors.js';
import type { Env } from '../core/log.js';
import { decodeText } from '../files/decode.js';
import { withEnvironment } from './environment.js';
import { checkReplies } from './replies.js';
import { behaviourSchema, type Setup, shopFileSchema } from './settings/schema.js';
import { ConfigurationError, parseYaml, validateYaml } from './yaml-file.js';

/** What a release stores: the behaviour keys of `shop.yaml` as written, and the shop's flow files by path. */
export interface Snapshot {
  settings: Record<string, unknown>;
  flows: Record<string, string>;
}

export interface ShopFolder {
  id: string;
  path: string;
  setup: Setup;
  snapshot: Snapshot;
}

export const SHOP_FILE = 'shop.yaml';

export async function readShopFolder(folder: string, env: Env): Promise<ShopFolder> {
  const path = resolve(folder);
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    throw new XiaoerError('invalid', `${folder} is not a folder. Make a shop folder with: xiaoer init ${folder}`);
  }
  const file = join(path, SHOP_FILE);
  const yaml = parseYaml(SHOP_FILE, existsSync(file) ? decodeText(await readFile(file)) : '');
  const written = yaml.data ?? {};
  const settings = validateYaml(yaml, shopFileSchema, withEnvironment(written, env, yaml.problemAt));
  const replyProblems = checkReplies(settings.replies, yaml.problemAt);
  if (replyProblems.length > 0) throw new ConfigurationError(replyProblems);

  const behaviour = Object.entries(written).filter(([key]) => key in behaviourSchema.shape);
  return {
    id: settings.id ?? basename(path),
    path,
    setup: settings,
    snapshot: { settings: Object.fromEntries(behaviour), flows: await readYamlFolder(path, 'flows') },
  };
}

/** The YAML files below `root/folder`, by their path from `root`. */
export async function readYamlFolder(root: string, folder: string): Promise<Record<string, string>> {
  if (!existsSync(join(root, folder))) return {};
  const names = (await readdir(join(root, folder), { recursive: true }))
    .filter((name) => /\.ya?ml$/i.test(name))
    .sort();
  const files = names.map(async (name) => [`${folder}/${name}`, decodeText(await readFile(join(root, folder, name)))]);
  return Object.fromEntries(await Promise.all(files));
}
