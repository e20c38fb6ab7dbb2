import type { Product } from '../../commerce/products/product.js';
import { shortlist } from '../../commerce/products/shortlist.js';
import type { ProductLookups } from '../../dialogue/ports/products.js';
import type { LookupsFor } from '../scope.js';

const MOST_FOUND = 5;

const codesOf = (products: Product[]): { skus: string[] } => ({
  skus: products.slice(0, MOST_FOUND).map(({ sku }) => sku),
});

export const productLookups: LookupsFor<ProductLookups> = ({ shop: { catalogue }, message, trace }) => ({
  searchProducts: (query) => trace.span('tool', 'search_products', () => catalogue.search(query, MOST_FOUND), codesOf),
  shortlistProducts: (request) =>
    trace.span(
      'tool',
      'shortlist_products',
      () => shortlist(catalogue.index, request),
      ({ verdict, products }) => ({ verdict, ...codesOf(products) }),
    ),
  productMentions: (normalized) =>
    trace.span(
      'tool',
      'name_products',
      () => catalogue.index.names.mentionsIn(normalized),
      (mentions) => codesOf(mentions.flatMap(({ products }) => products.slice(0, MOST_FOUND))),
    ),
  productsTitled: (terms) => trace.span('tool', 'search_products', () => catalogue.index.titled(terms), codesOf),
  productsAkinTo: async (product) => catalogue.index.names.akinTo(product),
  productCategories: async () => catalogue.categories(),
  productsWithCodes: async (skus) => skus.flatMap((sku) => catalogue.get(sku) ?? []),
  async productPage() {
    const { sku = '', url = '' } = message.extras.context ?? {};
    const { names, products } = catalogue.index;
    return { product: names.withCode(sku) ?? names.atLink(url), hasCatalogue: products.length > 0 };
  },
});
