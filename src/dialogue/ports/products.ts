import type { Product } from '../../commerce/products/product.js';

export interface ProductLookups {
  searchProducts(query: string): Promise<Product[]>;
}
