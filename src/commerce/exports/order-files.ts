import { HOUR } from '../../core/clock.js';
import { messageOf, XiaoerError } from '../../core/errors.js';
import { digest } from '../../core/ids.js';
import { createDateReader, type DateReader } from '../../files/sheet/dates.js';
import type { FolderPart, ShopContext } from '../../shop/context.js';
import type { OrderSource } from '../order.js';
import { findOrders } from './find-orders.js';
import { isBeyond, numberedLike } from './id-range.js';
import { orderKey } from './line.js';
import { dayInName, loadOrderFolder, readingRules } from './load-folder.js';
import {
  changeExport,
  fingerprintOf,
  importExport,
  listExports,
  type StoredExport,
  sweepExports,
} from './stored-exports.js';

export interface OrderFiles extends OrderSource, FolderPart {
  /**
   * For an order that is not in the exports: when the newest one that could hold it was made, and whether the order may
   * simply be newer. Undefined when there is no export, or its dates are relative.
   */
  ageFor(orderId: string): Promise<{ asOf: number; older: boolean } | undefined>;
  /** Newest first. */
  list(): Promise<StoredExport[]>;
  /** `madeAt` defaults to a date in the name, and otherwise to now. */
  upload(name: string, bytes: Uint8Array, madeAt?: number): Promise<StoredExport>;
  removeUpload(id: number): Promise<void>;
}

/** Within this time of an export, an unknown id is far more likely mistyped than new. */
const FRESH_FOR = HOUR;

/** The shop's own `orders.csv` is a complete list, and not a snapshot of orders that live elsewhere. */
function isHandKept({ origin, name, summary }: StoredExport): boolean {
  return summary.isTimeless || (origin === 'folder' && !name.includes('/') && summary.hasOwnColumns);
}

export function createOrderFiles(shop: ShopContext): OrderFiles {
  const { db } = shop.store;
  const closing = new AbortController();
  const list = (): Promise<StoredExport[]> => listExports(db, shop.id);
  let sweeping = Promise.resolve();
  let dates: { zone: string; read: DateReader } | undefined;

  function readDate(text: string): number {
    const zone = shop.settings.timezone;
    if (dates?.zone !== zone) dates = { zone, read: createDateReader(zone) };
    return dates.read(text);
  }

  function sweep(): void {
    sweeping = sweeping
      .then(() => (closing.signal.aborted ? undefined : sweepExports(shop, closing.signal)))
      .catch((error) => shop.log.error({ shop: shop.id, cause: messageOf(error) }, 'cannot delete replaced exports'));
  }

  return {
    list,
    order: async (id) => (await findOrders(db, shop.id, { key: orderKey(id) }, readDate))[0],
    ordersOf: (userId) => findOrders(db, shop.id, { userId }, readDate),
    load: () => loadOrderFolder(shop, closing.signal).finally(sweep),

    async ageFor(orderId) {
      const key = orderKey(orderId);
      const all = await list();
      // A fresh export from one platform says nothing about another's orders.
      const alike = numberedLike(key, all, ({ summary }) => summary.range);
      const newest = alike.find((one) => !isHandKept(one));
      const asOf = (newest ?? all.find(({ summary }) => !summary.isTimeless))?.made_at;
      if (asOf === undefined) return undefined;
      const isStale = newest !== undefined && shop.clock.now() - asOf >= FRESH_FOR;
      return { asOf, older: isStale && alike.every(({ summary }) => isBeyond(summary.range, key)) };
    },

    async upload(name, bytes, madeAt) {
      const rules = readingRules(shop);
      const now = shop.clock.now();
      if (madeAt !== undefined && madeAt > now + HOUR) throw new XiaoerError('invalid', 'as_of is in the future');
      const made_at = madeAt ?? dayInName(name, rules.timezone, now) ?? now;
      const from = {
        origin: 'upload',
        fingerprint: fingerprintOf(digest(bytes), rules),
        made_at,
        is_file_time: 0,
      } as const;
      return importExport(shop, { name, bytes, rules }, from, closing.signal).finally(sweep);
    },

    async removeUpload(id) {
      const found = (await list()).find((one) => one.id === id);
      if (!found) throw new XiaoerError('not_found', `there is no export ${id}`);
      if (found.origin === 'folder')
        throw new XiaoerError('conflict', `${found.name} is in the shop folder; delete the file there`);
      await changeExport(shop, id, { state: 'retired' });
      sweep();
    },

    async close() {
      closing.abort();
      await sweeping;
    },
  };
}
