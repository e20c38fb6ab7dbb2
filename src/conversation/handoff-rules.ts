import type { Understanding } from '../dialogue/commands.js';
import { Reply } from '../dialogue/reply.js';
import type { DialogueState } from '../dialogue/state.js';
import type { Turn } from '../dialogue/turn.js';
import { type HandoffReason, isUrgent } from '../handoff/reasons.js';
import type { Behaviour } from '../shop/settings/schema.js';

/** Why this message goes to a person whatever the bot could say. It is decided before any model is asked. */
export function calledForStaff(
  { commands, mood }: Understanding,
  state: DialogueState,
  settings: Behaviour,
): HandoffReason | undefined {
  const reasons = commands.flatMap((command) => (command.type === 'handoff' ? [command.reason] : []));
  if (mood === 'furious') reasons.push('anger');
  if (mood === 'negative' && state.negatives + 1 >= settings.handoff.after_negatives) reasons.push('negative');
  return reasons.find(isUrgent) ?? reasons[0];
}

/** Counts misses and grumbles. Too many in a row hand over; fewer get an offer of a person. */
export function weighReply(turn: Turn): void {
  const { state, reply, voice, settings, understanding } = turn;
  const guessed = understanding.confidence < 0.5 && reply.asked;
  if (!reply.isPlainNo) state.misses = reply.missed || guessed ? state.misses + 1 : 0;
  state.negatives = understanding.mood === 'calm' ? 0 : state.negatives + 1;
  if (reply.handoff) return;

  const giveUp =
    state.misses >= settings.handoff.after_misses
      ? 'unresolved'
      : reply.missed && reply.degraded && 'model_unavailable';
  if (giveUp) {
    if (reply.asked || (reply.awaiting && reply.sources.length === 0)) {
      // A question would be left hanging, so staff get it as a draft instead.
      turn.reply = new Reply();
      turn.reply.parts = [voice.say('handoff.unresolved'), ...reply.parts.filter((part) => typeof part !== 'string')];
    }
    turn.reply.handOff(giveUp, { draft: reply.text() });
  } else if (reply.missed || state.negatives > 0) {
    offerPerson(turn, 'requested');
  }
}

/** Beside an open question it is only a button, so that a yes still answers the question. */
export function offerPerson({ reply, voice }: Turn, reason: HandoffReason): void {
  const person = voice.say('handoff.suggestion');
  if (reply.awaiting?.onYes?.some(({ type }) => type === 'handoff')) return;
  if (reply.awaiting) return void reply.suggestions.push(person);
  reply.say(voice.say('handoff.offer'));
  reply.offer({ intent: 'handoff', onYes: [{ type: 'handoff', reason }] }, [person]);
}

/** Turns a wish to hand over into its effect. The counts start afresh for when the bot has the thread again. */
export function carryOutHandoff({ reply, state, understanding }: Turn): void {
  if (!reply.handoff) return;
  reply.cause('handOff', { ...reply.handoff, mood: understanding.mood, silent: reply.leftToStaff });
  reply.offer({}, []);
  state.misses = 0;
  state.negatives = 0;
  state.flows = [];
}
