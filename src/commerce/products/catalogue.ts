import type { FolderPart, ShopContext } from '../../shop/context.js';
import type { Product } from './product.js';

export interface Catalogue extends FolderPart {
  get(sku: string): Product | undefined;
  /** The products that a message names by code, link, name or kind. */
  mentionedIn(text: string): Product[];
  search(query: string, limit: number): Product[];
}

/** `fetchProducts` reads the shop's server, for a shop with no products file. It gives undefined without a server. */
export function createCatalogue(_shop: ShopContext, _fetchProducts: () => Promise<Product[] | undefined>): Catalogue {
  return {
    get: () => undefined,
    mentionedIn: () => [],
    search: () => [],
    load: async () => ({ notes: [], problems: [] }),
    close: async () => {},
  };
}
