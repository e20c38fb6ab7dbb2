import { sql } from 'kysely';
import { DAY } from '../core/clock.js';
import { prepared } from '../storage/prepared.js';
import type { Db, Tx } from '../storage/store.js';
import type { FactRow, Owner } from './tables.js';

export type Mention = Pick<FactRow, 'kind' | 'subject' | 'importance'>;
export type FactKey = Pick<FactRow, 'kind' | 'subject'>;

const HALF_LIFE = 30 * DAY;
/** A product that was only looked at fades below this in three months, and a complaint in four. */
const FADED = 0.05;
const MOST_READ = 200;

/** Importance, halved for each month without a mention. */
export function strengthOf({ importance, last_used_at }: FactRow, now: number): number {
  return importance * 0.5 ** (Math.max(0, now - last_used_at) / HALF_LIFE);
}

export function hasFaded(fact: FactRow, now: number): boolean {
  return strengthOf(fact, now) < FADED;
}

/** Latest first. */
export function listFacts(db: Db, owner: Owner): Promise<FactRow[]> {
  return db
    .selectFrom('memory_facts')
    .selectAll()
    .where((eb) => eb.and({ ...owner }))
    .orderBy('last_used_at', 'desc')
    .limit(MOST_READ)
    .execute();
}

/** Orders a write to this customer's memory against a withdrawal of their consent. */
export function lockMemory(tx: Tx, { shop, user_id }: Owner): Promise<void> {
  return tx.lock(`memory:${shop}:${user_id}`);
}

const mergeMention = prepared((db, given: Owner & Mention & { conversationId: string; now: number }) => {
  const { shop, user_id, kind, subject, importance, conversationId } = given;
  const now = sql`cast(${given.now} as bigint)`;
  const statement = sql`
    insert into memory_facts (shop, user_id, kind, subject, importance, conversation_id, created_at, last_used_at)
    select ${shop}, ${user_id}, ${kind}, ${subject}, cast(${importance} as float), ${conversationId}, ${now}, ${now}
    where not exists (
      select 1 from profile_items where shop = ${shop} and user_id = ${user_id} and id = 'consent' and value = 'withdrawn'
    )
    on conflict (shop, user_id, kind, subject) do update set
      conversation_id = excluded.conversation_id,
      last_used_at = excluded.last_used_at,
      importance = case when excluded.importance > memory_facts.importance
        then excluded.importance else memory_facts.importance end`;
  return { compile: () => statement.compile(db) };
});

/** Merges each mention into its fact, unless consent has been withdrawn since the turn began. */
export async function noteMentions(tx: Tx, owner: Owner, conversationId: string, mentions: Mention[]): Promise<void> {
  await lockMemory(tx, owner);
  for (const mention of mentions) await mergeMention(tx.db, { ...owner, ...mention, conversationId, now: tx.now });
}

export async function deleteFacts(tx: Tx, owner: Owner, facts: FactKey[]): Promise<void> {
  for (const { kind, subject } of facts)
    await tx.db
      .deleteFrom('memory_facts')
      .where((eb) => eb.and({ ...owner, kind, subject }))
      .execute();
}
