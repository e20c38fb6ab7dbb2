import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Clock } from '../core/clock.js';
import { messageOf, XiaoerError } from '../core/errors.js';
import type { Log } from '../core/log.js';
import { createEventHub } from './events.js';
import { migrate } from './migrate.js';
import type { Store } from './store.js';
import type { TableSet } from './table-set.js';

export interface StoreOptions {
  /** PostgreSQL. Without it, SQLite in `dataFolder`. */
  databaseUrl?: string;
  dataFolder: string;
  tableSets: TableSet[];
  clock: Clock;
  log: Log;
}

export const SQLITE_FILE = 'xiaoer.db';

export async function openStore(options: StoreOptions): Promise<Store> {
  const store = await connect(options).catch((error: unknown) => {
    const place = options.databaseUrl ? 'PostgreSQL at DATABASE_URL' : `the database in ${options.dataFolder}`;
    throw new XiaoerError('unavailable', `Cannot open ${place}: ${messageOf(error)}`, { cause: error });
  });
  try {
    await migrate(store, options.tableSets);
    return store;
  } catch (error) {
    await store.close();
    throw error;
  }
}

async function connect({ databaseUrl, dataFolder, clock, log }: StoreOptions): Promise<Store> {
  const events = createEventHub(log);
  if (databaseUrl) return (await import('./postgres.js')).openPostgres(databaseUrl, clock, events, log);
  await mkdir(dataFolder, { recursive: true, mode: 0o700 });
  return (await import('./sqlite.js')).openSqlite(join(dataFolder, SQLITE_FILE), clock, events);
}
