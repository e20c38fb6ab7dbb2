import { toldApart } from '../../commerce/products/names.js';
import type { Product } from '../../commerce/products/product.js';
import { subjectTerms } from '../../commerce/products/wish.js';
import type { Ask } from '../../dialogue/commands.js';
import { type Deciding, need } from '../../dialogue/needs.js';
import type { Turn } from '../../dialogue/turn.js';
import { policyTypeOf } from '../../knowledge/import/chunks.js';
import { LINK } from '../../text/links.js';
import { normalize } from '../../text/normalize.js';
import { isQuestion } from '../../understanding/stance.js';
import { browse, compare } from './lists.js';
import { attributesAsked, descriptionAnswers, hasLoneVerb, type ProductQuestion } from './question.js';
import { type Subject, subjectOf } from './subject.js';
import {
  attributeFact,
  choicesOf,
  descriptionFact,
  focusOnProducts,
  joinFacts,
  labelOf,
  MOST_ATTRIBUTES,
  MOST_LISTED,
  namesOf,
  present,
  priceFact,
  stockFact,
} from './wording.js';

/**
 * Answers a question that asks for a known product's price, stock or attribute, or for products by price, and nothing
 * else. It is exact, so it goes before the FAQ, where "how much is the mug" resembles "how much is shipping".
 */
export function* answerProductFact(turn: Turn, ask: Ask): Deciding<boolean> {
  const subject = yield* subjectOf(turn, ask);
  if (!subject) return false;
  const { question, named, implied } = subject;
  const { has, rest, asksFact } = question;
  const products = named.length > 0 ? named : implied;
  if (rest.length > 0 || has.not_the_product || has.compare) return false;
  if (question.filters && (has.any_kind || named.length > 0)) return yield* answerFromCatalogue(turn, ask);
  if (products.length === 0) return false;
  if (has.cheaper && has.search) return yield* answerFromCatalogue(turn, ask);
  // The shop may have its own answer to haggling.
  if (has.too_dear) return (yield* knowledgeOn(ask)) !== 'answers' && (yield* browse(turn, question, products));
  if (!asksFact || wantsAList(subject)) return false;
  if (yield* answerAbout(turn, question, products, ask)) return true;
  if ((yield* knowledgeOn(ask)) !== 'on_shipping') return false;
  turn.reply.miss(turn.voice.say('products.fact_not_listed', { name: namesOf(turn.voice, products) }));
  return true;
}

/** "How long is it" and "too expensive" resemble entries on shipping, which say nothing about a product. */
function* knowledgeOn({ text }: Ask): Deciding<'answers' | 'on_shipping' | 'unsure'> {
  const { decision, hits } = yield* need('searchKnowledge', text);
  if (decision !== 'none' && policyTypeOf(hits[0]?.title ?? '') === 'shipping') return 'on_shipping';
  return decision === 'answer' ? 'answers' : 'unsure';
}

/** Answers from the catalogue or asks which product. If the catalogue cannot help, says nothing and returns false. */
export function* answerFromCatalogue(turn: Turn, ask: Ask): Deciding<boolean> {
  const subject = yield* subjectOf(turn, ask);
  if (!subject) return false;
  const { question, named, implied, comparable } = subject;
  if (question.has.compare && !question.has.not_the_product) {
    const isPlain = question.rest.length === 0;
    if (comparable.length > 1 && (named.length + Number(question.has.pointing) > 1 || isPlain))
      return compare(turn, question, comparable.slice(0, MOST_LISTED));
    if (isPlain) return askFor(turn, 'products.which_two', ask);
  }
  if (wantsAList(subject)) return yield* browse(turn, question, named.length === 1 ? named : implied);
  if (named.length > 0) return yield* answerAbout(turn, question, named, ask);
  return yield* answerUnnamed(turn, subject, ask);
}

/** "Do you have secateurs" or "500以上呢" was taken for a question of policy, and every word of it is about products. */
export function* answerIfOnlyProducts(turn: Turn, ask: Ask): Deciding<boolean> {
  const subject = yield* subjectOf(turn, ask);
  if (!subject || subject.question.rest.length > 0 || subject.question.has.not_the_product) return false;
  const { filters, has } = subject.question;
  const narrowsDown = filters && (turn.state.lastAsk?.topic === 'product' || has.any_kind);
  return (subject.named.length > 0 || narrowsDown) && (yield* answerFromCatalogue(turn, ask));
}

/** For a message that meant nothing to the classifier, and may be a word from a product's title. */
export function* answerByTitle(turn: Turn, text: string): Deciding<boolean> {
  const titled = yield* need('productsTitled', subjectTerms(normalize(text)));
  return titled.length > 0 && (yield* answerFromCatalogue(turn, { type: 'ask', topic: 'product', text }));
}

function wantsAList({ question: { has, qualities, filters }, named }: Subject): boolean {
  const asksNoQuality = qualities.length === 0;
  const wantsAdvice = has.recommend && (named.length > 1 || asksNoQuality);
  return !has.not_the_product && (filters || has.cheaper || wantsAdvice || (has.others && asksNoQuality));
}

/** Tries the product on the page or under discussion, then words from a long title, then a search. */
function* answerUnnamed(turn: Turn, { question, implied }: Subject, ask: Ask): Deciding<boolean> {
  const { has, rest, asksFact } = question;
  const isBrowsing = has.search && (!asksFact || has.any_kind) && !has.pointing;
  // "How much is the fridge?" is not about the product that happens to be on the page.
  const mayBeImplied =
    rest.length === 0 ? !isBrowsing : has.pointing || !(has.price || has.stock || (has.search && asksFact));
  // "这个能打蛋吗" stays with this product, whatever another is called.
  const staysInView = implied.length > 0 && has.pointing;
  const titled = isBrowsing || staysInView || has.not_the_product ? [] : yield* need('productsTitled', rest);
  const namesAnother = asksFact && rest.length > 1 && titled.length > 0 && !titled.some((one) => implied.includes(one));
  if (implied.length > 0 && mayBeImplied && !namesAnother && (yield* answerAbout(turn, question, implied, ask)))
    return true;
  if (has.not_the_product) return false;

  if (titled.length > 0)
    return yield* answerAbout(turn, { ...question, rest: [] }, toldApart(titled, question.wish.text), ask);
  if (isBrowsing || (has.search && !has.pointing && rest.length > 0)) return yield* browse(turn, question, []);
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
  const { has, asksFact, rest } = question;
  const [only] = products.length === 1 ? products : [];
  // Knowledge is searched by the product under discussion, so it counts even when the catalogue has no answer.
  if (only) focusOnProducts(turn, [only]);

  const shown = products.slice(0, MOST_LISTED);
  const answers = shown
    .map((product) => ({ product, ...factsAsked(turn, question, product) }))
    .filter(({ facts }) => facts);
  // "Fabric softener" mentions a quality without asking for it, and the shop's documents may cover the whole question.
  const asksMore = answers.length > 0 && rest.length > 1;
  if (asksMore && (yield* need('searchKnowledge', ask.text)).decision === 'answer') return false;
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
  // Apps wrap a shared link in words of their own.
  const onlyShares = ask.text.search(LINK) >= 0 && !isQuestion(normalize(ask.text).replace(LINK, ' '));
  if (asksFact || hasLoneVerb(question) || (rest.length > 0 && !onlyShares)) return false;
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
