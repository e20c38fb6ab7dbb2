import type { PostgresPool, PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { SECOND } from '../core/clock.js';
import { DatabaseOutage } from './outage.js';
import { FREQUENT } from './prepared.js';

const POOL_SIZE = 10;

/**
 * SQLSTATE: a lost connection, no disk or memory, a shutdown, an I/O fault, a standby, a transaction left idle, or a
 * kept plan whose table another replica has migrated. A new connection cures the last.
 */
const OUTAGE = /^(08|53|57|58|25006|25P03|0A000)/;

/** Times and counts are bigint and numeric there, and all fit a JavaScript number. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);
types.setTypeParser(pg.types.builtins.NUMERIC, Number);

export function clientConfig(url: string): pg.ClientConfig {
  return {
    connectionString: url,
    application_name: 'xiaoer',
    types,
    connectionTimeoutMillis: 10 * SECOND,
    // A server that vanishes without closing its sockets would otherwise be waited for without end.
    keepAlive: true,
    keepAliveInitialDelayMillis: 10 * SECOND,
    // Likewise a replica that freezes while it holds row locks.
    idle_in_transaction_session_timeout: 30 * SECOND,
  };
}

/** A pool whose faults of connection and capacity are all `DatabaseOutage`. */
export function createPool(url: string, onDrop: (error: Error) => void): PostgresPool {
  const pool = new pg.Pool({ ...clientConfig(url), max: POOL_SIZE });
  // A client emits its own errors while it is checked out; unheard, they would end the process.
  pool.on('connect', (client) => client.on('error', onDrop)).on('error', () => {});
  const names = new Map<string, string>();
  function nameOf(text: string): string | undefined {
    if (text.startsWith(FREQUENT) && !names.has(text)) names.set(text, `xiaoer_${names.size}`);
    return names.get(text);
  }
  return {
    async connect() {
      const client = await pool.connect().catch((error: unknown) => Promise.reject(new DatabaseOutage(error)));
      let broken = false;
      const query = (text: string, values: unknown[]): Promise<pg.QueryResult> =>
        client.query({ text, values, name: nameOf(text) }).catch((error: unknown) => {
          if (error instanceof pg.DatabaseError && !OUTAGE.test(error.code ?? '')) throw error;
          broken = true;
          throw new DatabaseOutage(error);
        });
      // After a failover the address leads to the new primary, but only for a new connection.
      return { query, release: () => client.release(broken) } as unknown as PostgresPoolClient;
    },
    end: () => pool.end(),
  };
}
