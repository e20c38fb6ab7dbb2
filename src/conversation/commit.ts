import type { Understanding } from '../dialogue/commands.js';
import type { Effects, Outcome, Reply } from '../dialogue/reply.js';
import type { Turn } from '../dialogue/turn.js';
import { prepared } from '../storage/prepared.js';
import type { Tx } from '../storage/store.js';
import type { MessageExtras } from '../threads/content.js';
import { storeOutgoing } from '../threads/messages.js';
import type { ThreadRow } from '../threads/tables.js';
import { THREAD_TOPIC } from '../threads/threads.js';
import type { ChatReply } from './chat-reply.js';
import { caseEffects } from './effects/cases.js';
import { type EffectHandlers, type EffectResult, StaleTurn } from './effects/handler.js';
import { memoryEffects } from './effects/memory.js';
import { ticketEffects } from './effects/tickets.js';
import type { TurnScope } from './scope.js';
import { shedContacts } from './shed-contacts.js';
import { insertTurn } from './turn-records.js';

export interface FinishedTurn {
  scope: TurnScope;
  understanding: Understanding;
  decided: Reply;
  reply: ChatReply;
  /** The thread as the commit left it. */
  thread: ThreadRow;
}

export interface TurnObserver {
  /** Writes in the turn's own transaction. Every turn pays for it, so keep it to a statement or two. */
  onCommit?(tx: Tx, turn: FinishedTurn): Promise<void>;
  afterCommit?(turn: FinishedTurn): void;
}

const HANDLERS: EffectHandlers<Effects> = { ...caseEffects, ...memoryEffects, ...ticketEffects };

/** One transaction stores the state, the effects, the reply and the trace, or none of them. */
export async function commit(scope: TurnScope, turn: Turn, observers: TurnObserver[]): Promise<FinishedTurn> {
  const finished = await scope.shop.store.write(async (tx) => {
    await shedContacts(tx, scope, turn);
    const thread = await advanceThread(tx, scope, turn);
    const results: EffectResult[] = [];
    for (const part of turn.reply.parts) {
      if (typeof part === 'string') results.push({ text: part });
      else
        results.push(
          await scope.trace.span(
            'effect',
            part.name,
            () => HANDLERS[part.name](tx, scope, turn.voice, part.args as never),
            ({ text: _, ...ids }) => ids,
          ),
        );
    }
    const reply = compose(scope, turn, results);
    if (reply.answer)
      await storeOutgoing(tx, thread, {
        role: 'bot',
        text: reply.answer,
        traceId: reply.trace_id,
        extras: extrasOf(reply),
      });
    await storeTurn(tx, scope, reply);
    const done: FinishedTurn = { scope, understanding: turn.understanding, decided: turn.reply, reply, thread };
    for (const observer of observers) await observer.onCommit?.(tx, done);
    tx.publish({ topic: THREAD_TOPIC, shop: thread.shop, id: thread.id });
    return done;
  });
  for (const observer of observers) observer.afterCommit?.(finished);
  return finished;
}

type Fence = Pick<ThreadRow, 'shop' | 'id' | 'lease_token' | 'version' | 'handled_seq'>;

const advance = prepared(
  (
    db,
    {
      state,
      language,
      seq,
      now,
      ...fence
    }: Fence & Pick<ThreadRow, 'state' | 'language'> & { seq: number; now: number },
  ) =>
    db
      .updateTable('threads')
      .set((eb) => ({
        state,
        language,
        handled_seq: seq,
        last_seq: eb('last_seq', '+', 1),
        waiting: eb('waiting', '-', 1),
        lease_token: eb.case().when('waiting', '>', 1).then(eb.ref('lease_token')).end(),
        updated_at: now,
      }))
      .where((eb) => eb.and(fence))
      .returning(['last_seq', 'waiting', 'lease_token', 'address']),
);

/** It fails if the lease was lost, or staff changed the thread, since the turn read it. */
async function advanceThread(tx: Tx, { thread, message, language }: TurnScope, turn: Turn): Promise<ThreadRow> {
  const { shop, id, lease_token, version, handled_seq } = thread;
  const state = JSON.stringify(turn.state);
  const {
    rows: [changed],
  } = await advance(tx.db, {
    shop,
    id,
    lease_token,
    version,
    handled_seq,
    state,
    language,
    seq: message.seq,
    now: tx.now,
  });
  if (!changed) throw new StaleTurn();
  return Object.assign({ ...thread }, changed, { state, language, handled_seq: message.seq, updated_at: tx.now });
}

function compose({ thread, trace }: TurnScope, { reply, understanding }: Turn, results: EffectResult[]): ChatReply {
  const decided: Outcome = reply.asked ? 'asked' : reply.missed ? 'unanswered' : 'answered';
  const approvalId = results.find((result) => result.approvalId)?.approvalId;
  return {
    thread_id: thread.id,
    trace_id: trace.id,
    answer: results.flatMap((result) => result.text || []).join('\n'),
    intent: understanding.intent === 'unknown' && reply.sources.length > 0 ? 'policy' : understanding.intent,
    outcome: results.findLast((result) => result.outcome)?.outcome ?? decided,
    sources: reply.sources,
    suggestions: reply.suggestions,
    cards: reply.cards,
    interrupted: approvalId !== undefined,
    interrupt_id: approvalId ?? null,
    ticket_id: results.find((result) => result.ticketId)?.ticketId ?? null,
  };
}

function extrasOf({ sources, suggestions, cards }: ChatReply): MessageExtras | undefined {
  const filled = Object.entries({ sources, suggestions, cards }).filter(([, items]) => items.length > 0);
  return filled.length > 0 ? Object.fromEntries(filled) : undefined;
}

async function storeTurn(
  tx: Tx,
  { thread, message, state, release, trace }: TurnScope,
  reply: ChatReply,
): Promise<void> {
  await insertTurn(tx.db, {
    id: trace.id,
    shop: thread.shop,
    thread_id: thread.id,
    seq: message.seq,
    conversation_id: state.conversationId,
    release: release.number,
    intent: reply.intent,
    outcome: reply.outcome,
    reply: JSON.stringify(reply),
    steps: JSON.stringify(trace.steps),
    duration_ms: trace.elapsed(),
    model_calls: trace.usage.calls,
    input_tokens: trace.usage.inputTokens,
    output_tokens: trace.usage.outputTokens,
    cost: Math.round(trace.usage.cost),
    created_at: tx.now,
  });
}
