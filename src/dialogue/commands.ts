import type { Language } from '../core/language.js';
import type { HandoffReason } from '../handoff/reasons.js';

export const INTENTS = [
  'shopping',
  'order',
  'aftersale',
  'policy',
  'invoice',
  'handoff',
  'chitchat',
  'unknown',
] as const;
export type Intent = (typeof INTENTS)[number];

export type Mood = 'calm' | 'negative' | 'furious';

export const TOPICS = [
  /** The shop's FAQ and documents. */
  'knowledge',
  /** Where the customer's own order is, or what is in it. */
  'order',
  /** Whether their order can be refunded, returned or changed. Nothing is started. */
  'eligibility',
  /** Where their request or case stands. */
  'case',
  'product',
  /** What is remembered about them, or something from an earlier conversation. */
  'memory',
  /** An open or mixed question that may need several look-ups. */
  'open',
] as const;
export type Topic = (typeof TOPICS)[number];

export const SMALLTALK = ['greeting', 'thanks', 'goodbye', 'acknowledge', 'identity', 'grumble', 'offtopic'] as const;

export interface Ask {
  type: 'ask';
  topic: Topic;
  /** The part of the message that asks this, completed from the conversation if it is a follow-up. */
  text: string;
  orderId?: string;
  sku?: string;
  /** The FAQ entry that the customer picked from a "did you mean". */
  chunkId?: string;
  /** For `eligibility`: the flow asked about. */
  flow?: string;
  /** The wording could be about the shop in general, so its FAQ is tried first. */
  general?: boolean;
  /** It looked for goods that the shop lacks, so a follow-up such as "那鱼缸呢" looks for others. */
  seeksGoods?: boolean;
}

export interface Start {
  type: 'start';
  flow: string;
  text: string;
  orderId?: string;
}

/** What a customer means. Commands propose; `decide` checks them before anything happens. */
export type Command =
  | Ask
  | Start
  /** An answer to the open question, or a correction. `value` is the customer's wording; the flow reads it. */
  | { type: 'set'; slot: string; value: string }
  | { type: 'confirm' }
  | { type: 'deny' }
  /** Stops the open flow, or withdraws a request that was already made. */
  | { type: 'cancel'; text: string; orderId?: string }
  /** `question` is set when the message only asks how to reach staff or complain, which the FAQ may answer. */
  | { type: 'handoff'; reason: HandoffReason; question?: string }
  /** Saves or deletes something in the profile, or gives or withdraws consent. */
  | { type: 'remember'; text: string }
  | { type: 'smalltalk'; kind: (typeof SMALLTALK)[number]; text: string }
  /** "That is not what I asked." When it is `restated`, the commands that follow say what was. */
  | { type: 'misunderstood'; restated?: boolean }
  /** Nothing could be made of the message. */
  | { type: 'unclear'; text: string };

/** Exact things found in the message. */
export interface Entities {
  /** In half-width capitals, in the order written. One that is negated ("不是 A1001") is left out. */
  orderIds: string[];
  /** Products named by code, link, name or kind. */
  skus: string[];
}

export interface Understanding {
  commands: Command[];
  intent: Intent;
  confidence: number;
  /** Sure enough that no chat model need be asked. */
  settled: boolean;
  by: 'signal' | 'classifier' | 'model';
  mood: Mood;
  language: Language;
  entities: Entities;
  /** The id of the doubtful FAQ entry that the chat model picked while giving its commands. */
  chosenEntry?: string;
  /** The chat model was wanted and could not be used. */
  degraded?: boolean;
}
