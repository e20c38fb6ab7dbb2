import type { Db } from '../storage/store.js';
import { maskContacts } from '../text/contacts.js';
import { clip } from '../text/normalize.js';
import type { ThreadKey } from '../threads/threads.js';
import type { Profile } from './profile.js';

export const WINDOW_TURNS = 6;
const LONGEST_SIDE = 300;

export interface PastTurn {
  seq: number;
  customer: string;
  bot: string;
  intent: string;
  outcome: string;
  usedModel: boolean;
}

/** What a prompt may know of a conversation. Its size is bounded however long the thread grows. */
export interface ConversationContext {
  /** Oldest first, without the message being answered. */
  turns: PastTurn[];
  summary?: string;
  profile: Pick<Profile, 'brief' | 'language' | 'name' | 'preferences'>;
}

/** A turn's scope fits this. */
export interface ContextSource {
  shop: { store: { db: Db } };
  thread: ThreadKey;
  message: { seq: number };
  state: { conversationId: string };
  profile: Profile;
}

/** The last six turns of the current conversation, its summary and the profile. All of it is the customer's data. */
export async function readContext({
  shop,
  thread,
  message,
  state: { conversationId },
  profile: { brief, language, name, preferences },
}: ContextSource): Promise<ConversationContext> {
  const { db } = shop.store;
  const turns =
    message.seq > 1 ? await readTurns(db, thread, conversationId, { before: message.seq, count: WINDOW_TURNS }) : [];
  const summary = turns.length === WINDOW_TURNS ? await readSummary(db, thread, conversationId) : undefined;
  return { turns, summary: summary?.text, profile: { brief, language, name, preferences } };
}

export function readSummary(
  db: Db,
  { shop, id }: ThreadKey,
  conversationId: string,
): Promise<{ text: string; through_seq: number } | undefined> {
  return db
    .selectFrom('summaries')
    .select(['text', 'through_seq'])
    .where((eb) => eb.and({ shop, thread_id: id, conversation_id: conversationId }))
    .executeTakeFirst();
}

/** Oldest first, clipped, and without contact details. */
export async function readTurns(
  db: Db,
  { shop, id }: ThreadKey,
  conversationId: string,
  { before, count }: { before: number; count: number },
): Promise<PastTurn[]> {
  const rows = await db
    .selectFrom('turns')
    .innerJoin('messages', (join) =>
      join
        .onRef('messages.shop', '=', 'turns.shop')
        .onRef('messages.thread_id', '=', 'turns.thread_id')
        .onRef('messages.seq', '=', 'turns.seq'),
    )
    .select([
      'turns.seq',
      'turns.conversation_id',
      'turns.reply',
      'turns.intent',
      'turns.outcome',
      'turns.model_calls',
      'messages.text',
    ])
    .where('turns.shop', '=', shop)
    .where('turns.thread_id', '=', id)
    .where('turns.seq', '<', before)
    .orderBy('turns.seq', 'desc')
    .limit(count)
    .execute();
  const tidy = (text: string): string => clip(maskContacts(text), LONGEST_SIDE);
  // Filtered here: in SQL, a young conversation would make the database walk the whole thread.
  return rows
    .filter((row) => row.conversation_id === conversationId)
    .reverse()
    .map((row) => ({
      seq: row.seq,
      customer: tidy(row.text),
      bot: tidy(JSON.parse(row.reply).answer),
      intent: row.intent,
      outcome: row.outcome,
      usedModel: row.model_calls > 0,
    }));
}
