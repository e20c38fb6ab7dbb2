import type { KnowledgeHit } from '../../knowledge/search-result.js';
import { asData, closingFor, instructionsFor, plainPrompt } from '../../models/chat/prompt.js';
import { maskContacts } from '../../text/contacts.js';
import { clip } from '../../text/normalize.js';
import { withoutPlantedInstructions } from '../../text/planted.js';
import { sharedKey } from './general-question.js';
import type { ModelTurn } from './model-turn.js';

const MOST_CANDIDATES = 3;
const LEAST_SCORE = 0.1;
/** The start of an answer tells what its entry is about. */
const LONGEST_ANSWER = 60;
const MOST_TOKENS = 8;
const LEADING_NUMBER = /^[^\p{L}\d]*(\d+)(?:[^\p{L}\d]*$|[.)\]] )/u;

/** The FAQ entries among doubtful hits that a model may choose from. */
export function candidatesAmong(hits: KnowledgeHit[]): KnowledgeHit[] {
  return hits.filter(({ kind, score }) => kind === 'faq' && score >= LEAST_SCORE).slice(0, MOST_CANDIDATES);
}

export function showCandidate({ title, about = [], text }: KnowledgeHit, position: number): string {
  const heading = withoutPlantedInstructions(about.length > 0 ? `${title} (${about.join(', ')})` : title);
  return asData('faq', `${position + 1}. ${heading}\n${clip(withoutPlantedInstructions(text), LONGEST_ANSWER)}`);
}

/** The id of the entry that the model finds to answer the question. Undefined for none, nonsense or an outage. */
export async function chooseEntry(
  turn: ModelTurn,
  question: string,
  candidates: KnowledgeHit[],
  knowledgeVersion: string,
): Promise<string | undefined> {
  const { models, trace, language } = turn;
  const shown = candidates.map(showCandidate);
  const key = sharedKey(question, knowledgeVersion, language, shown);
  let choice = key && models.answers.get(key);
  if (choice) {
    trace.record('model', 'choose', { cached: true });
  } else {
    const prompt = plainPrompt(
      instructionsFor('choose', language, models.settings),
      ...shown,
      asData('question', maskContacts(question)),
      closingFor('choose', language),
    );
    const completion = await models.complete('choose', { prompt, maxTokens: MOST_TOKENS }, turn);
    const number = Number(LEADING_NUMBER.exec(completion?.text ?? '')?.[1]);
    if (!(number <= candidates.length)) return undefined;
    choice = { text: '', used: number > 0 ? [number - 1] : [] };
    if (key) models.answers.set(key, choice);
  }
  return candidates[choice.used[0] ?? -1]?.chunkId;
}
