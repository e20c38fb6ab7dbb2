import type { FlowState } from '../../dialogue/flow-state.js';
import { loadCues } from '../../text/cues.js';
import { normalize } from '../../text/normalize.js';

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
  'also',
]);

export function reportsFault({ opening, slots }: FlowState): boolean {
  return [opening, slots.reason ?? ''].some((text) => CUES.fault.test(normalize(text)));
}
