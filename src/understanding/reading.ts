import type { Command, Intent } from '../dialogue/commands.js';
import type { DialogueState } from '../dialogue/state.js';
import type { PageContext } from '../threads/content.js';
import type { OrderMention } from './order-ids.js';

/** A message, or one request in it, with what is known around it. */
export interface Said {
  /** As the customer wrote it. */
  text: string;
  normalized: string;
  orders: OrderMention[];
  skus: string[];
  skusIn(text: string): string[];
  state: DialogueState;
  context: PageContext;
}

/** One way to take what was said. */
export interface Reading {
  commands: Command[];
  intent: Intent;
  confidence: number;
  by: 'signal' | 'classifier';
}

/** From this confidence on, no chat model is asked. */
export const SETTLED = 0.85;

export function signalled(intent: Intent, ...commands: Command[]): Reading {
  return { commands, intent, confidence: 1, by: 'signal' };
}
