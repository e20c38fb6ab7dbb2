import { messageOf } from '../core/errors.js';
import type { Understanding } from '../dialogue/commands.js';
import { Reply } from '../dialogue/reply.js';
import type { Turn } from '../dialogue/turn.js';
import { Voice } from '../shop/replies.js';
import { commit, type FinishedTurn, type TurnObserver } from './commit.js';
import { decide } from './decide.js';
import { carryOutHandoff } from './handoff-rules.js';
import { allLookups, supplyFacts } from './lookups/all.js';
import { openScope, type TurnRequest, type TurnScope } from './scope.js';
import { understand } from './understand.js';

/** One message, from the inbox to its stored reply. */
export async function runTurn(request: TurnRequest, observers: TurnObserver[]): Promise<FinishedTurn> {
  const { shop, thread } = request;
  const desk = {
    mode: shop.modeOf(thread.channel),
    ticketOpen: thread.ticket_id !== null,
    staffJoined: thread.staff_joined === 1,
  };
  const speaksFreely = desk.mode === 'auto' && !desk.ticketOpen;
  const scope = await openScope(speaksFreely ? request : { ...request, stream: undefined }, allLookups);
  const turn = beginTurn(scope, await understand(scope));
  await supplyFacts(scope, decide(turn, scope.release.library, desk));
  return commit(scope, turn, observers);
}

/** For a message that keeps failing: an apology and a ticket, so that the thread goes on. */
export async function runFallback(
  request: TurnRequest,
  cause: unknown,
  observers: TurnObserver[],
): Promise<FinishedTurn> {
  const scope = await openScope(request, allLookups);
  const { language, thread, trace } = scope;
  trace.record('understand', 'failed', { error: messageOf(cause) });
  const turn = beginTurn(scope, {
    commands: [],
    intent: 'unknown',
    confidence: 0,
    settled: false,
    by: 'signal',
    mood: 'calm',
    language,
    entities: { orderIds: [], skus: [] },
  });
  turn.reply.leftToStaff = thread.staff_joined === 1;
  if (!turn.reply.leftToStaff) turn.reply.say(turn.voice.say('common.failed'));
  turn.reply.handOff('error');
  carryOutHandoff(turn);
  // An observer's write may be what keeps failing.
  const watching = observers.map(({ afterCommit }) => ({ afterCommit }));
  return commit(scope, turn, watching);
}

function beginTurn(
  { message, customer, now, release, language, profile, state }: TurnScope,
  understanding: Understanding,
): Turn {
  const { context = {}, attachments = [] } = message.extras;
  const voice = new Voice(release.settings, language, profile.brief);
  return {
    text: message.text,
    context,
    attachments,
    understanding,
    customer,
    profile,
    now,
    settings: release.settings,
    voice,
    state,
    reply: new Reply(),
  };
}
