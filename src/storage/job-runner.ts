import type { Selectable } from 'kysely';
import { type Clock, HOUR, SECOND } from '../core/clock.js';
import { newId } from '../core/ids.js';
import type { Log } from '../core/log.js';
import { defineJob, JOB_TOPIC, type JobKind, type JobRow } from './jobs.js';
import { causeOf, isOutage } from './outage.js';
import { prepared } from './prepared.js';
import type { Store, Tx } from './store.js';

export interface Job<Payload> {
  id: number;
  shop: string;
  payload: Payload;
  /** 1 on the first run. */
  attempt: number;
}

export interface JobHandler<Payload> {
  /** Runs at least once, so it must be safe to repeat. A throw is retried with a growing pause. */
  run(job: Job<Payload>): Promise<void>;
  /** Default: 12, which spans about an hour. */
  maxAttempts?: number;
  /** Runs in the transaction that marks the job dead. */
  onDead?(tx: Tx, job: Job<Payload>, cause: string): Promise<void>;
}

/** Thrown by a handler that knows better than the default pause: wait this long, or never try again. */
export class JobFailure extends Error {
  readonly retryAfter: number | 'never';

  constructor(message: string, retryAfter: number | 'never') {
    super(message);
    this.retryAfter = retryAfter;
  }
}

type Claimed = Selectable<JobRow>;

const LEASE = 10 * SECOND;
/** For each kind, so that a receiver which hangs holds up no other work. */
const AT_ONCE = 32;
const DEFAULT_ATTEMPTS = 12;

const deleteJob = prepared((db, held: Pick<Claimed, 'id' | 'lease_token'>) =>
  db.deleteFrom('jobs').where((eb) => eb.and(held)),
);

/** The outbox: runs due jobs under leases, on any number of replicas. */
export class JobRunner {
  readonly #handlers = new Map<string, JobHandler<never>>();
  readonly #periods = new Map<string, number>();
  readonly #running = new Map<number, { kind: string; finished: Promise<void> }>();
  readonly #token = newId('runner');
  readonly #store: Store;
  readonly #clock: Clock;
  readonly #log: Log;
  readonly #shops: string[];
  #claiming: Promise<number> = Promise.resolve(0);
  #wakePending = false;
  #stopWatching: (() => void) | undefined;
  #heartbeat: NodeJS.Timeout | undefined;

  constructor(options: { store: Store; clock: Clock; log: Log; shops: string[] }) {
    this.#store = options.store;
    this.#clock = options.clock;
    this.#log = options.log;
    this.#shops = options.shops;
  }

  handle<Payload>(kind: JobKind<Payload>, handler: JobHandler<Payload>): void {
    this.#handlers.set(kind.name, handler);
  }

  /** Runs for each shop once a period, on one replica at a time. */
  every(name: string, period: number, run: (shop: string) => Promise<void>): void {
    this.#periods.set(name, period);
    this.#handlers.set(name, { run: (job) => run(job.shop) });
  }

  async start(): Promise<void> {
    await this.#store.write(async (tx) => {
      for (const shop of this.#shops) {
        for (const name of this.#periods.keys())
          await defineJob<null>(name).enqueue(tx, shop, null, { key: 'recurring' });
      }
    });
    const unsubscribe = this.#store.subscribe(JOB_TOPIC, () => this.#wake());
    const poll = setInterval(() => this.#wake(), SECOND / 2);
    this.#heartbeat = setInterval(() => this.#renewLeases().catch((error) => this.#report(error)), LEASE / 3);
    this.#stopWatching = () => {
      unsubscribe();
      clearInterval(poll);
    };
    this.#wake();
  }

  async stop(): Promise<void> {
    this.#stopWatching?.();
    this.#stopWatching = undefined;
    await this.#claiming;
    await this.#finishRunning();
    clearInterval(this.#heartbeat);
  }

  /** Resolves when nothing is running and nothing is due. */
  async drain(): Promise<void> {
    for (;;) {
      const busy = this.#running.size > 0;
      if ((await this.#claimInTurn()) === 0 && !busy && this.#running.size === 0) return;
      await this.#finishRunning();
    }
  }

  async #finishRunning(): Promise<void> {
    await Promise.all([...this.#running.values()].map((job) => job.finished));
  }

  #wake(): void {
    if (this.#wakePending || !this.#stopWatching) return;
    this.#wakePending = true;
    void this.#claimInTurn();
  }

  #claimInTurn(): Promise<number> {
    this.#claiming = this.#claiming
      .then(() => this.#claim())
      .catch((error) => {
        this.#report(error);
        return 0;
      });
    return this.#claiming;
  }

  async #claim(): Promise<number> {
    this.#wakePending = false;
    const room = new Map([...this.#handlers.keys()].map((kind) => [kind, AT_ONCE]));
    const takePlace = (kind: string): boolean => {
      const left = room.get(kind) ?? 0;
      if (left > 1) room.set(kind, left - 1);
      else room.delete(kind);
      return left > 0;
    };
    for (const { kind } of this.#running.values()) takePlace(kind);
    if (room.size === 0) return 0;
    const due = await this.#store.db
      .selectFrom('jobs')
      .select(['id', 'kind'])
      .where('status', '=', 'pending')
      .where('run_at', '<=', this.#clock.now())
      .where('lease_until', '<', Date.now())
      .where('shop', 'in', this.#shops)
      .where('kind', 'in', [...room.keys()])
      .where(({ not, exists, selectFrom }) =>
        not(
          exists(
            selectFrom('jobs as other')
              .select('other.id')
              .whereRef('other.shop', '=', 'jobs.shop')
              .whereRef('other.lane', '=', 'jobs.lane')
              // A revived job goes back to the head of its lane, where a later one may be running.
              .where((eb) => eb('other.id', '<', eb.ref('jobs.id')).or('other.lease_until', '>', Date.now()))
              .where('other.status', '!=', 'dead'),
          ),
        ),
      )
      .orderBy('run_at')
      .limit(AT_ONCE)
      .execute();
    const ids = due.filter(({ id, kind }) => !this.#running.has(id) && takePlace(kind)).map(({ id }) => id);
    if (ids.length === 0) return 0;
    const claimed = await this.#store.write((tx) =>
      tx.db
        .updateTable('jobs')
        .set((eb) => ({ lease_token: this.#token, lease_until: Date.now() + LEASE, attempts: eb('attempts', '+', 1) }))
        .where('id', 'in', ids)
        .where('status', '=', 'pending')
        .where('run_at', '<=', tx.now)
        .where('lease_until', '<', Date.now())
        .returningAll()
        .execute(),
    );
    for (const row of claimed) {
      const finished = this.#run(row)
        .catch((error) => this.#report(error))
        .finally(() => {
          this.#running.delete(row.id);
          this.#wake();
        });
      this.#running.set(row.id, { kind: row.kind, finished });
    }
    if (due.length === AT_ONCE) this.#wake();
    return claimed.length;
  }

  async #run(row: Claimed): Promise<void> {
    const handler = this.#handlers.get(row.kind) as JobHandler<unknown>;
    const job: Job<unknown> = { id: row.id, shop: row.shop, payload: JSON.parse(row.payload), attempt: row.attempts };
    const period = this.#periods.get(row.kind);
    const held = { id: row.id, lease_token: this.#token };
    const release = (tx: Tx, change: Partial<Claimed>) =>
      tx.db
        .updateTable('jobs')
        .set({ lease_token: null, lease_until: 0, ...change })
        .where((eb) => eb.and(held))
        .executeTakeFirstOrThrow();
    try {
      await handler.run(job);
    } catch (error) {
      // PostgreSQL would refuse a NUL, and the job would then never be put back.
      const cause = causeOf(error).replaceAll('\0', '');
      this.#log.warn({ job: row.kind, shop: row.shop, attempt: row.attempts, cause }, 'a job failed');
      const pause =
        error instanceof JobFailure ? error.retryAfter : Math.min(SECOND * 2 ** (row.attempts - 1), period ?? HOUR);
      const exhausted =
        period === undefined && !isOutage(error) && row.attempts >= (handler.maxAttempts ?? DEFAULT_ATTEMPTS);
      return this.#store.write(async (tx) => {
        if (pause !== 'never' && !exhausted)
          return void (await release(tx, { run_at: tx.now + pause, last_error: cause }));
        const { numUpdatedRows } = await release(tx, { status: 'dead', key: null, last_error: cause });
        if (numUpdatedRows > 0) await handler.onDead?.(tx, job, cause);
      });
    }
    await this.#store.write(async (tx) => {
      if (period === undefined) await deleteJob(tx.db, held);
      else await release(tx, { run_at: tx.now + period, attempts: 0, last_error: null });
    });
  }

  async #renewLeases(): Promise<void> {
    const ids = [...this.#running.keys()];
    if (ids.length === 0) return;
    await this.#store.write((tx) =>
      tx.db
        .updateTable('jobs')
        .set({ lease_until: Date.now() + LEASE })
        .where('id', 'in', ids)
        .where('lease_token', '=', this.#token)
        .execute(),
    );
  }

  #report(error: unknown): void {
    this.#log.error({ cause: causeOf(error) }, 'the job runner cannot reach the database');
  }
}
