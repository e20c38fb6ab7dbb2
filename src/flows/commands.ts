import type { Command } from '../dialogue/commands.js';
import type { Deciding } from '../dialogue/needs.js';
import type { Turn } from '../dialogue/turn.js';
import type { FlowLibrary } from './library.js';

/** Serves `start`, `set`, `confirm`, `deny` and `cancel`, and questions about an order, its eligibility or a case. */
export function* serveAfterSales(_turn: Turn, _flows: FlowLibrary, _command: Command): Deciding {}

/** Runs after a message's commands: after a side question, leads back to the open flow. */
export function* resumeFlow(_turn: Turn, _flows: FlowLibrary): Deciding {}

/** All that a `cancel` may do while staff have the thread: withdraw a request. False if there was none. */
export function* withdrawRequest(_turn: Turn, _command: Extract<Command, { type: 'cancel' }>): Deciding<boolean> {
  return false;
}
