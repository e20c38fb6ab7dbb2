import type { OrderItem } from '../../commerce/order.js';
import type { MemoryLookups } from '../../dialogue/ports/memory.js';
import { hasFaded, listFacts, strengthOf } from '../../memory/facts.js';
import { fromLastTime, namedByMeaning, namedByWords, type PastFact } from '../../memory/recall.js';
import type { FactRow, Owner } from '../../memory/tables.js';
import type { LookupsFor, TurnScope } from '../scope.js';

const MOST_RECALLED = 20;

export function ownerOf({ shop, customer }: TurnScope): Owner {
  return { shop: shop.id, user_id: customer.id };
}

export function mayRemember({ customer, profile }: TurnScope): boolean {
  return customer.trust !== 'public' && !profile.optedOut;
}

export const memoryLookups: LookupsFor<MemoryLookups> = (scope) => ({
  pastFacts: (query) =>
    query === undefined
      ? readFacts(scope)
      : scope.trace.span(
          'retrieval',
          'memory',
          () => recall(scope, query),
          (facts) => ({ recalled: facts.map((fact) => fact.subject) }),
        ),
  reread(text) {
    const { shop, release, state, language } = scope;
    const skusIn = (words: string): string[] => shop.catalogue.mentionedIn(words).map(({ sku }) => sku);
    return release.understander.understand({ text, state, context: {}, language, skusIn, ownOrderIds: async () => [] });
  },
});

async function recall(scope: TurnScope, query: string): Promise<PastFact[]> {
  const { shop, state, language } = scope;
  const facts = await scope.lookUp('pastFacts');
  const skus = shop.catalogue.mentionedIn(query).map((product) => product.sku);
  const named = namedByWords(facts, query, skus);
  if (named.length > 0) return named;
  const earlier = facts.filter((fact) => fact.conversation_id !== state.conversationId);
  const latest = fromLastTime(earlier.length > 0 ? earlier : facts, query);
  if (latest) return latest;
  if (shop.encoder.state !== 'ready') return [];
  // Words alone have given their answer, so a failing encoder costs the turn nothing more.
  return namedByMeaning(facts, query, language, shop.encoder).catch(() => []);
}

async function readFacts(scope: TurnScope): Promise<PastFact[]> {
  if (!mayRemember(scope)) return [];
  const { shop, now } = scope;
  const strongest = (await listFacts(shop.store.db, ownerOf(scope)))
    .filter((fact) => !hasFaded(fact, now))
    .sort((a, b) => strengthOf(b, now) - strengthOf(a, now))
    .slice(0, MOST_RECALLED);
  const facts = await Promise.all(
    strongest.map(async (fact): Promise<PastFact[]> => {
      const goods = await goodsOf(scope, fact);
      if (!goods) return [];
      const { kind, subject, conversation_id, last_used_at } = fact;
      const label = goods.map((item) => item.name).join(', ');
      return [{ kind, subject, conversation_id, last_used_at, label, skus: goods.flatMap((item) => item.sku ?? []) }];
    }),
  );
  return facts.flat();
}

/** Undefined for a product that is gone, or an order that this customer cannot read now. */
async function goodsOf(
  scope: TurnScope,
  { kind, subject }: FactRow,
): Promise<Pick<OrderItem, 'name' | 'sku'>[] | undefined> {
  if (kind === 'product') {
    const product = scope.shop.catalogue.get(subject);
    return product && [product];
  }
  if (kind !== 'order') return [];
  const own = await scope.lookUp('ownOrders');
  const listed = own.status === 'found' ? own.orders.find((order) => order.id === subject) : undefined;
  if (listed) return listed.items;
  const single = await scope.lookUp('order', subject);
  return single.status === 'found' ? single.order.items : undefined;
}
