import type { ModelAnswer } from '../../dialogue/ports/model.js';
import type { KnowledgeHit } from '../../knowledge/search-result.js';
import { asData, askForShortReply, closingFor, instructionsFor, plainPrompt } from '../../models/chat/prompt.js';
import { Draft } from '../../models/guard/draft.js';
import { FactGuard } from '../../models/guard/guard.js';
import { maskContacts } from '../../text/contacts.js';
import { conclude, fromHits, showExhibit } from './evidence.js';
import { sharedKey } from './general-question.js';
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
  const key = sharedKey(question, knowledgeVersion, language, voice.brief, passages);
  const cached = key && models.answers.get(key);
  if (cached) {
    trace.record('model', 'answer', { cached: true });
    return conclude({ status: 'written', ...cached }, evidence, trace);
  }

  const draft = new Draft(new FactGuard(evidence, question, models.evidence.read), turn.stream);
  const prompt = plainPrompt(
    instructionsFor('answer', language, models.settings),
    ...passages,
    asData('question', maskContacts(question)),
    closingFor('answer', language),
    voice.brief && askForShortReply(language),
  );
  const completion = await models.complete('answer', { prompt, maxTokens: MOST_TOKENS, onText: draft.follow }, turn);
  if (!completion) return { status: 'unavailable' };
  const review = draft.finish(completion);
  if (key && review.status === 'written') models.answers.set(key, review);
  return conclude(review, evidence, trace);
}
