import { setMaxListeners } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE, SECOND, systemClock } from '../../src/core/clock.js';
import { createLog } from '../../src/core/log.js';
import { connectStore } from '../../src/storage/open.js';
import type { Dialect } from '../../src/storage/store.js';
import { writeFiles } from '../../test/support/shop.js';
import { type OwnPostgres, startOwnPostgres } from '../support/postgres.js';
import { ServerProcess } from '../support/server-process.js';
import { createDice, type Dice, pick } from './dice.js';
import { type Breaches, checkActions, checkMessages, isSettled } from './invariants.js';
import { startPeers } from './peers.js';
import { planCustomers, type Size } from './plan.js';
import { Traffic, until } from './traffic.js';

export interface FaultRun extends Size {
  seed: number;
  /** PostgreSQL has two replicas, and SQLite one server. */
  database: Dialect;
  /** The run fails if it takes longer. */
  minutes: number;
  /** Takes the idempotency key out of each action on its way into the backend. The run must then fail. */
  withoutIdempotency?: boolean;
  progress?(line: string): void;
}

export interface FaultReport {
  figures: Record<string, number>;
  breaches: Breaches;
}

/** What has not happened this long after the last fault counts as lost. */
const LONGEST_RECOVERY = 2 * MINUTE;

export async function runFaults(run: FaultRun): Promise<FaultReport> {
  const closers: (() => Promise<unknown>)[] = [];
  const ending = new AbortController();
  const deadline = setTimeout(() => ending.abort(`The run took over ${run.minutes} minutes.`), run.minutes * MINUTE);
  setMaxListeners(0, ending.signal);
  try {
    return await drive(run, ending.signal, (closer) => closers.unshift(closer));
  } finally {
    clearTimeout(deadline);
    ending.abort();
    for (const close of closers) await close();
  }
}

async function drive(
  run: FaultRun,
  signal: AbortSignal,
  onEnd: (closer: () => Promise<unknown>) => void,
): Promise<FaultReport> {
  const began = Date.now();
  const dice = createDice(run.seed);
  const customers = planCustomers(run, dice);
  const root = await mkdtemp(join(tmpdir(), 'xiaoer-faults-'));
  onEnd(() => rm(root, { recursive: true, force: true }));
  const peers = await startPeers(customers, dice, run.withoutIdempotency ?? false);
  onEnd(peers.close);
  const postgres = run.database === 'postgres' ? await startOwnPostgres() : undefined;
  if (postgres) onEnd(postgres.close);

  const launch = {
    shop: join(root, 'shop'),
    data: join(root, 'data'),
    env: { ...peers.env, DATABASE_URL: postgres?.url },
  };
  await writeFiles(launch.shop, peers.files);
  const servers = Array.from({ length: postgres ? 2 : 1 }, () => new ServerProcess(launch));
  onEnd(() => Promise.all(servers.map((server) => server.stop())));
  await Promise.all(servers.map((server) => server.start()));

  const traffic = new Traffic({ servers, peers, dice, signal });
  const [blows] = await Promise.all([
    strike(run, { servers, postgres, traffic, dice, signal }),
    traffic.run(customers),
  ]);

  const log = createLog('silent');
  const store = await connectStore({
    databaseUrl: postgres?.url,
    dataFolder: launch.data,
    tableSets: [],
    clock: systemClock,
    log,
  });
  onEnd(() => store.close());
  const quiet = Date.now();
  await until(async () => Date.now() - quiet > LONGEST_RECOVERY || isSettled(store.db), signal, 250);

  return {
    figures: {
      'messages acknowledged': traffic.acknowledged.length,
      'actions sent': peers.received.length,
      'actions done': peers.done.length,
      ...blows,
      'requests repeated by clients': traffic.retries,
      ...Object.fromEntries(Object.entries(peers.injected).sort()),
      seconds: Math.round((Date.now() - began) / SECOND),
    },
    breaches: {
      ...(await checkMessages(store.db, traffic.acknowledged)),
      ...(await checkActions(store.db, customers, peers, traffic.early)),
      'replies other than 200 or 503': traffic.unexpected,
      'requests outside a contract': peers.violations(),
      'servers that crashed': servers.filter((server) => server.crashes > 0).map((server) => server.log.join('\n')),
    },
  };
}

interface Stage {
  servers: ServerProcess[];
  postgres: OwnPostgres | undefined;
  traffic: Traffic;
  dice: Dice;
  signal: AbortSignal;
}

/** Lets the messages through in slices, and strikes once in the middle of each. */
async function strike(run: FaultRun, stage: Stage): Promise<Record<string, number>> {
  const { servers, postgres, traffic, dice, signal } = stage;
  const blows = [...Array(run.kills).fill(undefined), ...Array(postgres ? run.restarts : 0).fill(postgres)]
    .map((database: OwnPostgres | undefined, index) => ({ database, place: dice('blow', index) }))
    .sort((a, b) => a.place - b.place);
  const slice = run.messages / blows.length;
  const figures = { 'servers killed': 0, 'PostgreSQL restarts': 0, 'requests in flight at a blow': 0 };
  for (const [index, { database }] of blows.entries()) {
    traffic.allowance = (index + 1) * slice;
    const moment = (index + 0.2 + 0.5 * dice('moment', index)) * slice;
    await until(() => traffic.acknowledged.length >= moment, signal);
    figures['requests in flight at a blow'] += traffic.inFlight;
    if (database) {
      await database.crash();
      // Some outages outlast a thread's lease.
      await sleep(dice('outage', index) * 8 * SECOND, undefined, { signal });
      await database.start();
      figures['PostgreSQL restarts']++;
    } else {
      const victim = pick(servers, dice('victim', index));
      await victim.stop('SIGKILL');
      signal.throwIfAborted();
      await victim.start();
      figures['servers killed']++;
    }
    run.progress?.(`Blow ${index + 1} of ${blows.length}; ${traffic.acknowledged.length} messages acknowledged.`);
  }
  traffic.allowance = Number.POSITIVE_INFINITY;
  return figures;
}
