import type { Catalogue } from '../commerce/products/catalogue.js';
import type { SearchFocus } from './search-result.js';

/** The focus for these products, completed from the catalogue. */
export function focusOnProducts(catalogue: Catalogue, discussed: SearchFocus['products'] = []): SearchFocus {
  if (discussed.length === 0) return {};
  const products = discussed.map((one) => ({
    ...one,
    category: one.category ?? catalogue.get(one.sku ?? '')?.category,
  }));
  return {
    products,
    knownCategories: catalogue.categories(),
    isAboutOthers(text) {
      const named = catalogue.mentionedIn(text);
      const meant = ({ sku, category }: (typeof products)[number]): boolean =>
        named.some((product) => product.sku === sku) || (category !== undefined && text.includes(category));
      return named.length > 0 && !products.some(meant);
    },
  };
}
