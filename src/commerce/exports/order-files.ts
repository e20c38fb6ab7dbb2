import type { FolderPart, ShopContext } from '../../shop/context.js';
import type { OrderSource } from '../order.js';

export interface OrderFiles extends OrderSource, FolderPart {
  /** When an order that is not in the exports may simply be newer than they are: the time of the newest export. */
  mayPostdate(orderId: string): Promise<number | undefined>;
}

export function createOrderFiles(_shop: ShopContext): OrderFiles {
  return {
    order: async () => undefined,
    ordersOf: async () => [],
    mayPostdate: async () => undefined,
    load: async () => ({ notes: [], problems: [] }),
    close: async () => {},
  };
}
