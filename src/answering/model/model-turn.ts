import type { Language } from '../../core/language.js';
import type { Trace } from '../../core/trace.js';
import type { Fact, Lookups } from '../../dialogue/needs.js';
import type { ChatModels } from '../../models/chat.js';
import type { Voice } from '../../shop/replies.js';

/** What a model's job may use of a turn. `lookUp` is bound to the customer, so no job can name another. */
export interface ModelTurn {
  models: ChatModels;
  trace: Trace;
  conversationId: string;
  language: Language;
  voice: Voice;
  now: number;
  stream?(text: string): void;
  lookUp<Name extends keyof Lookups>(name: Name, ...args: Parameters<Lookups[Name]>): Promise<Fact<Name>>;
}
