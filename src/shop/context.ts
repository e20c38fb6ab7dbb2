import type { Clock } from '../core/clock.js';
import type { Env, Log } from '../core/log.js';
import type { LoadReport } from '../core/problems.js';
import type { Store } from '../storage/store.js';
import type { Behaviour, Setup } from './settings/schema.js';

/** What every part of one shop is given. `setup` and `settings` follow edits, so read them at the time of use. */
export interface ShopContext {
  id: string;
  folder: string;
  /** One of the bundled demo shops. Only these have demo sign-ins. */
  demo: boolean;
  /** A trial run: the shop's server is only read, and no channel or staff notice is contacted. */
  scratch: boolean;
  store: Store;
  clock: Clock;
  log: Log;
  env: Env;
  /** Tells the owner, on the terminal, how slow work is going. */
  announce(line: string): void;
  readonly setup: Setup;
  /** Of the live release. A turn uses its own release's instead. */
  readonly settings: Behaviour;
}

/** A part of the shop that is read from its folder, at start and again after each edit. */
export interface FolderPart {
  /** Never called while an earlier call is running. A bad file is a problem in the report, and the rest still loads. */
  load(): Promise<LoadReport>;
  close(): Promise<void>;
}
