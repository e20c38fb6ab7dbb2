import type { ChatModels } from '../models/chat.js';
import { writeNote } from '../models/notes.js';
import type { Voice } from '../shop/replies.js';
import type { Db, Store } from '../storage/store.js';
import { maskContacts } from '../text/contacts.js';
import { clip } from '../text/normalize.js';
import { findThread } from '../threads/threads.js';
import { type PastTurn, readSummary, readTurns, WINDOW_TURNS } from './context.js';
import { listFacts } from './facts.js';
import { stillConsents } from './forget.js';
import { readProfile } from './profile.js';
import { mentionsSensitive } from './requests.js';
import type { FactRow, Owner, SummaryRow } from './tables.js';

const LONGEST_SUMMARY = 200;
const MOST_TURNS_READ = 4 * WINDOW_TURNS;
const TOPICS = ['shopping', 'order', 'aftersale', 'policy', 'invoice'];
const OUTCOMES = ['pending_approval', 'handed_off', 'unanswered'];

export interface Conversation {
  owner: Owner;
  threadId: string;
  id: string;
  voice: Voice;
  models: ChatModels | undefined;
}

/** Brings the summary up to the latest turn, so that it already covers the next six to leave the window. */
export async function summarise(store: Store, conversation: Conversation, now: number): Promise<void> {
  const { owner, threadId, id, voice } = conversation;
  const thread = { shop: owner.shop, id: threadId };
  if ((await readProfile(store.db, owner.shop, owner.user_id, now)).optedOut) return;
  const earlier = await readSummary(store.db, thread, id);
  const turns = await readTurns(store.db, thread, id, { before: 2 ** 31 - 1, count: MOST_TURNS_READ });
  const unsummarised = turns.filter((turn) => turn.seq > (earlier?.through_seq ?? 0));
  const latest = unsummarised.at(-1);
  if (!latest) return;

  // A conversation that has needed no model is not worth a call.
  const worthACall = turns.length > WINDOW_TURNS && unsummarised.some((turn) => turn.usedModel);
  const written = worthACall ? await askModel(conversation, unsummarised, earlier?.text) : undefined;
  const facts = (await listFacts(store.db, owner)).filter((fact) => fact.conversation_id === id);
  const text = clip(written ?? fromRecords(voice, turns, facts), LONGEST_SUMMARY);

  await store.write(async (tx) => {
    // The customer may have withdrawn, or been erased, while the model wrote.
    if (!(await stillConsents(tx, owner)) || !(await findThread(tx.db, thread))) return;
    const content = { ...owner, conversation_id: id, through_seq: latest.seq, text, updated_at: tx.now };
    await tx.db
      .insertInto('summaries')
      .values({ ...content, thread_id: threadId })
      .onConflict((conflict) => conflict.columns(['shop', 'thread_id']).doUpdateSet(content))
      .execute();
  });
}

async function askModel(
  { models, voice, id }: Conversation,
  turns: PastTurn[],
  earlier: string | undefined,
): Promise<string | undefined> {
  const lines = turns
    .filter((turn) => !mentionsSensitive(turn.customer))
    .flatMap((turn) => (['customer', 'bot'] as const).map((role) => ({ role, text: turn[role] })));
  if (!models || lines.length === 0) return undefined;
  const note = await writeNote(models, {
    job: 'summary',
    language: voice.language,
    lines,
    earlier,
    maxLength: LONGEST_SUMMARY,
    conversationId: id,
  });
  return note && !mentionsSensitive(note) ? maskContacts(note) : undefined;
}

function fromRecords(voice: Voice, turns: PastTurn[], facts: FactRow[]): string {
  const listing = (key: string, items: string[]): string | false =>
    items.length > 0 && voice.say(`memory.summary_${key}`, { items: voice.list(items.slice(0, 4)) });
  const subjects = (kind: string): string[] => facts.filter((fact) => fact.kind === kind).map((fact) => fact.subject);
  const topics = TOPICS.filter((topic) => turns.some((turn) => turn.intent === topic));
  const outcomes = OUTCOMES.filter((outcome) => turns.some((turn) => turn.outcome === outcome));
  return voice.sentences([
    listing('orders', subjects('order')),
    listing('products', subjects('product')),
    ...outcomes.map((outcome) => voice.say(`memory.summary_${outcome}`)),
    listing(
      'topics',
      topics.map((topic) => voice.say(`memory.topic_${topic}`)),
    ),
  ]);
}

export function listSummaries(db: Db, owner: Owner): Promise<SummaryRow[]> {
  return db
    .selectFrom('summaries')
    .selectAll()
    .where((eb) => eb.and({ ...owner }))
    .orderBy('updated_at', 'desc')
    .execute();
}
