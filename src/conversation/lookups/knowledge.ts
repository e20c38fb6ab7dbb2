import type { KnowledgeLookups } from '../../dialogue/ports/knowledge.js';
import { focusOnProducts, searchAround } from '../../knowledge/focus.js';
import type { SearchFocus } from '../../knowledge/search-result.js';
import type { LookupsFor, TurnScope } from '../scope.js';

/** What the question names comes first, then the page that the customer is on, then the conversation. */
async function productsInFocus(
  { shop, state, message, lookUp }: TurnScope,
  query: string,
): Promise<SearchFocus['products']> {
  const named = shop.catalogue.mentionedIn(query);
  if (named.length > 0) return named;
  const { context } = message.extras;
  const sku = context?.sku ?? state.skus[0];
  if (sku) return [shop.catalogue.get(sku) ?? { sku, name: sku }];
  const orderId = state.orderIds[0] ?? context?.order_id;
  const found = orderId ? await lookUp('order', orderId) : undefined;
  return found?.status === 'found' ? found.order.items : [];
}

export const knowledgeLookups: LookupsFor<KnowledgeLookups> = (scope) => ({
  async searchKnowledge(query) {
    const focus = focusOnProducts(scope.shop.catalogue, await productsInFocus(scope, query));
    return scope.trace.span(
      'retrieval',
      'search',
      () => searchAround(scope.shop, query, focus),
      ({ decision, hits }) => ({
        query,
        decision,
        hits: hits
          .slice(0, 3)
          .map(({ title, chunkId, score }) => ({ title, chunk_id: chunkId, score: Number(score.toFixed(2)) })),
      }),
    );
  },
  pickKnowledge: (chunkId, query) =>
    scope.trace.span(
      'retrieval',
      'pick',
      () => scope.shop.knowledge.pick(chunkId, query),
      (hit) => ({ query, hits: hit ? [{ title: hit.title, chunk_id: chunkId, score: hit.score }] : [] }),
    ),
});
