import type { ChatReply } from '../../conversation/chat-reply.js';
import type { TurnRow } from '../../conversation/turn-records.js';
import { DAY } from '../../core/clock.js';
import type { TraceStep } from '../../core/trace.js';
import type { Intent } from '../../dialogue/commands.js';
import type { HandoffReason } from '../../handoff/reasons.js';
import type { Ending } from '../vocabulary.js';
import type { ConversationRow } from './tables.js';

export const COME_BACK_WINDOW = DAY;
const MOST_SUBJECTS = 50;

/** How a conversation has gone so far. */
export interface Course {
  intents: Intent[];
  /** The orders, products and pieces of knowledge that came up. */
  subjects: string[];
  answered?: true;
  asked?: true;
  missed?: true;
  /** By the trace id of the reply, or the number of the ticket. */
  scores: Record<string, number>;
}

export interface Conversation extends Omit<ConversationRow, 'course'> {
  course: Course;
}

export interface CountedTurn extends Omit<TurnRow, 'reply' | 'steps'> {
  reply: ChatReply;
  steps: TraceStep[];
  handoff_reason: HandoffReason | null;
}

export const toConversation = (row: ConversationRow): Conversation => ({ ...row, course: JSON.parse(row.course) });

const isSatisfied = (score: number): boolean => score >= 4;
export const isThumbsDown = (score: number): boolean => score <= 2;

export function addTurn(conversation: Conversation, turn: CountedTurn): void {
  const { course } = conversation;
  const { intent, outcome, ticket_id } = turn.reply;
  conversation.turns++;
  conversation.last_seq = turn.seq;
  conversation.last_at = turn.created_at;
  conversation.ticket_id ??= ticket_id;
  conversation.handoff_reason ??= turn.handoff_reason;
  course.subjects = [...new Set([...course.subjects, ...subjectsOf(turn)])].slice(0, MOST_SUBJECTS);
  if (outcome === 'unanswered') course.missed = true;
  if (intent === 'chitchat') return;
  if (!course.intents.includes(intent)) course.intents.push(intent);
  if (outcome === 'asked') course.asked = true;
  if (outcome === 'answered' || outcome === 'pending_approval') course.answered = true;
}

function subjectsOf({ reply, steps }: CountedTurn): string[] {
  const orders = steps.filter(({ kind, name }) => kind === 'tool' && name === 'order');
  return [
    ...orders.flatMap(({ detail }) => (detail?.id ? `order:${detail.id}` : [])),
    ...reply.cards.map(({ type, id }) => `${type}:${id}`),
    ...reply.sources.map(({ chunk_id }) => `source:${chunk_id}`),
  ];
}

/** Whether `later`, by the same customer, takes up the matter of `earlier` again within the window. */
export function comesBackTo(earlier: Conversation, later: Conversation): boolean {
  const follows = (later.started_at - earlier.started_at || later.tiebreak - earlier.tiebreak) > 0;
  if (!follows || later.started_at - earlier.last_at > COME_BACK_WINDOW) return false;
  const [before, after] = [earlier.course, later.course];
  if (before.subjects.length > 0 && after.subjects.length > 0)
    return after.subjects.some((subject) => before.subjects.includes(subject));
  // Someone who comes back and at once asks for a person was not helped the first time.
  if (after.intents[0] === 'handoff') return before.intents.length > 0;
  return after.intents.some((intent) => intent !== 'unknown' && before.intents.includes(intent));
}

function endingOf({ handoff_reason, came_back, course }: Conversation): Ending {
  if (handoff_reason !== null) return 'handed_off';
  if (Object.values(course.scores).some(isThumbsDown)) return 'thumbed_down';
  if (course.missed || (course.asked && !course.answered)) return 'unanswered';
  return came_back ? 'came_back' : 'resolved';
}

/** The row to store, with the columns that follow from its course brought up to date. */
export function toRow(conversation: Conversation): ConversationRow {
  const scores = Object.values(conversation.course.scores);
  return {
    ...conversation,
    ending: endingOf(conversation),
    ratings: scores.length,
    satisfied: scores.filter(isSatisfied).length,
    course: JSON.stringify(conversation.course),
  };
}
