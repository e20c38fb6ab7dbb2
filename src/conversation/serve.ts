import { answerFromFaq, answerFromKnowledge } from '../answering/knowledge.js';
import { answerFromMemory, changeMemory, greeting } from '../answering/memory.js';
import { answerOpenQuestion } from '../answering/open-question.js';
import { answerFromCatalogue } from '../answering/products.js';
import type { Ask, Command } from '../dialogue/commands.js';
import type { Deciding } from '../dialogue/needs.js';
import type { Turn } from '../dialogue/turn.js';
import { serveAfterSales } from '../flows/commands.js';
import type { FlowLibrary } from '../flows/library.js';

/** Sends one command to the capability that serves it. */
export function* serve(turn: Turn, flows: FlowLibrary, command: Command): Deciding {
  const { reply, voice } = turn;
  switch (command.type) {
    case 'ask':
      yield* answer(turn, flows, command);
      turn.state.lastAsk = command;
      turn.state.lastIntent = turn.understanding.intent;
      return;
    case 'handoff':
      return reply.handOff(command.reason);
    case 'remember':
      return yield* changeMemory(turn, command.text);
    case 'smalltalk':
      if (yield* overruledByFaq(turn, command.text)) return;
      return reply.say(command.kind === 'greeting' ? greeting(turn) : voice.say(`common.${command.kind}`));
    case 'misunderstood':
      return reply.miss(voice.say('common.misunderstood'));
    case 'unclear':
      if (!(yield* overruledByFaq(turn, command.text))) reply.miss(voice.say('common.not_understood'));
      return;
    default:
      turn.state.lastAsk = undefined;
      if (command.type === 'start') turn.state.lastStart = command.flow;
      return yield* serveAfterSales(turn, flows, command);
  }
}

/** Whatever its own source cannot answer is tried against the shop's knowledge. */
function* answer(turn: Turn, flows: FlowLibrary, ask: Ask): Deciding {
  switch (ask.topic) {
    case 'order':
    case 'eligibility':
    case 'case':
      if (ask.general && (yield* answerFromFaq(turn, ask.text))) return;
      return yield* serveAfterSales(turn, flows, ask);
    case 'product':
      if ((yield* answerFromFaq(turn, ask.text)) || (yield* answerFromCatalogue(turn, ask))) return;
      break;
    case 'memory':
      if (yield* answerFromMemory(turn, ask)) return;
      break;
    case 'open':
      if ((yield* answerFromFaq(turn, ask.text)) || (yield* answerOpenQuestion(turn, ask.text))) return;
      break;
  }
  yield* answerFromKnowledge(turn, ask);
}

/** The shop's own answer wins over a generic reply. */
function* overruledByFaq(turn: Turn, text: string): Deciding<boolean> {
  const answered = yield* answerFromFaq(turn, text);
  if (answered && turn.understanding.intent === 'unknown') turn.understanding.intent = 'policy';
  return answered;
}
