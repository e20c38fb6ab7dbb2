import type { Product } from './product.js';
import type { ProductIndex } from './product-index.js';
import { fitsPrice, subjectTerms, subjectWords, type Wish } from './wish.js';

export interface ShoppingRequest extends Wish {
  limit: number;
  onlyInStock: boolean;
  /** The code of a product whose kind is meant when the words name none. */
  like?: string;
  /** Codes that the customer has already seen. */
  except: string[];
  /** The words may say what it is for, so a product need not account for all. `kind`: the last must name it. */
  byPurpose?: 'anything' | 'kind';
}

export interface Shortlist {
  /** `fits`, or why the products are only the nearest. `unknown`: the words describe nothing in the catalogue. */
  verdict: 'fits' | 'outside_price' | 'sold_out' | 'nothing_else' | 'unknown';
  products: Product[];
  total: number;
}

const isSoldOut = (product: Product): boolean => product.stock === 0;

/** With nothing to go on, one product of each category shows more than the first rows of the file. */
function oneOfEachCategory(products: Product[]): Product[] {
  const firsts = new Map<string | undefined, Product>();
  for (const product of products) if (!firsts.has(product.category)) firsts.set(product.category, product);
  return [...new Set([...firsts.values(), ...products])];
}

/** Products of the same kind, or failing that of the same category. */
function similarTo(index: ProductIndex, product: Product): Product[] {
  const akin = index.names.akinTo(product);
  return akin.length > 1 || !product.category
    ? akin
    : index.products.filter(({ category }) => category === product.category);
}

function suiting(index: ProductIndex, text: string, reach: ShoppingRequest['byPurpose']): Product[] {
  const suited = index.suiting(text);
  if (reach === 'anything') return suited;
  const ofKind = new Set(index.titled(subjectWords(text).slice(-1)));
  return suited.filter((product) => ofKind.has(product));
}

/** None if what is not wanted is no product's name, since then it cannot be left out. */
function candidatesFor(index: ProductIndex, request: ShoppingRequest): Product[] {
  const { text, without, byPurpose } = request;
  const like = request.like === undefined ? undefined : index.names.withCode(request.like);
  const described = index.matching(request, like && similarTo(index, like));
  const found = described.length === 0 && byPurpose ? suiting(index, text, byPurpose) : described;
  if (!without) return found;
  const unwanted = new Set(index.titled(subjectTerms(without)));
  return unwanted.size > 0 ? found.filter((product) => !unwanted.has(product)) : [];
}

export function shortlist(index: ProductIndex, request: ShoppingRequest): Shortlist {
  const { min, max, order, limit } = request;
  const matching = candidatesFor(index, request);
  const answer = (verdict: Shortlist['verdict'], products: Product[], most = limit): Shortlist => ({
    verdict,
    products: products.slice(0, most),
    total: products.length,
  });
  if (matching.length === 0) return answer('unknown', []);
  const unseen = matching.filter(({ sku }) => !request.except.includes(sku));
  const priced = unseen.filter((product) => fitsPrice(product, request) && (!order || product.price !== undefined));
  const available = priced.filter((product) => !isSoldOut(product));

  if (priced.length === 0) {
    const distance = ({ price = 0 }: Product): number => Math.abs(price - (max ?? min ?? 0));
    const nearest = unseen.filter((product) => product.price !== undefined && !isSoldOut(product));
    if (nearest.length === 0 || request.except.length > 0) return answer('nothing_else', []);
    return answer(
      'outside_price',
      nearest.sort((a, b) => distance(a) - distance(b)),
      1,
    );
  }
  if (available.length === 0) return answer('sold_out', priced);
  if (order) {
    const direction = order === 'cheapest' ? 1 : -1;
    return answer('fits', available.sort((a, b) => direction * ((a.price ?? 0) - (b.price ?? 0))).slice(0, 1));
  }
  const ranked =
    matching === index.products || (request.without && matching.length > limit)
      ? oneOfEachCategory(available)
      : available;
  return answer('fits', request.onlyInStock ? ranked : [...ranked, ...priced.filter(isSoldOut)]);
}
