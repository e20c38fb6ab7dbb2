import type { Generated } from 'kysely';
import { createTable, type TableSet } from '../storage/table-set.js';

export interface Managed {
  seq: Generated<number>;
  shop: string;
  id: string;
  updated_by: string;
  updated_at: number;
}

declare module '../storage/store.js' {
  interface Tables {
    /** `content` is JSON: see `EntryDraft`. */
    knowledge_entries: Managed & { content: string };
    /** `entry_id` may name an entry of the shop folder. */
    knowledge_wordings: Managed & { entry_id: string; text: string };
    knowledge_files: Managed & { name: string; size: number; digest: string; content: Uint8Array };
    /** `digest` is of the text that was embedded. */
    knowledge_vectors: { shop: string; encoder: string; digest: string; vector: Uint8Array };
    /** Parsed files and indexes. Any of them can be built again. */
    knowledge_builds: { shop: string; key: string; part: number; parts: number; content: Uint8Array };
  }
}

const MANAGED = { seq: 'serial', shop: 'text', id: 'text', updated_by: 'text', updated_at: 'bigint' } as const;

export const knowledgeTables: TableSet[] = [
  {
    name: 'knowledge',
    tables: ['knowledge_entries', 'knowledge_wordings', 'knowledge_files', 'knowledge_vectors', 'knowledge_builds'],
    holds: 'shop',
    migrations: [
      async (tx) => {
        const keys = { unique: [['shop', 'id']] };
        await createTable(tx, 'knowledge_entries', { ...MANAGED, content: 'text' }, keys);
        await createTable(tx, 'knowledge_wordings', { ...MANAGED, entry_id: 'text', text: 'text' }, keys);
        await createTable(
          tx,
          'knowledge_files',
          { ...MANAGED, name: 'text', size: 'integer', digest: 'text', content: 'bytes' },
          keys,
        );
        await createTable(
          tx,
          'knowledge_vectors',
          { shop: 'text', encoder: 'text', digest: 'text', vector: 'bytes' },
          { primary: ['shop', 'encoder', 'digest'] },
        );
        await createTable(
          tx,
          'knowledge_builds',
          { shop: 'text', key: 'text', part: 'integer', parts: 'integer', content: 'bytes' },
          { primary: ['shop', 'key', 'part'] },
        );
      },
    ],
  },
];
