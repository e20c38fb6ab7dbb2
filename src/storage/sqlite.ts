import { setImmediate as nextTick } from 'node:timers/promises';
import type { Clock } from '../core/clock.js';
import { XiaoerError } from '../core/errors.js';
import type { EventHub } from './events.js';
import { connectSqlite } from './sqlite-dialect.js';
import type { Store, StoreEvent, Tx } from './store.js';

interface QueuedWrite {
  work(tx: Tx): Promise<unknown>;
  resolve(value: unknown): void;
  reject(error: unknown): void;
}

const LARGEST_BATCH = 256;

/** Writes that arrive together share one transaction, and so one fsync. Savepoints keep their failures apart. */
export function openSqlite(file: string, clock: Clock, events: EventHub): Store {
  const writer = connectSqlite(file);
  const reader = connectSqlite(file);
  reader.run('pragma query_only = on');
  const queue: QueuedWrite[] = [];
  let flushing: Promise<void> | undefined;
  let closed = false;

  /** Returns how to settle the write once its batch has committed. */
  async function apply(write: QueuedWrite): Promise<() => void> {
    const published: StoreEvent[] = [];
    const publish = (event: StoreEvent): void => void published.push(event);
    writer.run('savepoint work');
    try {
      const value = await write.work({
        db: writer.db,
        dialect: 'sqlite',
        now: clock.now(),
        publish,
        lock: async () => {},
      });
      writer.run('release work');
      return () => {
        write.resolve(value);
        for (const event of published) events.emit(event);
      };
    } catch (error) {
      // After some faults, such as a full disk, SQLite has already dropped the whole transaction.
      if (!tryRun('rollback to work')) throw error;
      writer.run('release work');
      return () => write.reject(error);
    }
  }

  function tryRun(sql: string): boolean {
    try {
      writer.run(sql);
      return true;
    } catch {
      return false;
    }
  }

  async function commit(batch: QueuedWrite[]): Promise<void> {
    const settlers: (() => void)[] = [];
    try {
      writer.run('begin immediate');
      for (const write of batch) settlers.push(await apply(write));
      writer.run('commit');
    } catch (error) {
      tryRun('rollback');
      for (const write of batch) write.reject(error);
      return;
    }
    for (const settle of settlers) settle();
  }

  async function flush(): Promise<void> {
    do {
      await nextTick();
      await commit(queue.splice(0, LARGEST_BATCH));
    } while (queue.length > 0);
    flushing = undefined;
  }

  return {
    dialect: 'sqlite',
    db: reader.db,
    subscribe: events.subscribe,
    write<T>(work: (tx: Tx) => Promise<T>): Promise<T> {
      if (closed) return Promise.reject(new XiaoerError('unavailable', 'the database is closed'));
      return new Promise<T>((resolve, reject) => {
        queue.push({ work, resolve: resolve as QueuedWrite['resolve'], reject });
        flushing ??= flush();
      });
    },
    async close() {
      closed = true;
      await flushing;
      reader.close();
      tryRun('pragma wal_checkpoint(truncate)');
      writer.close();
    },
  };
}
