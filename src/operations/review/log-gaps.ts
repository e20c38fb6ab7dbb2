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
  hits?: { title: string }[];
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

export async function logGaps({ db }: Tx, turns: CountedTurn[]): Promise<void> {
  const gaps = turns.flatMap((turn): GapRow[] => {
    const question = clip(maskContacts(unansweredQuestion(turn) ?? ''), LONGEST_QUESTION);
    const gist = question && gistOf(question);
    if (!gist) return [];
    const { shop, id: turn_id, thread_id, created_at } = turn;
    return [
      {
        shop,
        turn_id,
        thread_id,
        created_at,
        key: digest(gist).slice(0, 16),
        question,
        state: 'open',
        proposal_id: null,
      },
    ];
  });
  await inChunks(gaps, (rows) =>
    db
      .insertInto('gaps')
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .execute(),
  );
}
