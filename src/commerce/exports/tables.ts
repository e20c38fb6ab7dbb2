import type { Generated } from 'kysely';
import { createTable, type TableSet } from '../../storage/table-set.js';
import { eraseCustomerOrders } from './erasure.js';

export interface ExportRow {
  id: Generated<number>;
  shop: string;
  name: string;
  origin: 'folder' | 'upload';
  /** Only a `ready` export is read, so that one appears and disappears whole. */
  state: 'importing' | 'ready' | 'retired';
  /** Of the content and of the rules that it was read by. */
  fingerprint: string;
  made_at: number;
  /** 1 when `made_at` is only a file's modification time. */
  is_file_time: number;
  /** 1 when its dates are relative. */
  is_timeless: number;
  /** JSON: see `ExportSummary`. */
  summary: string;
  /** Wall time of the import's last sign of life. */
  touched_at: number;
}

export interface ExportOrderRow {
  export_id: number;
  position: number;
  order_key: string;
  user_id: string | null;
  /** JSON: see `OrderLines`. */
  data: string;
}

/** A digest of an erased customer's id, or of one of their order ids. */
export interface ExportErasureRow {
  shop: string;
  digest: string;
  erased_at: number;
}

declare module '../../storage/store.js' {
  interface Tables {
    exports: ExportRow;
    export_orders: ExportOrderRow;
    export_erasures: ExportErasureRow;
  }
}

export const exportTables: TableSet[] = [
  {
    name: 'exports',
    tables: ['exports', 'export_orders', 'export_erasures'],
    holds: 'shop',
    migrations: [
      async (tx) => {
        await createTable(tx, 'exports', {
          id: 'serial',
          shop: 'text',
          name: 'text',
          origin: 'text',
          state: 'text',
          fingerprint: 'text',
          made_at: 'bigint',
          is_file_time: 'integer',
          is_timeless: 'integer',
          summary: 'text',
          touched_at: 'bigint',
        });
        await createTable(
          tx,
          'export_orders',
          { export_id: 'bigint', position: 'integer', order_key: 'text', user_id: 'text?', data: 'text' },
          { primary: ['export_id', 'position'], indexes: [['order_key'], ['user_id']] },
        );
        await createTable(
          tx,
          'export_erasures',
          { shop: 'text', digest: 'text', erased_at: 'bigint' },
          { primary: ['shop', 'digest'] },
        );
      },
    ],
    erase: eraseCustomerOrders,
  },
];
