/** What a piece of knowledge applies to, and when. An empty list means everything. */
export interface Scope {
  /** Product codes or names. */
  skus: string[];
  categories: string[];
  from?: number;
  /** The first moment at which it no longer applies. */
  until?: number;
}

export interface FaqEntry {
  /** Stays the same while the question and scope do. */
  id: string;
  source: string;
  question: string;
  similar: string[];
  answer: string;
  scope: Scope;
}

/** The smallest piece that may be quoted: a sentence or table row, with its exceptions. */
export interface Passage {
  text: string;
  /** The line that introduces the list which this is an item of. */
  lead?: string;
}

export const POLICY_TYPES = ['returns', 'warranty', 'shipping', 'invoice', 'payment', 'promotion', 'privacy'] as const;
export type PolicyType = (typeof POLICY_TYPES)[number];

export interface Chunk {
  id: string;
  source: string;
  /** Outermost first. */
  headings: string[];
  passages: Passage[];
  policy?: PolicyType;
  scope: Scope;
}

export function titleOf({ headings }: Pick<Chunk, 'headings'>): string {
  return headings.join(' > ');
}

export function passagesText(passages: Passage[]): string {
  return passages
    .flatMap(({ text, lead }, at) => (lead && lead !== passages[at - 1]?.lead ? [lead, text] : [text]))
    .join('\n');
}
