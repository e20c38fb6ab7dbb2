import { createTable, type TableSet } from '../storage/table-set.js';

export interface ReleaseRow {
  shop: string;
  number: number;
  snapshot: string;
  /** `folder`, or the member of staff who made it. */
  author: string;
  created_at: number;
}

/** `drafts`: the bot writes and staff send. `staff`: the bot says nothing of its own. */
export type ChannelMode = 'auto' | 'drafts' | 'staff';

export interface RolloutRow {
  shop: string;
  live: number;
  /** The release on trial, served to `percent` of customers. */
  candidate: number | null;
  percent: number;
  /** The folder as last read. A rollback holds until this changes. */
  folder_digest: string;
  changed_at: number;
  /** JSON: the `ChannelMode` of each channel that is not automatic. */
  modes: string;
}

declare module '../storage/store.js' {
  interface Tables {
    releases: ReleaseRow;
    rollouts: RolloutRow;
  }
}

export const releaseTables: TableSet = {
  name: 'releases',
  tables: ['releases', 'rollouts'],
  holds: 'shop',
  migrations: [
    async (tx) => {
      await createTable(
        tx,
        'releases',
        { shop: 'text', number: 'integer', snapshot: 'text', author: 'text', created_at: 'bigint' },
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
          folder_digest: 'text',
          changed_at: 'bigint',
          modes: 'text',
        },
        { primary: ['shop'] },
      );
    },
  ],
};
