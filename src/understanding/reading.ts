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

export function signalled(intent: Intent, ...commands: Command[]): Reading {
  return { commands, intent, confidence: 1, by: 'signal' };
}
