import type { ShopContext } from '../shop/context.js';
import type { OrderFiles } from './exports/order-files.js';
import type { OrderSource } from './order.js';
import type { Product } from './products/product.js';

/** The shop's server when `shop.yaml` names one, and otherwise its export files. */
export interface Commerce extends OrderSource {
  products(): Promise<Product[] | undefined>;
}

export function createCommerce(_shop: ShopContext, files: OrderFiles): Commerce {
  return {
    order: (id) => files.order(id),
    ordersOf: (userId) => files.ordersOf(userId),
    products: async () => undefined,
  };
}
