import type { KnowledgeHit } from '../../knowledge/search-result.js';
import type { Source } from '../../threads/content.js';

export type ModelAnswer =
  /** Every sentence passed the fact guard. */
  | { status: 'written'; text: string; sources: Source[] }
  /** The model found no answer in the evidence. */
  | { status: 'not_covered' }
  | { status: 'rejected'; draft: string }
  | { status: 'no_model' }
  /** A cap, a deadline, an error or an open breaker. */
  | { status: 'unavailable' };

export interface ModelLookups {
  /** A streamed, cited answer from these hits. */
  writeAnswer(question: string, hits: KnowledgeHit[]): Promise<ModelAnswer>;
}
