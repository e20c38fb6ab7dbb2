import type { Mention } from '../../commerce/products/names.js';
import type { Product } from '../../commerce/products/product.js';
import type { ShoppingRequest, Shortlist } from '../../commerce/products/shortlist.js';

export interface ProductLookups {
  searchProducts(query: string): Promise<Product[]>;
  shortlistProducts(request: ShoppingRequest): Promise<Shortlist>;
  /** What normalised text names by code, link, name or kind. */
  productMentions(normalized: string): Promise<Mention[]>;
  /** The products with all of these terms in their name or category. */
  productsTitled(terms: string[]): Promise<Product[]>;
  /** Every product of the same kind, this one included. */
  productsAkinTo(product: Product): Promise<Product[]>;
  productCategories(): Promise<string[]>;
  /** In the same order, without codes that are unknown. */
  productsWithCodes(skus: string[]): Promise<Product[]>;
  /** The product on the customer's page, and whether the shop has any at all. */
  productPage(): Promise<{ product?: Product; hasCatalogue: boolean }>;
}
