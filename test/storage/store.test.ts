import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { HOUR, MovableClock } from '../../src/core/clock.js';
import { createLog } from '../../src/core/log.js';
import { counterTables, nextNumber } from '../../src/storage/counters.js';
import { JobFailure, JobRunner } from '../../src/storage/job-runner.js';
import { defineJob, jobTables, reviveJob } from '../../src/storage/jobs.js';
import { openStore } from '../../src/storage/open.js';
import { DatabaseOutage } from '../../src/storage/outage.js';
import { testDatabase } from '../support/database.js';

const log = createLog('silent');
let clock, dataFolder, database, opened;

async function open(tableSets = [jobTables, counterTables]) {
  const store = await openStore({ databaseUrl: database.url, dataFolder, tableSets, clock, log });
  opened.push(store);
  return store;
}

beforeEach(async () => {
  clock = new MovableClock();
  dataFolder = await mkdtemp(join(tmpdir(), 'xiaoer-store-'));
  database = await testDatabase();
  opened = [];
});
afterEach(async () => {
  for (const store of opened) await store.close();
  await database.drop();
  await rm(dataFolder, { recursive: true });
});

describe('writes', () => {
  test('one that fails leaves no row and no event, and its neighbours still commit', async () => {
    const store = await open();
    const heard = [];
    store.subscribe('count', (event) => heard.push(event.id));
    const count = (name, fail) =>
      store.write(async (tx) => {
        tx.publish({ topic: 'count', shop: 's', id: name });
        await nextNumber(tx, 's', name);
        if (fail) throw new Error('no');
      });
    const results = await Promise.allSettled([count('a'), count('b', true), count('c')]);
    expect(results.map((result) => result.status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
    expect(await store.db.selectFrom('counters').select('name').orderBy('name').execute()).toEqual([
      { name: 'a' },
      { name: 'c' },
    ]);
    expect(heard.sort()).toEqual(['a', 'c']);
  });

  test('numbers taken at once are all different', async () => {
    const store = await open();
    const numbers = await Promise.all(Array.from({ length: 40 }, () => store.write((tx) => nextNumber(tx, 's', 'T'))));
    expect(new Set(numbers).size).toBe(40);
  });
});

describe('migrations', () => {
  test('servers that start together apply each once', async () => {
    const [store] = await Promise.all([open(), open(), open()]);
    expect(await store.db.selectFrom('migrations').selectAll().execute()).toHaveLength(2);
  });

  test('a database from a newer version is refused', async () => {
    await open([{ ...counterTables, migrations: [...counterTables.migrations, async () => {}] }]);
    await expect(open([counterTables])).rejects.toThrow(/newer Xiaoer/);
  });
});

describe('jobs', () => {
  const job = defineJob('work');
  const runnerOn = (store, handler) => {
    const runner = new JobRunner({ store, clock, log, shops: ['s'] });
    runner.handle(job, handler);
    return runner;
  };

  test('two runners do each job once, and a lane in order', async () => {
    const done = [];
    const run = async ({ payload }) => {
      await sleep(10 - payload);
      done.push(payload);
    };
    const stores = [await open(), await open()];
    await stores[0].write(async (tx) => {
      for (const number of [1, 2, 3, 4, 5]) await job.enqueue(tx, 's', number, { lane: 'one' });
    });
    await Promise.all(stores.map((store) => runnerOn(store, { run }).drain()));
    expect(done).toEqual([1, 2, 3, 4, 5]);
  });

  test('a failing job is retried, ends as a dead letter with its cause, and can be revived', async () => {
    const store = await open();
    const attempts = [];
    const causes = [];
    const runner = runnerOn(store, {
      maxAttempts: 2,
      onDead: async (_tx, _job, cause) => void causes.push(cause),
      async run({ attempt }) {
        if (attempts.push(attempt) < 3) throw new JobFailure('refused', HOUR);
      },
    });
    await store.write((tx) => job.enqueue(tx, 's', null));
    for (let round = 0; round < 3; round++) {
      await runner.drain();
      clock.advance(HOUR);
    }
    const [dead] = await store.db.selectFrom('jobs').selectAll().execute();
    expect([dead.status, causes]).toEqual(['dead', ['refused']]);
    await store.write((tx) => reviveJob(tx, 's', dead.id));
    await runner.drain();
    expect(attempts).toEqual([1, 2, 1]);
    expect(await store.db.selectFrom('jobs').selectAll().execute()).toEqual([]);
  });

  test('a receiver that hangs holds up no other kind of job', async () => {
    const store = await open();
    const other = defineJob('other');
    let release;
    const hanging = new Promise((resolve) => {
      release = resolve;
    });
    let started = 0;
    const runner = runnerOn(store, { run: () => ++started && hanging });
    const startedBeforeOther = new Promise((resolve) => runner.handle(other, { run: async () => resolve(started) }));
    await store.write(async (tx) => {
      for (let count = 0; count < 100; count++) await job.enqueue(tx, 's', null, { runAt: tx.now - 1 });
      await other.enqueue(tx, 's', null);
    });
    await runner.start();
    expect(await startedBeforeOther).toBe(32);
    release();
    await runner.drain();
    await runner.stop();
    expect(started).toBe(100);
  });

  test('an outage does not use up the last attempt, and a cause may hold any character', async () => {
    const store = await open();
    const errors = [new DatabaseOutage('gone'), new Error('a\0b')];
    const runner = runnerOn(store, { maxAttempts: 1, run: () => Promise.reject(errors.shift()) });
    await store.write((tx) => job.enqueue(tx, 's', null));
    await runner.drain();
    clock.advance(HOUR);
    await runner.drain();
    expect(await store.db.selectFrom('jobs').selectAll().execute()).toMatchObject([
      { status: 'dead', last_error: 'ab' },
    ]);
  });

  test('a key keeps a second job from being added', async () => {
    const store = await open();
    const done = [];
    for (const payload of ['first', 'second']) await store.write((tx) => job.enqueue(tx, 's', payload, { key: 'k' }));
    await runnerOn(store, { run: async ({ payload }) => void done.push(payload) }).drain();
    expect(done).toEqual(['first']);
  });
});
