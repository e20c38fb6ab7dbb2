import { loadCues } from '../text/cues.js';

export const CUES = loadCues('after-sales', [
  'this_order',
  'latest_order',
  'today',
  'yesterday',
  'not_goods',
  'generic_ending',
  'not_this',
  'all_items',
  'all_when_asked',
  'count',
  'fault',
  'reason',
  'correction',
  'negated',
  'question',
  'lead_in',
  'address',
  'name_end',
  'amount',
  'withdraw',
  'progress',
  'sent_back',
  'unsure',
]);

/** A cue as a pattern that finds every match. */
export const everywhere = (cue: RegExp): RegExp => new RegExp(cue, 'gu');
