import type { FlowState } from '../../dialogue/flow-state.js';
import { loadCues } from '../../text/cues.js';
import { normalize } from '../../text/normalize.js';
import { reportsFault } from '../../understanding/stance.js';

export const CUES = loadCues('after-sales', [
  'this_order',
  'all_orders',
  'two_orders',
  'every_order',
  'ordered_when',
  'latest_order',
  'is_unpaid',
  'is_paid',
  'is_shipped',
  'is_delivered',
  'today',
  'yesterday',
  'not_goods',
  'generic_ending',
  'not_this',
  'all_items',
  'positions',
  'all_when_asked',
  'count',
  'half',
  'flaw',
  'reason',
  'correction',
  'mistaken',
  'negated',
  'question',
  'lead_in',
  'address',
  'name_end',
  'amount',
  'withdraw',
  'progress',
  'sent_back',
  'parcel',
  'return_address',
  'not_received',
  'dispatch',
  'unsure',
  'also',
]);

/** Said of goods that the customer has, so looser words count than those that report a fault out of the blue. */
export function describesFault(text: string): boolean {
  const plain = normalize(text);
  return reportsFault(plain) || CUES.flaw.test(plain);
}

export function concernsFault({ opening, slots, faulty }: FlowState): boolean {
  return faulty === true || [opening, slots.reason ?? ''].some(describesFault);
}
