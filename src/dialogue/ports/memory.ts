import type { FactKey } from '../../memory/facts.js';
import type { Setting } from '../../memory/profile.js';
import type { PastFact } from '../../memory/recall.js';
import type { Understanding } from '../commands.js';

export interface MemoryLookups {
  /** What came up before with this customer and has not faded, strongest first. With a query, only what it refers to. */
  pastFacts(query?: string): Promise<PastFact[]>;
  /** What `text` would have meant as the message, by local understanding alone. */
  reread(text: string): Promise<Understanding>;
}

export interface MemoryEffects {
  saveToProfile: { settings: Setting[] };
  forgetSome: { itemIds: string[]; facts: FactKey[] };
  forgetAll: Record<string, never>;
  setConsent: { given: boolean };
}
