import type { HandoffReason } from '../../handoff/reasons.js';
import type { Mood } from '../commands.js';

export interface TicketEffects {
  /** Opens the thread's ticket, or adds to the one that is open. */
  handOff: { reason: HandoffReason; mood: Mood; draft?: string; note?: string; silent?: boolean };
}
