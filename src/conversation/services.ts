import type { Clock } from '../core/clock.js';
import type { Env, Log } from '../core/log.js';
import type { JobRunner } from '../storage/job-runner.js';
import type { Store } from '../storage/store.js';
import type { TableSet } from '../storage/table-set.js';
import type { TurnObserver } from './commit.js';
import type { Inbox } from './inbox.js';
import type { Shop } from './shop.js';

/** What the composition root hands to routes, channels and jobs. */
export interface Services {
  store: Store;
  tableSets: TableSet[];
  clock: Clock;
  log: Log;
  env: Env;
  jobs: JobRunner;
  inbox: Inbox;
  /** In the order they were named; the first is the default. */
  shops: Shop[];
  /** Throws `not_found`. */
  shop(id: string): Shop;
  observe(observer: TurnObserver): void;
  /** Runs at shutdown, latest first, while the database is still open. */
  onClose(close: () => Promise<void> | void): void;
}
