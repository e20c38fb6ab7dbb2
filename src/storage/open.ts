import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Clock } from '../core/clock.js';
import { XiaoerError } from '../core/errors.js';
import type { Log } from '../core/log.js';
import { createEventHub } from './events.js';
import { migrate } from './migrate.js';
import { causeOf } from './outage.js';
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

export function describePlace({ databaseUrl, dataFolder }: StoreOptions): string {
  return databaseUrl ? 'PostgreSQL at DATABASE_URL' : `the database in ${dataFolder}`;
}

export async function openStore(options: StoreOptions): Promise<Store> {
  const store = await connectStore(options);
  try {
    await migrate(store, options.tableSets);
    return store;
  } catch (error) {
    await store.close();
    throw error;
  }
}

/** Opens the database as it is, at whatever version. */
export async function connectStore(options: StoreOptions): Promise<Store> {
  const { databaseUrl, dataFolder, clock, log } = options;
  const events = createEventHub(log);
  try {
    if (databaseUrl) return await (await import('./postgres.js')).openPostgres(databaseUrl, clock, events, log);
    await mkdir(dataFolder, { recursive: true, mode: 0o700 });
    return (await import('./sqlite.js')).openSqlite(join(dataFolder, SQLITE_FILE), clock, events);
  } catch (error) {
    throw new XiaoerError('unavailable', `Cannot open ${describePlace(options)}: ${causeOf(error)}`, { cause: error });
  }
}
