import { type Keys, loadKeys } from '../access/keys.js';
import type { ChannelHub, ChannelPlugins } from '../channels/hub.js';
import type { TurnObserver } from '../conversation/commit.js';
import { Inbox } from '../conversation/inbox.js';
import type { Services } from '../conversation/services.js';
import { type Clock, systemClock } from '../core/clock.js';
import { XiaoerError } from '../core/errors.js';
import { createLog, type Env, type Log } from '../core/log.js';
import { escalateIfOverdue } from '../handoff/desk.js';
import { escalateTicket } from '../handoff/tickets.js';
import { createEncoders } from '../models/encoder.js';
import { readShopFolder } from '../shop/folder.js';
import { JobRunner } from '../storage/job-runner.js';
import { openStore } from '../storage/open.js';
import { wireAfterSales } from './after-sales.js';
import { wireChannels } from './channels.js';
import { wireMemory } from './memory.js';
import { wireModels } from './models.js';
import { wireOperations } from './operations.js';
import { reclaimFolder } from './reclaim-folder.js';
import { FOLDER_PARTS, type OpenShop, openShop, type ShopPlugins } from './shop.js';
import { TABLE_SETS } from './tables.js';
import { wireTelemetry } from './telemetry.js';
import { announceReport, watchFolder } from './watch.js';

export interface AppOptions extends ChannelPlugins, ShopPlugins {
  shopFolders: string[];
  /** Holds the SQLite database, unless `env.DATABASE_URL` names PostgreSQL. */
  dataFolder: string;
  /** Default: `process.env`. */
  env?: Env;
  clock?: Clock;
  log?: Log;
  /** Receives what loading found and how slow work is going. Default: nothing does. */
  announce?(line: string): void;
  /** Apply edits to the shop folders while running. Default: false. */
  watch?: boolean;
  /** A trial run: the shop's server is only read, and no channel or staff notice is contacted. Default: false. */
  scratch?: boolean;
}

export interface App extends Services {
  shops: OpenShop[];
  keys: Keys;
  channels: ChannelHub;
  /** Resolves once the encoder's background work is done, for runs that must be repeatable. */
  settled(): Promise<void>;
  close(): Promise<void>;
}

/** The composition root: opens the database and the shops, and starts answering. */
export async function createApp(options: AppOptions): Promise<App> {
  const closers: (() => Promise<void> | void)[] = [];
  const close = async (): Promise<void> => {
    for (const closer of closers.splice(0).reverse()) await closer();
  };
  try {
    return { ...(await assemble(options, (closer) => void closers.push(closer))), close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function assemble(options: AppOptions, onClose: Services['onClose']): Promise<Omit<App, 'close'>> {
  const {
    env = process.env,
    clock = systemClock,
    log = createLog(env.XIAOER_LOG ?? 'warn'),
    scratch = false,
  } = options;
  const folders = await Promise.all(options.shopFolders.map((folder) => readShopFolder(folder, env)));
  const ids = folders.map((folder) => folder.id);
  const repeated = ids.find((id, index) => ids.indexOf(id) !== index);
  if (repeated)
    throw new XiaoerError(
      'invalid',
      `Two shops have the id "${repeated}". Give one of them its own "id" in shop.yaml.`,
    );

  const store = await openStore({
    databaseUrl: env.DATABASE_URL,
    dataFolder: options.dataFolder,
    tableSets: TABLE_SETS,
    clock,
    log,
  });
  onClose(() => store.close());
  const encoders = createEncoders();
  onClose(() => encoders.close());

  const shops: OpenShop[] = [];
  for (const folder of folders) {
    const announce = (line: string): void => options.announce?.(folders.length > 1 ? `[${folder.id}] ${line}` : line);
    const shop = await openShop(folder, { store, clock, log, env, announce, scratch }, encoders, options);
    onClose(() => shop.close());
    for (const report of await Promise.all(FOLDER_PARTS.map((part) => shop.reload(part)))) announceReport(shop, report);
    if (options.watch) onClose(await watchFolder(shop));
    if (store.dialect === 'postgres') onClose(await reclaimFolder(shop));
    shops.push(shop);
  }

  const observers: TurnObserver[] = [];
  const jobs = new JobRunner({ store, clock, log, shops: ids });
  const inbox = new Inbox({ store, log, shops, observers });
  const services: Services = {
    store,
    tableSets: TABLE_SETS,
    clock,
    log,
    env,
    jobs,
    inbox,
    shops,
    onClose,
    observe: (observer) => void observers.push(observer),
    shop(id) {
      const shop = shops[ids.indexOf(id)];
      if (!shop) throw new XiaoerError('not_found', `there is no shop ${id}`);
      return shop;
    },
  };
  const keys = await loadKeys(store, shops, env);

  jobs.handle(escalateTicket, {
    run: ({ shop, payload }) => store.write((tx) => escalateIfOverdue(tx, shop, payload.id)),
  });
  for (const wire of [wireAfterSales, wireModels, wireMemory, wireOperations, wireTelemetry]) await wire(services);
  const channels = wireChannels(services, options);
  await jobs.start();
  onClose(() => jobs.stop());
  inbox.start();
  onClose(() => inbox.stop());

  async function settled(): Promise<void> {
    for (const shop of shops)
      await Promise.all([shop.knowledge.settled(), (await shop.releaseFor('')).understander.settled()]);
  }
  return { ...services, shops, keys, channels, settled };
}
