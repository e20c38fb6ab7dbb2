import type { KnowledgeLookups } from '../../dialogue/ports/knowledge.js';
import type { LookupsFor } from '../scope.js';

export const knowledgeLookups: LookupsFor<KnowledgeLookups> = ({ shop }) => ({
  searchKnowledge: (query) => shop.knowledge.search(query),
});
