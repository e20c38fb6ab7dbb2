import { execFile } from 'node:child_process';
import { readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../src/core/paths.js';
import { backUp, restore } from '../../src/storage/backup/backup.js';
import { openStore } from '../../src/storage/open.js';
import { createTable } from '../../src/storage/table-set.js';
import { comparableDump, dump } from '../support/dump.js';
import { startShop } from '../support/shop.js';
import { emptyPlace, FILES, inStore, placeOf, startLivedInShop } from './lived-in.js';

async function newPlace(options = {}) {
  const place = await emptyPlace(options);
  onTestFinished(place.remove);
  return place;
}

/** Backs up `from` and restores it into a new place. */
async function copyOf(from, options = {}) {
  const to = await newPlace({ tableSets: from.tableSets, ...options });
  const file = join(to.dataFolder, 'backup.db.gz');
  await backUp(from, file);
  await restore(to, file);
  return to;
}

describe('a shop', () => {
  let shop;
  beforeAll(async () => {
    shop = await startLivedInShop();
  });
  afterAll(() => shop.close());

  test('comes back row for row, by way of SQLite, and its triggers and numbers go on', async () => {
    await shop.app.jobs.stop();
    await shop.customer().say('你好');
    const before = await comparableDump(shop.app.store);
    const moved = await copyOf(await copyOf(placeOf(shop), { sqlite: true }));
    expect(await inStore(moved, comparableDump)).toEqual(before);

    const served = await startShop({
      files: FILES,
      dataFolder: moved.dataFolder,
      env: { DATABASE_URL: moved.databaseUrl },
    });
    try {
      await served.app.jobs.stop();
      const { trace_id, answer } = await served.customer('user_123', 'new').say('A1001 帮我申请退款');
      expect(answer).toContain('AS-10002');
      expect((await dump(served.app.store)).uncounted.map((row) => row.subject)).toContain(trace_id);
    } finally {
      await served.close();
    }
  });

  test('is copied as of one moment, while customers keep writing', async () => {
    let writing = true;
    const writers = Array.from({ length: 4 }, async () => {
      for (const customer = shop.customer(); writing; ) await customer.say('你好');
    });
    const copy = await copyOf(placeOf(shop)).finally(() => {
      writing = false;
    });
    await Promise.all(writers);
    const { threads, messages, turns } = await inStore(copy, dump);
    const asked = messages.filter((message) => message.role === 'customer');
    expect(messages).toHaveLength(threads.reduce((sum, thread) => sum + thread.last_seq, 0));
    expect(turns).toHaveLength(asked.length - threads.reduce((sum, thread) => sum + thread.waiting, 0));
    expect((await dump(shop.app.store)).turns.length).toBeGreaterThan(turns.length);
  });

  test('is backed up from the command line to a private file, and never restored over', async () => {
    const { dataFolder: folder } = await newPlace({ sqlite: true });
    const { dataFolder, databaseUrl } = placeOf(shop);
    const xiaoer = (...words) =>
      promisify(execFile)(process.execPath, ['--import', 'tsx', 'src/cli/main.ts', ...words, '--data', dataFolder], {
        cwd: packagePath(),
        env: { ...process.env, DATABASE_URL: databaseUrl },
      });
    await xiaoer('backup', folder);
    const [name, ...others] = await readdir(folder);
    expect([name, others]).toEqual([expect.stringMatching(/^xiaoer-\d{8}T\d{6}Z\.db\.gz$/), []]);
    expect((await stat(join(folder, name))).mode & 0o777).toBe(0o600);

    const customer = shop.customer();
    await customer.say('你好');
    await expect(xiaoer('restore', join(folder, name))).rejects.toThrow(/already holds Xiaoer data/);
    expect(await customer.messages()).toHaveLength(2);
  });
});

describe('any table set', () => {
  const columns = { id: 'serial', text: 'text?', count: 'bigint?', share: 'real?', bytes: 'bytes?' };
  const first = (tx) => createTable(tx, 'things', columns);
  const second = (tx) => tx.db.schema.alterTable('things').addColumn('later', 'text').execute();
  const setsWith = (...migrations) => [{ name: 'things', tables: ['things'], holds: 'shop', migrations }];
  const insert = (place, rows) =>
    inStore(
      place,
      (store) => store.write((tx) => tx.db.insertInto('things').values(rows).returning('id').execute()),
      openStore,
    );

  async function placeWith(rows, tableSets = setsWith(first)) {
    const place = await newPlace({ tableSets });
    await insert(place, rows);
    return place;
  }

  test('keeps every value', async () => {
    const row = fc.record({
      text: fc.option(fc.string({ unit: 'binary' }).map((text) => text.replaceAll('\0', ''))),
      count: fc.option(fc.maxSafeInteger()),
      // The SQLite driver stores a positive number below Number.EPSILON as 0, in any write.
      share: fc.option(fc.double({ min: 1e-9, max: 1e15, noNaN: true })),
      bytes: fc.option(fc.uint8Array()),
    });
    const place = await placeWith(fc.sample(row, { numRuns: 500, seed: 1 }));
    expect(await inStore(await copyOf(place), comparableDump)).toEqual(await inStore(place, comparableDump));
  });

  test('never gives out again the number of a row that was deleted', async () => {
    const place = await placeWith([{ text: 'kept' }, { text: 'deleted' }]);
    await inStore(place, (store) => store.write((tx) => tx.db.deleteFrom('things').where('id', '=', 2).execute()));
    expect(await insert(await copyOf(place), [{ text: 'new' }])).toEqual([{ id: 3 }]);
  });

  test('is not migrated by a newer release that backs it up, and an older release refuses a newer backup', async () => {
    const old = await placeWith([{ text: 'old' }]);
    const copy = await copyOf({ ...old, tableSets: setsWith(first, second) });
    for (const place of [old, copy])
      expect((await inStore(place, dump)).migrations).toEqual([{ name: 'things', version: 1 }]);
    await insert(copy, [{ later: 'migrated on opening' }]);
    await expect(copyOf(copy, { tableSets: setsWith(first) })).rejects.toThrow(/newer Xiaoer/);
  });

  test('a damaged backup, an existing file and a wrong folder are refused, and nothing is left half done', async () => {
    const [place, target] = [await placeWith([{ text: 'one' }]), await newPlace({ tableSets: setsWith(first) })];
    const [file, cut] = ['whole', 'cut'].map((name) => join(place.dataFolder, name));
    await backUp(place, file);
    await expect(backUp(place, file)).rejects.toThrow(/that file exists/);
    await expect(backUp(target, cut)).rejects.toThrow(/there is no/);
    await writeFile(cut, (await readFile(file)).subarray(0, -4));
    await expect(restore(target, cut)).rejects.toThrow(/damaged/);
    const narrower = setsWith((tx) => createTable(tx, 'things', { id: 'serial' }));
    await expect(restore({ ...target, tableSets: narrower }, file)).rejects.toThrow(/Cannot restore/);
    expect(await restore(target, file)).toBe(1);
  });
});
