import { loadCues } from '../text/cues.js';
import { type BuiltInFlow, FLOW_INTENTS } from './labels.js';

export const POSITIONS = ['first', 'second', 'third', 'fourth', 'fifth'] as const;
export const FLOWS = Object.keys(FLOW_INTENTS) as BuiltInFlow[];

export const DIALOGUE = loadCues('dialogue', [
  'filler_before',
  'filler_after',
  'courtesy',
  'agree',
  'decline',
  'none_of_these',
  ...POSITIONS,
  'last',
  'all_choices',
  'both_choices',
  'between_choices',
  'pointing',
  'correction',
  'follow_up',
  'place',
  'variant',
  'cheaper_one',
  'misunderstood',
  'joint',
  'question',
  'tag_question',
  'how_to',
  'duration',
  'what_now',
  'request',
  'polite_request',
  'hypothetical',
  'demand',
  'spoken_of',
  'each',
  'addresses_bot',
  'in_general',
  'this_order',
  'look_up',
  'own',
  'order_before',
  'other_before',
  'unit_after',
  'not_before',
  'neutral',
]);

export const REQUESTS = loadCues('requests', [
  ...FLOWS,
  'fault',
  'no_fault',
  'refusal',
  'withdrawal',
  'names_request',
  'progress',
  'how_long',
  'unwanted',
  'cancel_it',
  'order_facts',
  'injection',
]);

export const SHOPPING = loadCues('products', ['search', 'too_dear', 'recommend', 'any_kind']);

export const everywhere = (cue: RegExp): RegExp => new RegExp(cue.source, 'gu');

export const COURTESY = everywhere(DIALOGUE.courtesy);

const MARKS = '[\\s,.!?~。、…]';
const PADDING = new RegExp(
  `^(?:${MARKS}|${DIALOGUE.filler_before.source}){1,8}|(?:${MARKS}|${DIALOGUE.filler_after.source}){1,8}$`,
  'gu',
);

/** Normalised text without the politeness and punctuation around it. */
export function core(normalized: string): string {
  return normalized.replace(PADDING, '');
}
