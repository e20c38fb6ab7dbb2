import type { ShopContext } from '../../shop/context.js';

/** Begins the id of every sample customer and thread. */
export const SAMPLE_PREFIX = 'sample:';

export const isSample = (shop: ShopContext, userId: string): boolean => shop.demo && userId.startsWith(SAMPLE_PREFIX);
