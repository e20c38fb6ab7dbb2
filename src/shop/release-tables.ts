import type { Generated } from 'kysely';
import { createTable, type TableSet } from '../storage/table-set.js';

export interface ReleaseRow {
  shop: string;
  number: number;
  snapshot: string;
  /** The snapshot of the folder that it rests on. Where the two differ, staff edited it in the console. */
  folder: string;
  /** The release that was live when it was made. */
  parent: number | null;
  /** `folder`, or the member of staff who made it. */
  author: string;
  note: string | null;
  created_at: number;
}

/** `drafts`: the bot writes and staff send. `staff`: the bot says nothing of its own. */
export const CHANNEL_MODES = ['auto', 'drafts', 'staff'] as const;
export type ChannelMode = (typeof CHANNEL_MODES)[number];

export interface RolloutRow {
  shop: string;
  live: number;
  /** The release on trial, served to `percent` of customers. */
  candidate: number | null;
  percent: number;
  /** The latest folder edit made during the canary. It is applied when the canary ends. */
  waiting: number | null;
  /** The folder as last read. A rollback holds until this changes. */
  folder_digest: string;
  /** When the live release last changed, or the canary began. */
  changed_at: number;
  /** JSON: the `ChannelMode` of each channel that has been switched. */
  modes: string;
}

export const ROLLOUT_EVENTS = ['folder_edit', 'canary', 'promoted', 'rolled_back'] as const;

/** Rows are only ever added. */
export interface RolloutLogRow {
  seq: Generated<number>;
  shop: string;
  event: (typeof ROLLOUT_EVENTS)[number];
  release: number;
  actor: string;
  detail: string | null;
  at: number;
}

declare module '../storage/store.js' {
  interface Tables {
    releases: ReleaseRow;
    rollouts: RolloutRow;
    rollout_log: RolloutLogRow;
  }
}

export const releaseTables: TableSet = {
  name: 'releases',
  tables: ['releases', 'rollouts', 'rollout_log'],
  holds: 'shop',
  migrations: [
    async (tx) => {
      await createTable(
        tx,
        'releases',
        {
          shop: 'text',
          number: 'integer',
          snapshot: 'text',
          folder: 'text',
          parent: 'integer?',
          author: 'text',
          note: 'text?',
          created_at: 'bigint',
        },
        { primary: ['shop', 'number'] },
      );
      await createTable(
        tx,
        'rollouts',
        {
          shop: 'text',
          live: 'integer',
          candidate: 'integer?',
          percent: 'integer',
          waiting: 'integer?',
          folder_digest: 'text',
          changed_at: 'bigint',
          modes: 'text',
        },
        { primary: ['shop'] },
      );
      await createTable(
        tx,
        'rollout_log',
        {
          seq: 'serial',
          shop: 'text',
          event: 'text',
          release: 'integer',
          actor: 'text',
          detail: 'text?',
          at: 'bigint',
        },
        { indexes: [['shop', 'seq']] },
      );
    },
  ],
};
