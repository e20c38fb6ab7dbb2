import { ownReturnRule } from '../../approvals/policy.js';
import type { Product } from '../../commerce/products/product.js';
import { subjectTerms } from '../../commerce/products/wish.js';
import type { Ask } from '../../dialogue/commands.js';
import { type Deciding, need } from '../../dialogue/needs.js';
import type { Turn } from '../../dialogue/turn.js';
import { loadCues } from '../../text/cues.js';
import { normalize } from '../../text/normalize.js';
import { DIALOGUE } from '../../understanding/cues.js';
import { citePolicy } from '../orders/eligibility.js';
import { namedIn } from '../orders/goods.js';
import { subjectOf } from './subject.js';
import { focusOnProducts, namesOf } from './wording.js';

const { returnable } = loadCues('products', ['returnable']);
const RETURNABLE = new RegExp(returnable, 'gu');

/**
 * "Can the cherries be returned?" A general entry would promise what an order's verdict then refuses, so a category
 * with a rule of its own is answered with that rule. For goods that the customer has bought it gives `own_order`.
 */
export function* answerReturnRule(turn: Turn, ask: Ask): Deciding<'answered' | 'own_order' | undefined> {
  const { reply, voice, settings, understanding } = turn;
  const plain = normalize(ask.text);
  if (ask.orderId || ask.chunkId || !returnable.test(plain) || DIALOGUE.own.test(plain)) return undefined;
  const products = yield* productsAsked(turn, ask);
  if (products.length === 0 || (yield* hasOwnEntry(ask, products))) return undefined;
  const [category, another] = new Set(products.map((product) => product.category ?? ''));
  const rule = category && another === undefined ? ownReturnRule(category, settings) : undefined;
  const isNamed = understanding.entities.skus.length > 0;
  if ((isNamed || rule !== undefined) && (yield* hasBought(ask, products))) return 'own_order';
  if (!category || rule === undefined) return undefined;

  focusOnProducts(turn, products.slice(0, 1));
  const values = { names: namesOf(voice, products), category, days: rule };
  const finding = voice.say(rule === 'never' ? 'products.no_returns' : 'products.return_days', values);
  reply.say(voice.sentences([finding, yield* citePolicy(turn, 'return')]));
  return 'answered';
}

/** None when the question has a condition, such as "once opened", on which the settings say nothing. */
function* productsAsked(turn: Turn, ask: Ask): Deciding<Product[]> {
  const subject = yield* subjectOf(turn, ask);
  if (!subject) return [];
  const rest = subjectTerms(subject.question.text.replace(RETURNABLE, ' '));
  if (subject.named.length > 0) return rest.length === 0 ? subject.named : [];
  if (rest.length > 0) return yield* need('productsTitled', rest);
  const ofAnOrder = turn.state.orderIds.length > 0 || turn.context.order_id;
  return ofAnOrder || DIALOGUE.in_general.test(subject.question.text) ? [] : subject.implied;
}

function* hasBought({ text }: Ask, products: Product[]): Deciding<boolean> {
  const own = yield* need('ownOrders');
  const rows = own.status === 'found' ? own.orders.flatMap(({ items }) => items) : [];
  return namedIn(text, rows).length > 0 || rows.some((row) => products.some(({ sku }) => sku === row.sku));
}

/** The shop's own answer on these very goods. */
function* hasOwnEntry({ text }: Ask, products: Product[]): Deciding<boolean> {
  const { decision, hits } = yield* need('searchKnowledge', text);
  const [best] = hits;
  if (decision !== 'answer' || best?.kind !== 'faq') return false;
  const written = normalize(`${best.title} ${best.text}`);
  const named = (yield* need('productMentions', written)).flatMap((mention) => mention.products);
  const isMeant = (one: Product): boolean =>
    named.includes(one) || (one.category !== undefined && written.includes(normalize(one.category)));
  return Boolean(best.about?.length) || products.some(isMeant);
}
