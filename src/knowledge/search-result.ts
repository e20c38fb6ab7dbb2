import type { PolicyType } from './items.js';

export interface KnowledgeHit {
  kind: 'faq' | 'document';
  /** An FAQ entry's question, or a chunk's heading path. */
  title: string;
  /** The entry's answer, or the chunk's text. */
  text: string;
  /** A calibrated confidence from 0 to 1, comparable between queries. */
  score: number;
  source: string;
  chunkId: string;
  /** For a chunk: the sentences that answer, each with its exceptions. `brief` is the best one alone. */
  quote?: { full: string; brief: string };
  policy?: PolicyType;
  /** The products or categories that tell this entry from others with the same question. */
  about?: string[];
}

export interface SearchResult {
  decision: 'answer' | 'suggest' | 'none';
  /** Best first, whatever the decision. */
  hits: KnowledgeHit[];
}

/** The lowest score for each decision. Each shop's scores are calibrated to these. From `sure`, no encoder is asked. */
export const CONFIDENCE = { sure: 0.9, answer: 0.7, suggest: 0.25 };

/** What is under discussion. Knowledge about other products or categories is left out. */
export interface SearchFocus {
  products?: { sku?: string; name: string; category?: string }[];
  /** Every product category of the shop. An FAQ's category may be a mere subject, such as 物流, and filter nothing. */
  knownCategories?: string[];
  /** Whether a text names products, and none of these. */
  isAboutOthers?(text: string): boolean;
}
