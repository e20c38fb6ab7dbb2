import type { Deciding } from '../dialogue/needs.js';
import type { Turn } from '../dialogue/turn.js';
import type { FlowLibrary } from './library.js';

export function* interceptAfterSales(_turn: Turn, _flows: FlowLibrary): Deciding<boolean> {
  return false;
}
