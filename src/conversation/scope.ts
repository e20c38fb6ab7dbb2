import { type Customer, resolveCustomer } from '../commerce/identity/customer.js';
import type { Language } from '../core/language.js';
import { Trace } from '../core/trace.js';
import type { Fact, Lookups } from '../dialogue/needs.js';
import { type DialogueState, resumeState } from '../dialogue/state.js';
import { type Profile, readProfile } from '../memory/profile.js';
import type { Message } from '../threads/messages.js';
import type { ThreadRow } from '../threads/tables.js';
import type { PreparedRelease, Shop } from './shop.js';

/** One stored message that waits for its reply. */
export interface TurnRequest {
  shop: Shop;
  thread: ThreadRow;
  message: Message;
  /** Receives guarded sentences before the commit. They are provisional. */
  stream?(text: string): void;
  /** For a replay: use this release, whichever is live. */
  release?: PreparedRelease;
}

/** What the steps of one attempt at a turn share. */
export interface TurnScope extends TurnRequest {
  release: PreparedRelease;
  customer: Customer;
  profile: Profile;
  /** Deciding changes this in place, so look-ups see the focus as it is now. */
  state: DialogueState;
  /** The thread's language until the message is understood, and then the reply's. */
  language: Language;
  now: number;
  trace: Trace;
  /** Fetches a fact once per turn. */
  lookUp<Name extends keyof Lookups>(name: Name, ...args: Parameters<Lookups[Name]>): Promise<Fact<Name>>;
}

/** Binds a group of look-ups to one turn. The customer's identity comes from `scope`, never from an argument. */
export type LookupsFor<Group> = (scope: TurnScope) => Group;

export async function openScope(request: TurnRequest, lookupsFor: LookupsFor<Lookups>): Promise<TurnScope> {
  const { shop, thread, message } = request;
  const trace = new Trace();
  const now = shop.clock.now();
  const customer = await resolveCustomer(shop.store.db, shop.id, thread.user_id, message.extras.trust ?? 'customer');
  const release = request.release ?? (await shop.releaseFor(customer.id));
  const profile =
    customer.trust === 'public' ? { brief: false } : await readProfile(shop.store.db, shop.id, customer.id, now);
  const fetched = new Map<string, Promise<unknown>>();
  const scope: TurnScope = {
    shop,
    thread,
    message,
    stream: request.stream,
    release,
    customer,
    profile,
    state: resumeState(thread.state, now),
    language: thread.language ?? release.settings.language,
    now,
    trace,
    lookUp(name, ...args) {
      const key = JSON.stringify([name, args]);
      if (!fetched.has(key)) fetched.set(key, (lookups[name] as (...given: unknown[]) => Promise<unknown>)(...args));
      return fetched.get(key) as Promise<never>;
    },
  };
  const lookups = lookupsFor(scope);
  return scope;
}
