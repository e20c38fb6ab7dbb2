import { type Deciding, need } from '../../dialogue/needs.js';
import type { Choice } from '../../dialogue/state.js';
import type { Turn } from '../../dialogue/turn.js';
import type { KnowledgeHit } from '../../knowledge/search-result.js';
import { candidatesAmong } from './choose-entry.js';

/**
 * Gives the entry that a model picks from doubtful hits. False, with nothing said, if it picks none. The model may be
 * wrong, so the reply names the question that it answers and keeps the other choices on offer.
 */
export function* answerWithChosenEntry(
  { reply, voice, understanding }: Turn,
  question: string,
  { hits, choices }: { hits: KnowledgeHit[]; choices: Choice[] },
  give: (hit: KnowledgeHit) => void,
): Deciding<boolean> {
  const candidates = candidatesAmong(hits);
  if (candidates.length === 0) return false;
  const chunkId =
    understanding.by === 'model' ? understanding.chosenEntry : yield* need('chooseEntry', question, candidates);
  const hit = candidates.find((candidate) => candidate.chunkId === chunkId);
  const chosen = choices.find(({ commands: [ask] }) => ask?.type === 'ask' && ask.chunkId === chunkId);
  if (!hit || !chosen) return false;

  reply.say(voice.say('model.chosen', { title: chosen.label }));
  give(hit);
  const others = choices.filter((choice) => choice !== chosen);
  const listed = others.map(({ label }, at) => `${at + 1}. ${label}`).join('\n');
  if (others.length > 0) reply.say(voice.say('model.other_choices', { choices: listed }));
  // "OK" accepts the answer. It does not ask for the one other choice.
  reply.offer({ choices: others, onYes: [{ type: 'smalltalk', kind: 'acknowledge', text: '' }] });
  return true;
}
