import type { Customer } from '../commerce/identity/customer.js';
import type { Profile } from '../memory/profile.js';
import type { Voice } from '../shop/replies.js';
import type { Behaviour } from '../shop/settings/schema.js';
import type { Attachment, PageContext } from '../threads/content.js';
import type { Understanding } from './commands.js';
import type { Reply } from './reply.js';
import type { DialogueState } from './state.js';

/** All that deciding sees. It writes to `state` and `reply`, which are this attempt's own until the commit. */
export interface Turn {
  readonly text: string;
  readonly context: PageContext;
  readonly attachments: Attachment[];
  readonly understanding: Understanding;
  readonly customer: Customer;
  readonly profile: Profile;
  readonly now: number;
  readonly settings: Behaviour;
  /** Replaced when this very message saves a style or a language. */
  voice: Voice;
  /** `state.awaiting` is what the previous reply left open; `reply.awaiting` replaces it. */
  state: DialogueState;
  reply: Reply;
}
