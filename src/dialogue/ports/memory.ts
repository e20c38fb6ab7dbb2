import type { FactKey } from '../../memory/facts.js';
import type { Setting } from '../../memory/profile.js';
import type { PastFact } from '../../memory/recall.js';

/** It answers for the asking customer alone, and with nothing for a public sender. */
export interface MemoryLookups {
  /** What came up before and has not faded, strongest first. With a query, only what it refers to. */
  pastFacts(query?: string): Promise<PastFact[]>;
}

export interface MemoryEffects {
  saveToProfile: { settings: Setting[] };
  forgetSome: { itemIds: string[]; facts: FactKey[] };
  forgetAll: Record<string, never>;
  setConsent: { given: boolean };
}
