import type { KnowledgeHit } from '../../knowledge/search-result.js';
import type { Source } from '../../threads/content.js';

export type ModelAnswer =
  /** Every sentence passed the fact guard. `orderIds` and `skus` name the records that it rests on. */
  | { status: 'written'; text: string; sources: Source[]; orderIds: string[]; skus: string[] }
  /** The model found no answer in the evidence. */
  | { status: 'not_covered' }
  /** The draft is in the trace, and goes nowhere else. */
  | { status: 'rejected' }
  | { status: 'no_model' }
  /** A cap, a deadline, an error or an open breaker. */
  | { status: 'unavailable' };

export interface ModelLookups {
  /** A streamed, cited answer from these hits. */
  writeAnswer(question: string, hits: KnowledgeHit[]): Promise<ModelAnswer>;
  /** The id of the one among these FAQ entries that answers the question, if the model finds one. */
  chooseEntry(question: string, candidates: KnowledgeHit[]): Promise<string | undefined>;
  /** A streamed answer from whatever the model looks up with read-only tools. */
  research(question: string): Promise<ModelAnswer>;
  /** Whether the shop has added tools in code. */
  hasOwnTools(): Promise<boolean>;
}
