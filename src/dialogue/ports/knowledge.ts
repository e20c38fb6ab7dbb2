import type { SearchResult } from '../../knowledge/search-result.js';

export interface KnowledgeLookups {
  /** Filtered by the product or order under discussion. */
  searchKnowledge(query: string): Promise<SearchResult>;
}
