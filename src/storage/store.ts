import type { Kysely } from 'kysely';

/** Each capability adds its own tables to this interface, beside their migrations. */
// biome-ignore lint/suspicious/noEmptyInterface: filled by declaration merging
export interface Tables {}

export type Db = Kysely<Tables>;
export type Dialect = 'sqlite' | 'postgres';

/** A hint that something changed. It carries ids only; listeners read the rows. */
export interface StoreEvent {
  topic: string;
  shop: string;
  id: string;
}

/** Sent after events from other replicas may have been missed. */
export const RESYNC = 'resync';

export interface Tx {
  db: Db;
  dialect: Dialect;
  now: number;
  /** Reaches every replica once the transaction has committed. */
  publish(event: StoreEvent): void;
  /** Holds `key` against other transactions until this one ends. */
  lock(key: string): Promise<void>;
}

export interface Store {
  dialect: Dialect;
  /** For reading committed rows. */
  db: Db;
  /** Resolves once the work is durable. `work` may run again, and awaits nothing but its own `tx`. */
  write<T>(work: (tx: Tx) => Promise<T>): Promise<T>;
  subscribe(topic: string, listener: (event: StoreEvent) => void): () => void;
  close(): Promise<void>;
}
