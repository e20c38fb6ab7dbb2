import { type Mention, singledOut } from '../../commerce/products/names.js';
import type { Product } from '../../commerce/products/product.js';
import { phraseOf } from '../../commerce/products/terms.js';
import { subjectTerms } from '../../commerce/products/wish.js';
import type { Ask } from '../../dialogue/commands.js';
import { type Deciding, need } from '../../dialogue/needs.js';
import type { DialogueState } from '../../dialogue/state.js';
import type { Turn } from '../../dialogue/turn.js';
import { loadCues } from '../../text/cues.js';
import { LINK } from '../../text/links.js';
import { normalize } from '../../text/normalize.js';
import { type ProductQuestion, readProductQuestion } from './question.js';
import { focusOnProducts } from './wording.js';

const { between_names } = loadCues('products', ['between_names']);

/** A question, and the products that it may be about. */
export interface Subject {
  question: ProductQuestion;
  /** By the message itself. */
  named: Product[];
  /** By the page or the conversation. */
  implied: Product[];
  /** The named products, made up to a pair from the conversation. */
  comparable: Product[];
}

/** The products that the last reply listed, in its order. */
function listedCodes({ awaiting }: DialogueState): string[] {
  return (awaiting?.choices ?? []).flatMap(({ commands: [command] }) =>
    command?.type === 'ask' && command.topic === 'product' ? (command.sku ?? []) : [],
  );
}

/** "This" is the page. Otherwise a page wins when it is new, and the conversation once it has moved on from there. */
function impliedBy(
  question: ProductQuestion,
  page: Product | undefined,
  discussed: Product[],
  listed: Product[],
): Product[] {
  const counted = listed[question.position ?? -1];
  if (counted) return [counted];
  if (page && (question.has.on_this_page || !discussed.includes(page))) return [page];
  return listed.length > 0 ? listed : discussed.slice(0, 1);
}

/** A kind means the product of that kind that is already the subject, unless the customer is looking around. */
function meantBy({ products }: Mention, { has, filters }: ProductQuestion, implied: Product[]): Product[] {
  const looksAround = filters || has.recommend || has.compare;
  return !looksAround && implied.length === 1 && products.includes(implied[0] as Product) ? implied : products;
}

/** "The ratchet one" or "6寸的呢" picks from the list in view, or from the kind of the product in view. */
function* singledOutOf(inView: Product[], question: ProductQuestion): Deciding<Product[]> {
  const [first, second] = inView;
  if (!first || question.has.pointing || question.position !== undefined) return [];
  const meant = singledOut(second ? inView : yield* need('productsAkinTo', first), question.wish.text);
  const names = meant.map(({ name }) => phraseOf(normalize(name))).join('|');
  // Other words may name something else altogether, as in "a ratchet spanner".
  if (meant.length === 0 || !question.rest.every((term) => names.includes(term))) return [];
  question.rest = [];
  return meant;
}

/** "The Oslo or the Bergen": each side of a pair may be any words that only one title has. */
function* namedInPart(question: ProductQuestion): Deciding<Product[]> {
  const found: Product[] = [];
  if (!between_names.test(question.text)) return found;
  for (const side of question.text.split(between_names)) {
    const [only, another] = yield* need('productsTitled', subjectTerms(side));
    if (only && !another) found.push(only);
  }
  if (found.length < (question.has.compare ? 1 : 2)) return [];
  const names = found.map(({ name, category = '' }) => phraseOf(normalize(`${name} ${category}`))).join('|');
  question.rest = question.rest.filter((term) => !names.includes(term));
  return found;
}

/** Undefined for a shop with no products. */
export function* subjectOf(turn: Turn, ask: Ask): Deciding<Subject | undefined> {
  const { product: page, hasCatalogue } = yield* need('productPage');
  if (!hasCatalogue) return undefined;
  const mentions = yield* need('productMentions', normalize(ask.text));
  const question = readProductQuestion(normalize(ask.text), mentions);
  const discussed = yield* need('productsWithCodes', turn.state.skus);
  // "And the second?" may come after some talk of the first.
  const inList = listedCodes(turn.state);
  const countsBack = inList.length === 0 && question.position !== undefined;
  const listed = yield* need('productsWithCodes', countsBack ? (turn.state.lastListed ?? []) : inList);
  // Beside a link that is not in the catalogue, "this" is the link and no product seen before.
  const hasUnknownLink = mentions.length === 0 && !ask.sku && ask.text.search(LINK) >= 0;
  const implied = hasUnknownLink ? [] : impliedBy(question, page, discussed, listed);
  if (page && !discussed.includes(page)) focusOnProducts(turn, [page]);

  // A follow-up carries the earlier question's words, and of their products only the new one is meant.
  const isFollowUp = !turn.text.includes(ask.text);
  const fresh =
    isFollowUp && turn.understanding.commands.length === 1 ? yield* need('productMentions', normalize(turn.text)) : [];
  if (fresh.length > 0) question.wish.text = normalize(turn.text);
  const picked = ask.sku && (isFollowUp || mentions.length === 0) ? yield* need('productsWithCodes', [ask.sku]) : [];
  const meant = (fresh.length > 0 ? fresh : mentions).flatMap((mention) => meantBy(mention, question, implied));
  let named = picked.length > 0 ? picked : [...new Set(meant)];
  if ((question.has.compare || question.asksFact) && named.length < 2)
    named = [...new Set([...named, ...(yield* namedInPart(question))])];
  if (named.length === 0) named = yield* singledOutOf(implied, question);

  const several = named.length > 0 ? named : implied;
  const comparable = several.length > 1 ? several : [...new Set([...named, ...implied, ...discussed])].slice(0, 2);
  // One product's whole name may be the kind of a second, as in "两款加湿器".
  const [alone] = question.has.compare && comparable.length === 1 ? named : [];
  const akin = alone ? yield* need('productsAkinTo', alone) : [];
  return { question, named, implied, comparable: akin.length === 2 ? akin : comparable };
}
