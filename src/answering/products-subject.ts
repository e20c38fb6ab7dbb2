import type { Mention } from '../commerce/products/names.js';
import type { Product } from '../commerce/products/product.js';
import { type Deciding, need } from '../dialogue/needs.js';
import type { Turn } from '../dialogue/turn.js';
import type { ProductQuestion } from './products-question.js';

/** The products that the conversation offers when a message names none. */
export interface Surroundings {
  page?: Product;
  /** Latest first. */
  discussed: Product[];
  /** Listed by the last reply, in its order. */
  listed: Product[];
}

export function* surroundingsOf({ state }: Turn, page: Product | undefined): Deciding<Surroundings> {
  const listed = (state.awaiting?.choices ?? []).flatMap(({ commands: [command] }) =>
    command?.type === 'ask' && command.topic === 'product' ? (command.sku ?? []) : [],
  );
  return {
    page,
    discussed: yield* need('productsWithCodes', state.skus),
    listed: yield* need('productsWithCodes', listed),
  };
}

/** "This" is the page. Otherwise a page wins when it is new, and the conversation once it has moved on from there. */
export function impliedBy({ has, position }: ProductQuestion, { page, discussed, listed }: Surroundings): Product[] {
  if (position !== undefined && listed[position]) return [listed[position]];
  if (page && (has.on_this_page || !discussed.includes(page))) return [page];
  return listed.length > 0 ? listed : discussed.slice(0, 1);
}

/** A kind means the one product of that kind that is already the subject, if there is one. */
export function narrowed({ products }: Mention, implied: Product[]): Product[] {
  const known = implied.filter((product) => products.includes(product));
  return known.length === 1 && implied.length === 1 ? known : products;
}
