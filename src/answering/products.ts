import type { Product } from '../commerce/products/product.js';
import type { Ask } from '../dialogue/commands.js';
import { type Deciding, need } from '../dialogue/needs.js';
import type { Turn } from '../dialogue/turn.js';
import { normalize } from '../text/normalize.js';
import { browse, compare, MOST_LISTED } from './products-lists.js';
import { attributesAsked, descriptionAnswers, type ProductQuestion, readProductQuestion } from './products-question.js';
import { impliedBy, narrowed, surroundingsOf } from './products-subject.js';
import {
  attributeFact,
  choicesOf,
  descriptionFact,
  focusOnProducts,
  joinFacts,
  labelOf,
  MOST_ATTRIBUTES,
  present,
  priceFact,
  stockFact,
} from './products-wording.js';

/** Answers from the catalogue or asks which product. If the catalogue cannot help, says nothing and returns false. */
export function* answerFromCatalogue(turn: Turn, ask: Ask): Deciding<boolean> {
  const { product: page, hasCatalogue } = yield* need('productPage');
  if (!hasCatalogue) return false;
  const text = normalize(ask.text);
  const mentions = yield* need('productMentions', text);
  const question = readProductQuestion(text, mentions);
  const { has, wish, qualities, rest } = question;
  const around = yield* surroundingsOf(turn, page);
  const implied = impliedBy(question, around);
  if (page && !around.discussed.includes(page)) focusOnProducts(turn, [page]);

  // A follow-up carries the earlier question's words, and of their products only the new one is meant.
  const isFollowUp = !turn.text.includes(ask.text);
  const own = isFollowUp ? yield* need('productMentions', normalize(turn.text)) : mentions;
  const picked = ask.sku && (isFollowUp || mentions.length === 0) ? yield* need('productsWithCodes', [ask.sku]) : [];
  const named =
    picked.length > 0
      ? picked
      : [...new Set((own.length > 0 ? own : mentions).flatMap((mention) => narrowed(mention, implied)))];

  if (has.compare && !has.not_the_product) {
    const others = around.listed.length > 1 && named.length === 0 ? around.listed : [...implied, ...around.discussed];
    const products =
      named.length > 1
        ? named
        : [...new Set([...named, ...others])].slice(0, Math.max(2, named.length === 0 ? around.listed.length : 0));
    if (products.length > 1 && (named.length > 1 || rest.length === 0))
      return compare(turn, question, products.slice(0, MOST_LISTED));
    if (rest.length === 0) return askFor(turn, 'products.which_two', ask);
  }

  const asksFact = has.price || has.stock || qualities.length > 0;
  const filters = wish.min !== undefined || wish.max !== undefined || wish.order !== undefined || has.cheaper;
  const wantsOthers = has.others && qualities.length === 0;
  if (
    !has.not_the_product &&
    (filters || wantsOthers || (has.recommend && (named.length > 1 || qualities.length === 0)))
  ) {
    const fresh =
      isFollowUp && own.length > 0 ? { ...question, wish: { ...wish, text: normalize(turn.text) } } : question;
    return yield* browse(turn, fresh, named.length === 1 ? named : implied);
  }

  if (named.length > 0) return yield* answerAbout(turn, question, named, ask);
  // "How much is the fridge?" is not about the product that happens to be on the page.
  const mayBeImplied = rest.length === 0 || has.pointing || !(has.price || has.stock);
  const isBrowsing = has.search && !asksFact && !has.pointing && rest.length === 0;
  if (implied.length > 0 && mayBeImplied && !isBrowsing && (yield* answerAbout(turn, question, implied, ask)))
    return true;
  if (has.not_the_product) return false;

  const titled = has.search && !asksFact ? [] : yield* need('productsTitled', rest);
  if (titled.length > 0) return yield* answerAbout(turn, { ...question, rest: [] }, titled, ask);
  if (has.search && !has.pointing && (rest.length > 0 || !asksFact)) return yield* browse(turn, question, []);
  return implied.length === 0 && rest.length === 0 && (asksFact || has.overview) && askFor(turn, 'products.which', ask);
}

function askFor({ reply, voice }: Turn, key: string, ask: Ask): true {
  reply.ask(voice.say(key), { resume: { command: ask, needs: 'product' } });
  return true;
}

/** What the catalogue says to the question about one product, and whether part of the question is left over. */
function factsAsked(
  { voice }: Turn,
  question: ProductQuestion,
  product: Product,
): { facts: string; isPartial: boolean } {
  const { has, qualities } = question;
  const labels = attributesAsked(question, product);
  const asksPrice = has.price && !has.not_the_product;
  const asksStock = has.stock && !has.not_the_product;
  const price = asksPrice ? priceFact(voice, product) : undefined;
  const stock = asksStock || (price && product.stock === 0) ? stockFact(voice, product) : undefined;
  const lacksQuality = qualities.length > 0 && labels.length === 0;
  return {
    facts: joinFacts(voice, [price, stock, ...labels.map((label) => attributeFact(voice, product, label))]),
    isPartial: lacksQuality || (asksPrice && !price) || (asksStock && !stock),
  };
}

function overviewOf({ voice }: Turn, product: Product): string {
  const labels = voice.brief ? [] : Object.keys(product.attributes).slice(0, MOST_ATTRIBUTES);
  const facts = joinFacts(voice, [
    priceFact(voice, product),
    stockFact(voice, product),
    descriptionFact(product),
    ...labels.map((label) => attributeFact(voice, product, label)),
  ]);
  return voice.say('products.facts', { name: product.name, facts: facts || product.sku });
}

function* answerAbout(turn: Turn, question: ProductQuestion, products: Product[], ask: Ask): Deciding<boolean> {
  const { voice, reply } = turn;
  const { has, qualities, rest } = question;
  const [only] = products.length === 1 ? products : [];
  // Knowledge is searched by the product under discussion, so it counts even when the catalogue has no answer.
  if (only) focusOnProducts(turn, [only]);

  const shown = products.slice(0, MOST_LISTED);
  const answers = shown
    .map((product) => ({ product, ...factsAsked(turn, question, product) }))
    .filter(({ facts }) => facts);
  if (answers.length > 0 && products.length > MOST_LISTED) {
    const choices = choicesOf(shown, ask.text);
    const names = voice.list(choices.map(({ label }) => label));
    reply.ask(voice.say('products.which_of', { names }), { choices, resume: { command: ask, needs: 'product' } });
    return true;
  }
  if (answers.length > 0) {
    const lines = answers.map(({ product, facts }) =>
      voice.say('products.facts', { name: labelOf(product, shown), facts }),
    );
    const notListed = answers.some(({ isPartial }) => isPartial) && voice.say('products.not_listed');
    const alternative = only?.stock === 0 && (has.stock || has.price) && (yield* alternativeTo(turn, only));
    return present(
      turn,
      answers.map(({ product }) => product),
      [...lines, notListed, alternative],
    );
  }

  if (has.not_the_product) return false;
  const described = shown.filter((product) => descriptionAnswers(question, product));
  const quote = (product: Product): string =>
    voice.say('products.described', { name: product.name, description: descriptionFact(product) ?? '' });
  if (described.length > 0) return present(turn, described, described.map(quote));
  if (has.price || has.stock || qualities.length > 0 || rest.length > 0) return false;
  if (only) return present(turn, [only], [overviewOf(turn, only)]);
  return yield* browse(turn, question, products);
}

function* alternativeTo({ voice }: Turn, { sku }: Product): Deciding<string | undefined> {
  const { verdict, products } = yield* need('shortlistProducts', {
    text: '',
    like: sku,
    except: [sku],
    limit: 1,
    onlyInStock: true,
  });
  const [similar] = products;
  return verdict === 'fits' && similar?.stock ? voice.say('products.alternative', { name: similar.name }) : undefined;
}
