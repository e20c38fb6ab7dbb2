import { digest } from '../../core/ids.js';
import type { TraceStep } from '../../core/trace.js';
import type { HandoffReason } from '../../handoff/reasons.js';
import type { Tx } from '../../storage/store.js';
import { maskContacts } from '../../text/contacts.js';
import { clip } from '../../text/normalize.js';
import type { CountedTurn } from '../figures/conversation.js';
import { inChunks } from '../in-chunks.js';
import { gistOf } from './grouping.js';
import type { GapRow } from './tables.js';

const LONGEST_QUESTION = 200;
const FOR_WANT_OF_AN_ANSWER: (HandoffReason | null)[] = ['unresolved', 'guard', 'model_unavailable'];

interface Search {
  query?: string;
  hits?: { title: string; chunk_id: string }[];
}

function foundNothing({ kind, detail }: TraceStep): boolean {
  if (kind === 'retrieval') return detail?.decision !== 'answer';
  return kind !== 'tool' || (Array.isArray(detail?.skus) && detail.skus.length === 0);
}

/** What the knowledge was searched for, if the turn then had nothing, or could only offer "did you mean". */
function unansweredQuestion({ reply, steps, handoff_reason }: CountedTurn): string | undefined {
  const search = steps.find(({ name, detail }) => name === 'search' && detail?.decision !== 'answer')?.detail as
    | Search
    | undefined;
  const best = search?.hits?.[0]?.title;
  const offered =
    reply.outcome === 'asked' && best !== undefined && reply.suggestions.some((choice) => choice.startsWith(best));
  const gaveUp = reply.outcome === 'handed_off' && FOR_WANT_OF_AN_ANSWER.includes(handoff_reason);
  // While staff send the bot's drafts every turn is a hand-off. One had nothing to draft if no look-up found anything.
  const noDraft = handoff_reason === 'supervised' && steps.every(foundNothing);
  return reply.outcome === 'unanswered' || offered || gaveUp || noDraft ? search?.query : undefined;
}

/** Undefined for a question with nothing in it to group by. */
function askingOf(query = ''): Pick<GapRow, 'key' | 'question'> | undefined {
  const question = clip(maskContacts(query), LONGEST_QUESTION);
  const gist = question && gistOf(question);
  return gist ? { key: digest(gist).slice(0, 16), question } : undefined;
}

async function notePick({ db }: Tx, { shop, thread_id, steps }: CountedTurn): Promise<void> {
  const pick = steps.find(({ kind, name }) => kind === 'retrieval' && name === 'pick')?.detail as Search | undefined;
  const picked = pick?.hits?.[0]?.chunk_id;
  const key = picked && askingOf(pick.query)?.key;
  if (!key) return;
  await db
    .updateTable('gaps')
    .set({ picked })
    .where((eb) => eb.and({ shop, thread_id, key }))
    .execute();
}

export async function logGaps(tx: Tx, turns: CountedTurn[]): Promise<void> {
  const gaps = turns.flatMap((turn): GapRow[] => {
    const asking = askingOf(unansweredQuestion(turn));
    const { shop, id: turn_id, thread_id, created_at } = turn;
    return asking
      ? [{ shop, turn_id, thread_id, created_at, ...asking, state: 'open', proposal_id: null, picked: null }]
      : [];
  });
  await inChunks(gaps, (rows) =>
    tx.db
      .insertInto('gaps')
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .execute(),
  );
  for (const turn of turns) await notePick(tx, turn);
}
