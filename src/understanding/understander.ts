import type { Language } from '../core/language.js';
import type { Understanding } from '../dialogue/commands.js';
import type { DialogueState } from '../dialogue/state.js';
import type { Encoder } from '../models/encoder.js';
import type { ShopContext } from '../shop/context.js';
import type { Behaviour } from '../shop/settings/schema.js';
import type { PageContext } from '../threads/content.js';

export interface Utterance {
  text: string;
  state: DialogueState;
  context: PageContext;
  /** The language to keep when the message shows none, as with a bare order number. */
  language: Language;
  /** The catalogue's products that the message names. */
  skus: string[];
}

/** Local understanding: exact signals, then the classifier. */
export interface Understander {
  understand(utterance: Utterance): Promise<Understanding>;
  /** Resolves once training with the encoder has finished, if there is one. */
  settled(): Promise<void>;
}

/** `ownFlows` are the flows that the shop added, with the messages that should start them. */
export async function createUnderstander(
  _shop: ShopContext,
  _settings: Behaviour,
  _ownFlows: { name: string; examples: string[] }[],
  _encoder: Encoder,
): Promise<Understander> {
  return {
    settled: async () => {},
    understand: async ({ text, language, skus }) => ({
      commands: [
        text.includes('人工') ? { type: 'handoff', reason: 'requested' } : { type: 'ask', topic: 'knowledge', text },
      ],
      intent: 'unknown',
      confidence: 0,
      settled: false,
      by: 'signal',
      mood: 'calm',
      language,
      entities: { orderIds: [], skus },
    }),
  };
}
