import type { ProductLookups } from '../../dialogue/ports/products.js';
import type { LookupsFor } from '../scope.js';

export const productLookups: LookupsFor<ProductLookups> = ({ shop }) => ({
  searchProducts: async (query) => shop.catalogue.search(query, 5),
});
