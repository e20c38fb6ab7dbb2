import type { Generated } from 'kysely';
import { prepared } from './prepared.js';
import type { Tx } from './store.js';
import { createTable, type TableSet } from './table-set.js';

export interface JobRow {
  id: Generated<number>;
  shop: string;
  kind: string;
  payload: string;
  key: string | null;
  lane: string | null;
  status: 'pending' | 'dead';
  attempts: number;
  run_at: number;
  lease_token: string | null;
  lease_until: number;
  last_error: string | null;
  created_at: number;
}

declare module './store.js' {
  interface Tables {
    jobs: JobRow;
  }
}

export const jobTables: TableSet = {
  name: 'jobs',
  tables: ['jobs'],
  holds: 'traffic',
  migrations: [
    (tx) =>
      createTable(
        tx,
        'jobs',
        {
          id: 'serial',
          shop: 'text',
          kind: 'text',
          payload: 'text',
          key: 'text?',
          lane: 'text?',
          status: 'text',
          attempts: 'integer',
          run_at: 'bigint',
          lease_token: 'text?',
          lease_until: 'bigint',
          last_error: 'text?',
          created_at: 'bigint',
        },
        {
          unique: [['shop', 'kind', 'key']],
          indexes: [
            ['status', 'run_at'],
            ['shop', 'lane', 'id'],
          ],
        },
      ),
  ],
};

export const JOB_TOPIC = 'job';

export interface JobOptions {
  /** Default: now. */
  runAt?: number;
  /** While a job of this kind and key exists, another is not added. */
  key?: string;
  /** Jobs in one lane run one at a time, in the order they were added. */
  lane?: string;
}

/** A payload holds ids, never a customer's text: erasing a customer does not look inside jobs. */
export interface JobKind<Payload> {
  name: string;
  enqueue(tx: Tx, shop: string, payload: Payload, options?: JobOptions): Promise<void>;
}

const insertJob = prepared(
  (db, job: Pick<JobRow, 'shop' | 'kind' | 'payload' | 'key' | 'lane' | 'run_at' | 'created_at'>) =>
    db
      .insertInto('jobs')
      .values({ ...job, status: 'pending', attempts: 0, lease_until: 0 })
      .onConflict((conflict) => conflict.doNothing()),
);

export function defineJob<Payload>(name: string): JobKind<Payload> {
  return {
    name,
    async enqueue(tx, shop, payload, { runAt = tx.now, key = null, lane = null } = {}) {
      const job = { shop, kind: name, payload: JSON.stringify(payload), key, lane, run_at: runAt, created_at: tx.now };
      await insertJob(tx.db, job);
      if (runAt <= tx.now) tx.publish({ topic: JOB_TOPIC, shop, id: name });
    },
  };
}

/** Gives a dead job a fresh set of attempts. False if the shop has no such dead job. */
export async function reviveJob(tx: Tx, shop: string, id: number): Promise<boolean> {
  const revived = await tx.db
    .updateTable('jobs')
    .set({ status: 'pending', attempts: 0, run_at: tx.now })
    .where((eb) => eb.and({ shop, id, status: 'dead' }))
    .returning('kind')
    .executeTakeFirst();
  if (revived) tx.publish({ topic: JOB_TOPIC, shop, id: revived.kind });
  return revived !== undefined;
}
