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
}

export interface SearchResult {
  decision: 'answer' | 'suggest' | 'none';
  /** Best first, whatever the decision. */
  hits: KnowledgeHit[];
}

/** What is under discussion. Knowledge about other products or categories is left out. */
export interface SearchFocus {
  skus?: string[];
  categories?: string[];
}
