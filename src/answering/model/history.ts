import type { ConversationContext } from '../../memory/context.js';
import { asData } from '../../models/chat/prompt.js';
import { maskContacts } from '../../text/contacts.js';
import { clip } from '../../text/normalize.js';

/** The last turn decides what a follow-up means. Older ones only need to be recognisable. */
const LONGEST_OLDER_SIDE = 48;
const LONGEST_LAST_SIDE = 160;

/** The conversation so far, marked as data. */
export function showHistory({ summary, turns }: ConversationContext): string {
  const shown = turns.map(({ customer, bot }, index) => {
    const length = index === turns.length - 1 ? LONGEST_LAST_SIDE : LONGEST_OLDER_SIDE;
    return asData('customer', clip(customer, length)) + asData('bot', clip(bot, length));
  });
  return [...(summary ? [asData('earlier', summary)] : []), ...shown].join('\n');
}

/** Empty if the customer has saved nothing. */
export function showProfile({ profile: { name, preferences = [] } }: ConversationContext): string {
  const saved = [name, ...preferences].filter(Boolean).join('; ');
  return saved && asData('profile', maskContacts(saved));
}
