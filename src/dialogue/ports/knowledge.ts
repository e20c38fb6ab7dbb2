import type { KnowledgeHit, SearchResult } from '../../knowledge/search-result.js';

export interface KnowledgeLookups {
  /** Filtered by the product or order under discussion. */
  searchKnowledge(query: string): Promise<SearchResult>;
  /** The entry or chunk that the customer chose, unless it has gone or ended since. */
  pickKnowledge(chunkId: string, query: string): Promise<KnowledgeHit | undefined>;
}
