import { createReadStream, createWriteStream, existsSync, statSync } from 'node:fs';
import { mkdir, mkdtemp, open, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { XiaoerError } from '../../core/errors.js';
import { connectStore, describePlace, SQLITE_FILE, type StoreOptions } from '../open.js';
import { causeOf } from '../outage.js';
import type { Store } from '../store.js';
import { holdsXiaoer } from './catalogs.js';
import { copyDatabase } from './copy.js';

/** Writes a gzipped SQLite database, whichever kind is being served, and returns the number of rows. */
export async function backUp(options: StoreOptions, file: string): Promise<number> {
  try {
    if (existsSync(file)) throw new Error('that file exists, and is never overwritten.');
    if (!options.databaseUrl && !existsSync(join(options.dataFolder, SQLITE_FILE)))
      throw new Error('there is no database there. Name the folder that the server uses with --data.');
    // Beside the result, so that the file gets its name only once it is whole.
    return await withWorkFolder(dirname(file), async (folder) => {
      const rows = await copy(options, { ...options, databaseUrl: undefined, dataFolder: folder });
      // SQLite empties its log on closing, unless it could not move the rows out of it.
      if (statSync(join(folder, `${SQLITE_FILE}-wal`), { throwIfNoEntry: false })?.size)
        throw new Error('the disk is full or faulty.');
      const packed = join(folder, 'packed');
      await pipeline(
        createReadStream(join(folder, SQLITE_FILE)),
        createGzip(),
        createWriteStream(packed, { mode: 0o600 }),
      );
      await flush(packed);
      await rename(packed, file);
      return rows;
    });
  } catch (error) {
    throw failure(`Cannot back up ${describePlace(options)} to ${file}`, error);
  }
}

/** Fills an empty database of either kind from a backup, and returns the number of rows. */
export async function restore(options: StoreOptions, file: string): Promise<number> {
  try {
    return await withWorkFolder(tmpdir(), async (folder) => {
      await pipeline(createReadStream(file), createGunzip(), createWriteStream(join(folder, SQLITE_FILE))).catch(
        (error: NodeJS.ErrnoException) => {
          throw error.code?.startsWith('Z_') ? new Error(`it is damaged, or is no backup (${error.message}).`) : error;
        },
      );
      return copy({ ...options, databaseUrl: undefined, dataFolder: folder }, options);
    });
  } catch (error) {
    throw failure(`Cannot restore ${file} to ${describePlace(options)}`, error);
  }
}

const failure = (what: string, error: unknown): XiaoerError =>
  new XiaoerError(error instanceof XiaoerError ? error.code : 'invalid', `${what}: ${causeOf(error)}`, {
    cause: error,
  });

function copy(from: StoreOptions, to: StoreOptions): Promise<number> {
  return withStore(from, async (source) => {
    if (!(await holdsXiaoer(source.db, source.dialect))) throw new Error('there is no Xiaoer data to copy.');
    return withStore(to, (target) => copyDatabase(source, target, from.tableSets));
  });
}

async function withStore<T>(options: StoreOptions, work: (store: Store) => Promise<T>): Promise<T> {
  const store = await connectStore(options);
  return work(store).finally(() => store.close());
}

async function withWorkFolder<T>(parent: string, work: (folder: string) => Promise<T>): Promise<T> {
  await mkdir(parent, { recursive: true, mode: 0o700 });
  const folder = await mkdtemp(join(parent, '.xiaoer-copy-'));
  return work(folder).finally(() => rm(folder, { recursive: true, force: true }));
}

async function flush(file: string): Promise<void> {
  const handle = await open(file, 'r+');
  await handle.sync().finally(() => handle.close());
}
