import { answerFromFaq } from '../answering/knowledge.js';
import { recallSubject } from '../answering/memory/answer.js';
import { openFlowOf } from '../dialogue/flow-state.js';
import type { Deciding } from '../dialogue/needs.js';
import { Reply } from '../dialogue/reply.js';
import type { Turn } from '../dialogue/turn.js';
import { resumeFlow, withdrawRequest } from '../flows/commands.js';
import { interceptAfterSales } from '../flows/intercept.js';
import type { FlowLibrary } from '../flows/library.js';
import { isUrgent } from '../handoff/reasons.js';
import type { ChannelMode } from '../shop/release-tables.js';
import { intentOfFlow } from '../understanding/labels.js';
import { calledForStaff, carryOutHandoff, offerPerson, weighReply } from './handoff-rules.js';
import { serve } from './serve.js';

/** Who is answering the thread. */
export interface Desk {
  mode: ChannelMode;
  ticketOpen: boolean;
  staffJoined: boolean;
}

/** State, commands and facts in; new state, words and effects out, on `turn`. */
export function* decide(turn: Turn, flows: FlowLibrary, desk: Desk): Deciding {
  if (desk.mode === 'auto' && !desk.ticketOpen) {
    yield* answerAlone(turn, flows);
    weighReply(turn);
  } else {
    yield* answerBesideStaff(turn, flows, desk);
  }
  carryOutHandoff(turn);
  const { awaiting } = turn.reply;
  // After a side question the flow asks again, and the answer belongs to the flow.
  const flow = awaiting?.slot && openFlowOf(turn.state.flows);
  turn.state.awaiting = awaiting && { intent: flow ? intentOfFlow(flow.name) : turn.understanding.intent, ...awaiting };
}

function* answerAlone(turn: Turn, flows: FlowLibrary): Deciding {
  const { understanding, reply, voice } = turn;
  const reason = calledForStaff(understanding, turn.state, turn.settings);
  reply.degraded ||= understanding.degraded === true;
  const [first] = understanding.commands;
  if (first?.type === 'handoff' && first.question && (yield* answerFromFaq(turn, first.question))) {
    understanding.intent = 'policy';
    return offerPerson(turn, first.reason);
  }
  if (reason && isUrgent(reason)) {
    understanding.intent = 'handoff';
    yield* withdrawIfAsked(turn);
    reply.say(voice.say('handoff.sorry'));
    return reply.handOff(reason);
  }
  const [attachment] = turn.attachments;
  if (attachment && !turn.text) {
    reply.say(voice.say(`common.received_${attachment.type}`));
  } else if (!reason && (yield* interceptAfterSales(turn, flows))) {
    // A code, a number or an exact answer was recognised, so the classifier's guess no longer counts.
    understanding.confidence = 1;
    if (!['order', 'aftersale', 'invoice'].includes(understanding.intent)) understanding.intent = 'order';
  } else {
    yield* recallSubject(turn);
    for (const command of understanding.commands) yield* serve(turn, flows, command);
  }
  if (!reply.handoff) yield* resumeFlow(turn, flows);
}

/** A withdrawal always counts. Beyond that the bot speaks only until staff join, and only when it is sure. */
function* answerBesideStaff(turn: Turn, flows: FlowLibrary, { mode, staffJoined }: Desk): Deciding {
  const { understanding } = turn;
  const reason = calledForStaff(understanding, turn.state, turn.settings);
  const withdrew = yield* withdrawIfAsked(turn);
  const onlyQuestions = understanding.commands.every(
    (command) => command.type === 'ask' || command.type === 'remember',
  );
  let draft: string | undefined;

  if (!withdrew && !reason && (mode === 'drafts' || (mode === 'auto' && !staffJoined && onlyQuestions))) {
    const trial: Turn = { ...turn, state: structuredClone(turn.state), reply: new Reply() };
    yield* answerAlone(trial, flows);
    const { asked, missed, handoff } = trial.reply;
    if (mode === 'auto' && !asked && !missed && !handoff && (understanding.settled || trial.reply.sources.length > 0)) {
      Object.assign(turn.state, trial.state);
      turn.reply = trial.reply;
      return turn.reply.offer({}, []);
    }
    draft = missed ? undefined : trial.reply.text() || undefined;
  }
  turn.reply.leftToStaff = staffJoined || withdrew || mode !== 'auto';
  turn.reply.handOff(reason ?? 'supervised', { draft });
}

function* withdrawIfAsked(turn: Turn): Deciding<boolean> {
  const cancel = turn.understanding.commands.find((command) => command.type === 'cancel');
  return cancel !== undefined && (yield* withdrawRequest(turn, cancel));
}
