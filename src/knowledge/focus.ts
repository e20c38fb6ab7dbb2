import type { Catalogue } from '../commerce/products/catalogue.js';
import { subjectTerms } from '../commerce/products/wish.js';
import { loadCues } from '../text/cues.js';
import { normalize } from '../text/normalize.js';
import type { Knowledge } from './knowledge.js';
import type { SearchFocus, SearchResult } from './search-result.js';

const { thing_asked } = loadCues('knowledge', ['thing_asked']);
const ANY_PRODUCTS = loadCues('products', ['pointing', 'any_products']);

/** The focus for these products, completed from the catalogue. */
export function focusOnProducts(catalogue: Catalogue, discussed: SearchFocus['products'] = []): SearchFocus {
  if (discussed.length === 0) return {};
  const products = discussed.map((one) => {
    const listed = catalogue.find(one);
    return { ...one, sku: listed?.sku ?? one.sku, category: one.category ?? listed?.category };
  });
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

/** "枕芯能水洗吗" names a part, which may be another product's than the one in focus. */
export async function searchAround(
  { catalogue, knowledge }: { catalogue: Catalogue; knowledge: Knowledge },
  query: string,
  focus: SearchFocus,
): Promise<SearchResult> {
  const found = await knowledge.search(query, focus);
  if (found.decision === 'answer' || !focus.products) return found;
  const plain = normalize(query);
  const [part] = subjectTerms(thing_asked.exec(plain)?.slice(1).find(Boolean) ?? '').map((term) => term.trim());
  if (!part || ANY_PRODUCTS.pointing.test(plain) || ANY_PRODUCTS.any_products.test(part)) return found;
  const owners = catalogue.index.withPart(part);
  const isInFocus = owners.some(({ sku }) => focus.products?.some((product) => product.sku === sku));
  if (isInFocus || catalogue.mentionedIn(query).length > 0) return found;
  // With no owner in the catalogue, what the shop has labelled for other products stays out.
  const elsewhere = owners.length > 0 ? focusOnProducts(catalogue, owners) : { ...focus, isAboutOthers: undefined };
  const other = await knowledge.search(query, elsewhere);
  const [best] = other.hits;
  const speaksOfIt = best && normalize(best.quote?.full ?? best.title).includes(part);
  return other.decision === 'answer' && speaksOfIt ? other : found;
}
