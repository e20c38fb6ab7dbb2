import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { type Clock, SECOND } from '../core/clock.js';
import { newId } from '../core/ids.js';
import type { Log } from '../core/log.js';
import { repeat } from '../core/repeat.js';
import type { EventHub } from './events.js';
import { clientConfig, createPool } from './postgres-pool.js';
import { analyseGrownTables } from './postgres-statistics.js';
import { RESYNC, type Store, type StoreEvent, type Tables, type Tx } from './store.js';

const CHANNEL = 'xiaoer';
const DEADLOCK = '40P01';
const DEADLOCK_RETRIES = 3;

export async function openPostgres(url: string, clock: Clock, events: EventHub, log: Log): Promise<Store> {
  const origin = newId('replica');
  const logDrop = (error: Error): void => log.warn({ cause: error.message }, 'a PostgreSQL connection dropped');
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool: createPool(url, logDrop) }) });
  let listener: pg.Client | undefined;
  let closed = false;

  async function listen(): Promise<void> {
    const client = new pg.Client(clientConfig(url));
    listener = client;
    client.on('error', logDrop).on('notification', ({ payload }) => {
      const [sender, event] = JSON.parse(payload ?? '[]') as [string, StoreEvent];
      if (sender !== origin) events.emit(event);
    });
    try {
      await client.connect();
      await client.query(`listen ${CHANNEL}`);
    } catch (error) {
      void client.end();
      throw error;
    }
    client.once('end', listenAgain);
  }

  function listenAgain(): void {
    setTimeout(() => {
      if (!closed) listen().then(() => events.emit({ topic: RESYNC, shop: '', id: '' }), listenAgain);
    }, SECOND).unref();
  }

  async function write<T>(work: (tx: Tx) => Promise<T>, retries = DEADLOCK_RETRIES): Promise<T> {
    const published: StoreEvent[] = [];
    let commitSent = false;
    try {
      return await db.transaction().execute(async (transaction) => {
        const result = await work({
          db: transaction,
          dialect: 'postgres',
          now: clock.now(),
          publish: (event) => void published.push(event),
          lock: async (key) =>
            void (await sql`select pg_advisory_xact_lock(hashtextextended(${key}, 0))`.execute(transaction)),
        });
        if (published.length > 0) {
          const payloads = published.map((event) => JSON.stringify([origin, event]));
          await sql`select pg_notify(${CHANNEL}, unnest(${payloads}::text[]))`.execute(transaction);
        }
        commitSent = true;
        return result;
      });
    } catch (error) {
      if (retries > 0 && error instanceof pg.DatabaseError && error.code === DEADLOCK) return write(work, retries - 1);
      throw error;
    } finally {
      // A commit whose answer was lost may have happened, and a needless hint does no harm.
      if (commitSent) for (const event of published) events.emit(event);
    }
  }

  await listen();
  // An outage is reported by the work that it stops.
  const stopAnalysing = repeat(2 * SECOND, () => analyseGrownTables(db).catch(() => {}));
  return {
    dialect: 'postgres',
    db,
    write,
    subscribe: events.subscribe,
    async close() {
      closed = true;
      await stopAnalysing();
      await Promise.all([listener?.end(), db.destroy()]);
    },
  };
}
