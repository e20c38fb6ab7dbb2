import { MINUTE } from '../core/clock.js';
import { newId } from '../core/ids.js';
import type { Ask, Command, Intent, Start } from './commands.js';
import type { FlowState } from './flow-state.js';

export interface Choice {
  /** Shown as a suggestion. Sending it back, or its position, picks this choice. */
  label: string;
  commands: Command[];
}

/** What the bot's last reply left open. It lasts one turn. */
export interface Awaiting {
  /** The intent of the turn that asked, which a bare answer inherits. */
  intent?: Intent;
  choices?: Choice[];
  /** An offer: a plain yes runs these. */
  onYes?: Command[];
  /** A flow's question. `free` takes any wording, such as a reason or an address. */
  slot?: { name: string; kind: 'order' | 'exact' | 'free' | 'confirm' };
  /** Asked again with the order or product that the customer names next. */
  resume?: { command: Ask | Start; needs: 'order' | 'product' };
}

/** A thread's working memory. It stays the same size however long the thread grows. */
export interface DialogueState {
  conversationId: string;
  lastTurnAt: number;
  /** Under discussion, latest first. */
  orderIds: string[];
  skus: string[];
  /** The codes of the last list of products, in its order. */
  lastListed?: string[];
  /** The last question answered, which a follow-up such as "那耳机呢" completes. */
  lastAsk?: Ask;
  lastIntent?: Intent;
  /** The flow that was last started, which "别给我退款" takes back. */
  lastStart?: string;
  awaiting?: Awaiting;
  /** The open flow first, then those that wait for it. */
  flows: FlowState[];
  /** Turns in a row that were unresolved, and messages in a row that were negative. */
  misses: number;
  negatives: number;
}

const IDLE_LIMIT = 30 * MINUTE;
const IN_FOCUS = 4;

/** The state that a turn at `now` starts from. After a long pause a new conversation begins, and open flows go on. */
export function resumeState(stored: string | null, now: number): DialogueState {
  const state: DialogueState | undefined = stored ? JSON.parse(stored) : undefined;
  if (state && now - state.lastTurnAt <= IDLE_LIMIT) return { ...state, lastTurnAt: now };
  const flows = state?.flows ?? [];
  const awaiting = flows.length > 0 ? state?.awaiting : undefined;
  return {
    conversationId: newId('cv'),
    lastTurnAt: now,
    orderIds: [],
    skus: [],
    awaiting,
    flows,
    misses: 0,
    negatives: 0,
  };
}

/** `list` with `id` moved to the front. */
export function focusOn(list: string[], id: string): string[] {
  return [id, ...list.filter((other) => other !== id)].slice(0, IN_FOCUS);
}

/** The flow that the last reply offered to start. */
export function offeredStart({ awaiting }: DialogueState): Start | undefined {
  return awaiting?.onYes?.find((command) => command.type === 'start');
}
