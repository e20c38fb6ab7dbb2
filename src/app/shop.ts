import { LRUCache } from 'lru-cache';
import { type OpenTool, openTools } from '../answering/model/own-tools.js';
import type { ShopBackend } from '../commerce/backend/in-code.js';
import { createCommerce } from '../commerce/commerce.js';
import { createOrderFiles } from '../commerce/exports/order-files.js';
import { createCatalogue } from '../commerce/products/catalogue.js';
import type { PreparedRelease, Shop } from '../conversation/shop.js';
import { SECOND } from '../core/clock.js';
import { messageOf } from '../core/errors.js';
import { packagePath } from '../core/paths.js';
import type { LoadReport } from '../core/problems.js';
import { loadFlows } from '../flows/library.js';
import { createKnowledge } from '../knowledge/knowledge.js';
import { createChatModels } from '../models/chat.js';
import type { Encoders } from '../models/encoder.js';
import type { ShopContext } from '../shop/context.js';
import { readShopFolder, type ShopFolder } from '../shop/folder.js';
import {
  describeRollout,
  modeIn,
  RELEASE_TOPIC,
  readRollout,
  readSnapshot,
  releaseFolder,
  releaseNumberFor,
  toRelease,
} from '../shop/releases.js';
import { createUnderstander } from '../understanding/understander.js';

export const FOLDER_PARTS = ['settings', 'knowledge', 'orders', 'products'] as const;
export type FolderPartName = (typeof FOLDER_PARTS)[number];

export interface OpenShop extends Shop {
  /** Reads one part of the folder again. Faulty settings throw, and the running ones stay. */
  reload(part: FolderPartName): Promise<LoadReport>;
  close(): Promise<void>;
}

/** Each is called once for each shop, and gives nothing for a shop that lacks it. */
export interface ShopPlugins {
  /** Takes the place of the order files and of `commerce` in `shop.yaml`. */
  backend?(shop: { id: string }): ShopBackend | undefined;
  /** Look-ups for the chat model, by name. */
  tools?: Record<string, OpenTool>;
}

type Surroundings = Pick<ShopContext, 'store' | 'clock' | 'log' | 'env' | 'announce' | 'scratch'>;

/** In case an event from another replica is lost. */
const ROLLOUT_POLL = 2 * SECOND;

export async function openShop(
  first: ShopFolder,
  surroundings: Surroundings,
  encoders: Encoders,
  plugins: ShopPlugins,
): Promise<OpenShop> {
  const { id, path } = first;
  const { store, env, log } = surroundings;
  const tools = openTools(id, plugins.tools);
  const readRelease = async (number: number) => toRelease(number, await readSnapshot(store.db, id, number), env);
  const publish = async ({ snapshot }: ShopFolder): Promise<void> => {
    loadFlows(snapshot.flows);
    await store.write((tx) => releaseFolder(tx, id, snapshot));
  };

  await publish(first);
  let { setup } = first;
  let rollout = await readRollout(store.db, id);
  let { settings } = await readRelease(rollout.live);
  const context: ShopContext = {
    ...surroundings,
    id,
    folder: path,
    demo: path.startsWith(packagePath('examples', 'demo-')),
    get setup() {
      return setup;
    },
    get settings() {
      return settings;
    },
  };

  const encoder = encoders.forShop(context);
  const prepared = new LRUCache<number, PreparedRelease>({
    max: 4,
    ignoreFetchAbort: true,
    async fetchMethod(number) {
      const release = await readRelease(number);
      const library = loadFlows(release.flows);
      const understander = await createUnderstander(context, release.settings, library.own, encoder);
      return { ...release, library, understander, models: createChatModels(context, release) };
    },
  });
  const release = (number: number): Promise<PreparedRelease> => prepared.forceFetch(number);

  let following = Promise.resolve();
  function followRollout(): Promise<void> {
    following = following
      .then(async () => {
        rollout = await readRollout(store.db, id);
        ({ settings } = await release(rollout.live));
      })
      .catch((error) => log.error({ shop: id, cause: messageOf(error) }, 'cannot read the live release'));
    return following;
  }

  const knowledge = createKnowledge(context, encoder);
  const orderFiles = createOrderFiles(context);
  const commerce = createCommerce(context, orderFiles, plugins.backend?.({ id }));
  const catalogue = createCatalogue(context, () => commerce.products());
  const reports = new Map<string, LoadReport>();
  const loaders: Record<FolderPartName, () => Promise<LoadReport>> = {
    async settings() {
      const folder = await readShopFolder(path, env);
      await publish(folder);
      ({ setup } = folder);
      await followRollout();
      return { notes: [describeRollout(rollout)], problems: [] };
    },
    knowledge: () => knowledge.load(),
    orders: () => orderFiles.load(),
    products: () => catalogue.load(),
  };
  async function reload(part: FolderPartName): Promise<LoadReport> {
    const report = await loaders[part]();
    reports.set(part, report);
    return report;
  }

  const unsubscribe = store.subscribe(RELEASE_TOPIC, (event) => void (event.shop === id && followRollout()));
  const poll = setInterval(followRollout, ROLLOUT_POLL).unref();
  return Object.assign(context, {
    encoder,
    knowledge,
    orderFiles,
    commerce,
    catalogue,
    tools,
    reports,
    release,
    reload,
    releaseFor: (userId: string) => release(releaseNumberFor(rollout, userId)),
    modeOf: (channel: string) => modeIn(rollout, channel),
    followRollout,
    async close() {
      unsubscribe();
      clearInterval(poll);
      await following;
      await Promise.all([knowledge.close(), orderFiles.close(), catalogue.close()]);
    },
  });
}
