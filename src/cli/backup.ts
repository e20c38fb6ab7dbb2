import { statSync } from 'node:fs';
import { join } from 'node:path';
import { TABLE_SETS } from '../app/tables.js';
import { isoTime, systemClock } from '../core/clock.js';
import { createLog } from '../core/log.js';
import { backUp, restore } from '../storage/backup/backup.js';
import { describePlace, type StoreOptions } from '../storage/open.js';

function storeIn(dataFolder: string): StoreOptions {
  const databaseUrl = process.env.DATABASE_URL;
  return { databaseUrl, dataFolder, tableSets: TABLE_SETS, clock: systemClock, log: createLog('error') };
}

export async function runBackup(target: string, { data }: { data: string }): Promise<void> {
  const isFolder = /[/\\]$/.test(target) || statSync(target, { throwIfNoEntry: false })?.isDirectory();
  const dated = `xiaoer-${isoTime(Date.now()).replace(/[-:]|\.\d+/g, '')}.db.gz`;
  const file = isFolder ? join(target, dated) : target;
  const store = storeIn(data);
  const rows = await backUp(store, file);
  console.log(`Copied ${rows} rows from ${describePlace(store)} to ${file}.`);
  console.log("It holds customers' messages and the server's keys, so keep it private. The shop folder is not in it.");
}

export async function runRestore(file: string, { data }: { data: string }): Promise<void> {
  const store = storeIn(data);
  console.log(`Restored ${await restore(store, file)} rows to ${describePlace(store)}.`);
}
