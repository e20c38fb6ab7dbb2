import type { Ask } from '../dialogue/commands.js';
import { type Deciding, need } from '../dialogue/needs.js';
import type { Choice } from '../dialogue/state.js';
import type { Turn } from '../dialogue/turn.js';
import { policyTypeOf } from '../knowledge/import/chunks.js';
import { CONFIDENCE, type KnowledgeHit } from '../knowledge/search-result.js';
import { shortenAnswer } from '../knowledge/shorten.js';
import type { Source } from '../threads/content.js';
import { answerWithChosenEntry } from './model/chosen-answer.js';

/** Beside a likely hit, an entry need only be possible. A chunk scores that much for one word in passing. */
const WORTH_OFFERING = { faq: 0.1, document: CONFIDENCE.suggest };
const MORE_LIKELY_THAN_NOT = 0.5;

/** Answers, offers "did you mean", or misses. */
export function* answerFromKnowledge(turn: Turn, ask: Ask): Deciding {
  const picked = ask.chunkId && (yield* need('pickKnowledge', ask.chunkId, ask.text));
  if (picked) return give(turn, picked, ask.text);

  const { decision, hits } = yield* need('searchKnowledge', ask.text);
  const [best] = hits;
  if (!best || decision === 'none') return admitGap(turn);
  if (decision === 'answer' && best.kind === 'faq') return give(turn, best, ask.text);

  const likely = hits.filter(({ score }) => score >= CONFIDENCE.suggest);
  if (likely.some(({ kind }) => kind === 'document')) {
    const written = yield* need('writeAnswer', ask.text, likely.slice(0, turn.settings.retrieval.passages));
    if (written.status === 'written') {
      turn.reply.say(written.text);
      return turn.reply.cite(...written.sources);
    }
    if (written.status === 'unavailable') turn.reply.degraded = true;
    // A weak model often finds nothing in a passage that plainly answers, so a confident hit is still quoted.
    if (decision === 'answer') return give(turn, best, ask.text);
    if (written.status === 'rejected') {
      const quotable = likely.find(({ quote, score }) => quote && score >= MORE_LIKELY_THAN_NOT);
      if (quotable) return give(turn, quotable, ask.text);
      if (!likely.some(({ kind }) => kind === 'faq')) return turn.reply.handOff('guard');
    }
    if (written.status === 'not_covered') return admitGap(turn);
  }
  yield* offerChoices(turn, ask, hits);
}

/** Gives the shop's own answer if an FAQ entry matches with confidence. Otherwise says nothing and returns false. */
export function* answerFromFaq(turn: Turn, text: string, atLeast = 0): Deciding<boolean> {
  const { decision, hits } = yield* need('searchKnowledge', text);
  if (decision !== 'answer' || hits[0]?.kind !== 'faq' || hits[0].score < atLeast) return false;
  give(turn, hits[0], text);
  return true;
}

/** The shop's written policy on a matter, to cite beside a verdict that code reached. */
export function* findPolicy(query: string): Deciding<Source | undefined> {
  const { hits } = yield* need('searchKnowledge', query);
  const type = policyTypeOf(query);
  const onTopic = hits.filter(({ title, policy = policyTypeOf(title) }) => type !== undefined && policy === type);
  // No citation is better than an entry that only shares a word with the matter.
  const hit =
    onTopic.find(({ kind }) => kind === 'document') ?? hits.find(({ score }) => score >= MORE_LIKELY_THAN_NOT);
  return hit && sourceOf(hit);
}

function sourceOf({ title, source, chunkId }: KnowledgeHit): Source {
  return { title, source, chunk_id: chunkId };
}

function give({ reply, voice }: Turn, hit: KnowledgeHit, question: string): void {
  const { title, text, quote } = hit;
  if (quote) reply.say(voice.say('knowledge.quote', { title, quote: voice.brief ? quote.brief : quote.full }));
  else reply.say(voice.brief ? shortenAnswer(text, question) : text);
  reply.cite(sourceOf(hit));
}

function admitGap({ reply, voice }: Turn): void {
  reply.miss(voice.say('knowledge.not_covered'));
  reply.offer({ onYes: [{ type: 'handoff', reason: 'requested' }] }, [voice.say('knowledge.ask_person')]);
}

function* offerChoices(turn: Turn, ask: Ask, hits: KnowledgeHit[]): Deciding {
  const { reply, voice, settings } = turn;
  const choices: Choice[] = [];
  for (const { kind, title, about = [], chunkId, score } of hits) {
    const label = about.length > 0 ? voice.say('knowledge.choice_detail', { title, detail: voice.list(about) }) : title;
    const isNew = !choices.some((choice) => choice.label === label);
    if (score >= WORTH_OFFERING[kind] && isNew && choices.length < settings.retrieval.choices) {
      choices.push({ label, commands: [{ type: 'ask', topic: 'knowledge', text: ask.text, chunkId }] });
    }
  }
  if (yield* answerWithChosenEntry(turn, ask.text, { hits, choices }, (hit) => give(turn, hit, ask.text))) return;
  const listed = choices.map(({ label }, at) => `${at + 1}. ${label}`).join('\n');
  const onYes = choices.length === 1 ? choices[0]?.commands : undefined;
  reply.ask(voice.say('knowledge.did_you_mean', { choices: listed }), { choices, onYes });
}
