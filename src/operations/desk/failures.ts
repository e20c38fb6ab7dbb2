import type { Selectable } from 'kysely';
import { XiaoerError } from '../../core/errors.js';
import { type JobRow, reviveJob } from '../../storage/jobs.js';
import type { Page, PageRequest } from '../../storage/page.js';
import type { Db, Tx } from '../../storage/store.js';
import { deliverMessage } from '../../threads/messages.js';
import { DESK_TOPIC } from '../../threads/notices.js';
import { newestFirst } from '../newest-first.js';

/** A job that has given up, as a to-do. */
export interface Failure extends Pick<Selectable<JobRow>, 'id' | 'kind' | 'attempts' | 'created_at'> {
  subject: string | null;
  thread_id: string | null;
  text: string | null;
  cause: string | null;
}

const deadJobs = (db: Db, shop: string) =>
  db
    .selectFrom('jobs')
    .selectAll()
    .where((eb) => eb.and({ status: 'dead', shop }));

function messageKeyOf({
  shop,
  kind,
  payload,
}: Selectable<JobRow>): { shop: string; thread_id: string; seq: number } | undefined {
  if (kind !== deliverMessage.name) return undefined;
  const { threadId, seq } = JSON.parse(payload);
  return { shop, thread_id: threadId, seq };
}

async function toFailure(db: Db, job: Selectable<JobRow>): Promise<Failure> {
  const key = messageKeyOf(job);
  const message =
    key &&
    (await db
      .selectFrom('messages')
      .select(['thread_id', 'text'])
      .where((eb) => eb.and(key))
      .executeTakeFirst());
  const payload = JSON.parse(job.payload);
  const subject = payload?.id ?? payload?.notice?.id;
  return {
    ...job,
    subject: typeof subject === 'string' ? subject : null,
    thread_id: null,
    text: null,
    ...message,
    cause: job.last_error,
  };
}

export async function listFailures(db: Db, shop: string, page: PageRequest): Promise<Page<Failure>> {
  const { items, next_cursor } = await newestFirst(deadJobs(db, shop), 'id', page);
  return { items: await Promise.all(items.map((job) => toFailure(db, job))), next_cursor };
}

async function getDeadJob(db: Db, shop: string, id: number): Promise<Selectable<JobRow>> {
  const job = await deadJobs(db, shop).where('id', '=', id).executeTakeFirst();
  if (!job) throw new XiaoerError('not_found', `there is no failure ${id}`);
  return job;
}

export async function retryFailure(tx: Tx, shop: string, id: number): Promise<void> {
  const key = messageKeyOf(await getDeadJob(tx.db, shop, id));
  if (key)
    await tx.db
      .updateTable('messages')
      .set({ delivery: 'pending' })
      .where((eb) => eb.and({ ...key, delivery: 'failed' }))
      .execute();
  await reviveJob(tx, shop, id);
  tx.publish({ topic: DESK_TOPIC, shop, id: 'failures' });
}

export async function dismissFailure(tx: Tx, shop: string, id: number): Promise<void> {
  await getDeadJob(tx.db, shop, id);
  await tx.db
    .deleteFrom('jobs')
    .where((eb) => eb.and({ id, status: 'dead' }))
    .execute();
  tx.publish({ topic: DESK_TOPIC, shop, id: 'failures' });
}

/** A message that its channel refused for good has no job left, so it gets a dead one: a to-do that can be retried. */
export async function noteRefusedMessage(
  tx: Tx,
  shop: string,
  threadId: string,
  seq: number,
  cause: string,
): Promise<void> {
  const job = {
    shop,
    kind: deliverMessage.name,
    payload: JSON.stringify({ threadId, seq }),
    lane: `thread:${threadId}`,
  };
  await tx.db
    .insertInto('jobs')
    .values({
      ...job,
      status: 'dead',
      attempts: 1,
      run_at: tx.now,
      lease_until: 0,
      last_error: cause,
      created_at: tx.now,
    })
    .execute();
  tx.publish({ topic: DESK_TOPIC, shop, id: 'failures' });
}
