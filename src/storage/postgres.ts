import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { type Clock, SECOND } from '../core/clock.js';
import { newId } from '../core/ids.js';
import type { Log } from '../core/log.js';
import type { EventHub } from './events.js';
import { RESYNC, type Store, type StoreEvent, type Tables, type Tx } from './store.js';

const CHANNEL = 'xiaoer';
const DEADLOCK = '40P01';
const DEADLOCK_RETRIES = 3;

/** Times and counts are bigint and numeric there, and all fit a JavaScript number. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);
types.setTypeParser(pg.types.builtins.NUMERIC, Number);

export async function openPostgres(url: string, clock: Clock, events: EventHub, log: Log): Promise<Store> {
  const origin = newId('replica');
  const pool = new pg.Pool({ connectionString: url, types, max: 10, connectionTimeoutMillis: 10 * SECOND });
  const logDrop = (error: Error): void => log.warn({ cause: error.message }, 'a PostgreSQL connection dropped');
  // A client emits its own errors while it is checked out; unheard, they would end the process.
  pool.on('connect', (client) => client.on('error', logDrop)).on('error', () => {});
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  let listener: pg.Client | undefined;
  let closed = false;

  async function listen(): Promise<void> {
    const client = new pg.Client({ connectionString: url, keepAlive: true });
    listener = client;
    client.on('error', logDrop).on('notification', ({ payload }) => {
      const [sender, event] = JSON.parse(payload ?? '[]') as [string, StoreEvent];
      if (sender !== origin) events.emit(event);
    });
    await client.connect();
    await client.query(`listen ${CHANNEL}`);
    client.once('end', listenAgain);
  }

  function listenAgain(): void {
    setTimeout(() => {
      if (!closed) listen().then(() => events.emit({ topic: RESYNC, shop: '', id: '' }), listenAgain);
    }, SECOND).unref();
  }

  async function write<T>(work: (tx: Tx) => Promise<T>, retries = DEADLOCK_RETRIES): Promise<T> {
    const published: StoreEvent[] = [];
    try {
      const value = await db.transaction().execute(async (transaction) => {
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
        return result;
      });
      for (const event of published) events.emit(event);
      return value;
    } catch (error) {
      if (retries > 0 && error instanceof pg.DatabaseError && error.code === DEADLOCK) return write(work, retries - 1);
      throw error;
    }
  }

  await listen();
  return {
    dialect: 'postgres',
    db,
    write,
    subscribe: events.subscribe,
    async close() {
      closed = true;
      await Promise.all([listener?.end(), db.destroy()]);
    },
  };
}
