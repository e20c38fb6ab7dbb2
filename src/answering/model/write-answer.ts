import type { ModelAnswer } from '../../dialogue/ports/model.js';
import type { KnowledgeHit } from '../../knowledge/search-result.js';
import { asData, askForShortReply, instructionsFor, plainPrompt } from '../../models/chat/prompt.js';
import { Draft } from '../../models/guard/draft.js';
import { FactGuard } from '../../models/guard/guard.js';
import { CUES } from '../../models/guard/vocabulary.js';
import { maskContacts } from '../../text/contacts.js';
import { normalize } from '../../text/normalize.js';
import { conclude, fromHits, showExhibit } from './evidence.js';
import type { ModelTurn } from './model-turn.js';

const MOST_TOKENS = 300;

/** The prompt holds the question and the passages, and nothing else of the customer, so answers can be shared. */
export async function writeAnswer(
  turn: ModelTurn,
  question: string,
  hits: KnowledgeHit[],
  knowledgeVersion: string,
): Promise<ModelAnswer> {
  const { models, trace, language, voice } = turn;
  const evidence = fromHits(hits);
  if (evidence.length === 0) return { status: 'not_covered' };

  const passages = evidence.map(showExhibit);
  const wording = normalize(question).replace(/[\s?!.。~]+$/, '');
  const key = isGeneral(question) && [knowledgeVersion, language, voice.brief, wording, passages];
  const cached = key && models.answers.get(key);
  if (cached) {
    trace.record('model', 'answer', { cached: true });
    return conclude({ status: 'written', ...cached }, evidence, trace);
  }

  const draft = new Draft(new FactGuard(evidence, question), turn.stream);
  const prompt = plainPrompt(
    instructionsFor('answer', language, models.settings),
    ...passages,
    asData('question', maskContacts(question)),
    voice.brief && askForShortReply(language),
  );
  const completion = await models.complete('answer', { prompt, maxTokens: MOST_TOKENS, onText: draft.follow }, turn);
  if (!completion) return { status: 'unavailable' };
  const review = draft.finish(completion);
  if (key && review.status === 'written') models.answers.set(key, review);
  return conclude(review, evidence, trace);
}

/** A question with a long number, a contact or a word about oneself is one customer's. */
function isGeneral(question: string): boolean {
  const normalized = normalize(question);
  return !/\d{4}|\*{3}/.test(normalized) && maskContacts(question) === question && !CUES.personal.test(normalized);
}
