import type { Product } from '../../commerce/products/product.js';
import type { ShoppingRequest, Shortlist } from '../../commerce/products/shortlist.js';
import { type Deciding, need } from '../../dialogue/needs.js';
import type { Turn } from '../../dialogue/turn.js';
import { attributesAsked, type ProductQuestion } from './question.js';
import {
  attributeFact,
  descriptionFact,
  joinFacts,
  labelOf,
  MOST_ATTRIBUTES,
  MOST_LISTED,
  numbered,
  present,
  priceFact,
  stockFact,
} from './wording.js';

const MOST_RECOMMENDED = 3;

function headingOf({ verdict, products, total }: Shortlist, { has }: ProductQuestion): string {
  if (verdict === 'outside_price') return 'products.none_in_range';
  if (verdict === 'sold_out') return 'products.none_in_stock';
  if (verdict === 'nothing_else') return has.too_dear ? 'products.lowest_price' : 'products.no_others';
  if (has.recommend) return 'products.recommended';
  return total > products.length ? 'products.found_some' : 'products.found';
}

/** Searches or recommends. `current` is what "a cheaper one" or "another" is measured against. */
export function* browse(turn: Turn, question: ProductQuestion, current: Product[]): Deciding<boolean> {
  const { voice } = turn;
  const { wish, has } = question;
  const wantsCheaper = has.cheaper || has.too_dear;
  const seen = wantsCheaper || has.others ? current : [];
  const prices = wantsCheaper ? seen.flatMap(({ price }) => price ?? []) : [];
  // "The cheapest?" or "which do you recommend?" stays with the kind in view, if there is one kind.
  const narrowsDown =
    turn.state.lastAsk?.topic === 'product' &&
    !has.whole_shop &&
    (question.filters || (has.recommend && !has.as_a_gift && current.length > 1)) &&
    new Set(current.map(({ category }) => category)).size === 1;
  const request: ShoppingRequest = {
    ...wish,
    // Beside "another", a product's own name means its kind.
    text: seen.length === 1 && question.rest.length === 0 ? '' : wish.text,
    max: wish.max ?? (prices.length > 0 ? Math.min(...prices) - 1 : undefined),
    limit: has.recommend || voice.brief ? MOST_RECOMMENDED : MOST_LISTED,
    onlyInStock: has.recommend || has.stock,
    like: seen.length > 0 || narrowsDown ? current[0]?.sku : undefined,
    except: seen.map(({ sku }) => sku),
    byPurpose: has.any_kind && (has.recommend || has.search) ? 'anything' : has.recommend ? 'kind' : undefined,
  };
  let found = yield* need('shortlistProducts', request);
  // A gift, or anything within a budget, may be of any kind.
  if (found.verdict === 'unknown' && ((has.as_a_gift && has.recommend) || (has.any_kind && wish.max !== undefined)))
    found = yield* need('shortlistProducts', { ...request, text: '' });
  // Nothing undercuts a whole list, so the cheapest in it is the answer.
  if (found.verdict === 'nothing_else' && wantsCheaper && seen.length > 1)
    found = yield* need('shortlistProducts', { ...request, max: wish.max, except: [], order: 'cheapest' });
  if (found.verdict === 'unknown') return false;
  const factsOf = (product: Product): string =>
    joinFacts(voice, [
      priceFact(voice, product),
      product.stock === 0 && stockFact(voice, product),
      ...attributesAsked(question, product).map((label) => attributeFact(voice, product, label)),
      (has.recommend || !voice.brief) && reasonFor(turn, product),
    ]);
  const heading = voice.say(headingOf(found, question), { total: found.total });
  return present(turn, found.products, [heading, ...numbered(voice, found.products, factsOf)]);
}

/** The shop's own words for why one would want it. */
function reasonFor({ voice }: Turn, product: Product): string | undefined {
  const [label] = Object.keys(product.attributes);
  return descriptionFact(product) ?? (label && attributeFact(voice, product, label));
}

/** Sets out what was asked about, or else what differs. It passes no verdict beyond the price. */
export function compare(turn: Turn, question: ProductQuestion, products: Product[]): true {
  const { voice } = turn;
  const asked = [...new Set(products.flatMap((product) => attributesAsked(question, product)))];
  const differing = [...new Set(products.flatMap(({ attributes }) => Object.keys(attributes)))].filter(
    (label) => new Set(products.map(({ attributes }) => attributes[label])).size > 1,
  );
  const labels = asked.length > 0 ? asked : differing.slice(0, MOST_ATTRIBUTES);
  const factsOf = (product: Product): string =>
    joinFacts(voice, [
      priceFact(voice, product),
      product.stock === 0 && stockFact(voice, product),
      ...labels.map((label) => attributeFact(voice, product, label)),
      asked.length === 0 && !voice.brief && descriptionFact(product),
    ]);
  const [cheap, dear] = products.toSorted((a, b) => (a.price ?? 0) - (b.price ?? 0));
  const difference = products.length === 2 && cheap?.price && dear?.price ? dear.price - cheap.price : 0;
  return present(turn, products, [
    voice.say('products.compared'),
    ...numbered(voice, products, factsOf),
    cheap &&
      difference > 0 &&
      voice.say('products.cheaper_by', { name: labelOf(cheap, products), difference: voice.money(difference) }),
  ]);
}
