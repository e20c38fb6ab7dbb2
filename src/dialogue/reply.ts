import type { HandoffReason } from '../handoff/reasons.js';
import type { Card, Source } from '../threads/content.js';
import type { MemoryEffects } from './ports/memory.js';
import type { CaseEffects } from './ports/orders.js';
import type { TicketEffects } from './ports/tickets.js';
import type { Awaiting } from './state.js';

export const OUTCOMES = ['answered', 'asked', 'unanswered', 'pending_approval', 'handed_off', 'with_staff'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** Every change that deciding can ask for, by name, with its arguments. They happen in the turn's commit or not at all. */
export interface Effects extends CaseEffects, MemoryEffects, TicketEffects {}
export type Effect = { [Name in keyof Effects]: { name: Name; args: Effects[Name] } }[keyof Effects];

/** The reply as deciding builds it. An effect's place in `parts` is filled with words made from the stored record. */
export class Reply {
  parts: (string | Effect)[] = [];
  sources: Source[] = [];
  cards: Card[] = [];
  suggestions: string[] = [];
  awaiting: Awaiting | undefined;
  /** The reply ends in a question that the customer must answer to go on. */
  asked = false;
  /** Some request in the message was not resolved. It counts towards a hand-off. */
  missed = false;
  /** The miss is a plain no that staff could not better, so it does not count. */
  isPlainNo = false;
  /** The chat model was wanted and could not be used, so a miss goes straight to staff. */
  degraded = false;
  /** Staff have the thread, and the bot leaves this message to them. */
  leftToStaff = false;
  handoff: { reason: HandoffReason; draft?: string; note?: string } | undefined;

  say(text: string): void {
    if (text && !this.parts.includes(text)) this.parts.push(text);
  }

  cite(...sources: Source[]): void {
    this.sources.push(...sources.filter((source) => !this.sources.some((cited) => cited.chunk_id === source.chunk_id)));
  }

  /** Leaves something open that the customer may take up or ignore. */
  offer(awaiting: Awaiting, suggestions: string[] = awaiting.choices?.map((choice) => choice.label) ?? []): void {
    this.awaiting = awaiting;
    this.suggestions = suggestions;
  }

  ask(question: string, awaiting: Awaiting, suggestions?: string[]): void {
    this.say(question);
    this.offer(awaiting, suggestions);
    this.asked = true;
  }

  miss(text: string): void {
    this.say(text);
    this.missed = true;
  }

  cause<Name extends keyof Effects>(name: Name, args: Effects[Name]): void {
    this.parts.push({ name, args } as Effect);
  }

  /** `note` tells staff what the bot had gathered; `draft` is what it would have said. */
  handOff(reason: HandoffReason, details: { draft?: string; note?: string } = {}): void {
    this.handoff ??= { reason, ...details };
  }

  /** The words so far, without those that effects will add. */
  text(): string {
    return this.parts.filter((part) => typeof part === 'string').join('\n');
  }
}
