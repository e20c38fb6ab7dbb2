import type { Language } from '../core/language.js';
import { sentencesOf } from '../text/sentences.js';
import { asData, closingFor, instructionsFor, plainPrompt } from './chat/prompt.js';
import type { ChatModels } from './chat.js';
import type { Passage } from './guard/evidence.js';
import { FactGuard } from './guard/guard.js';

export interface NoteRequest {
  job: 'summary' | 'brief';
  language: Language;
  lines: { role: 'customer' | 'bot' | 'staff'; text: string }[];
  /** The summary of what came before `lines`. */
  earlier?: string;
  /** In characters. Sentences that do not fit are left out. */
  maxLength: number;
  conversationId?: string;
}

/** A guarded account of a conversation, for a background job. Undefined if the model or the guard fails. */
export async function writeNote(models: ChatModels, request: NoteRequest): Promise<string | undefined> {
  const { job, language, lines, earlier, maxLength, conversationId } = request;
  const prompt = plainPrompt(
    instructionsFor(job, language, models.settings),
    earlier && asData('earlier', earlier),
    ...lines.map(({ role, text }) => asData(role, text)),
    closingFor(job, language),
  );
  const completion = await models.complete(job, { prompt, maxTokens: 200 }, { conversationId });
  if (!completion || completion.truncated) return undefined;

  // An earlier summary may quote the customer, so it is no record.
  const passages = [...lines, { role: 'customer', text: earlier ?? '' }].map(
    ({ role, text }): Passage => ({ kind: role === 'customer' ? 'hearsay' : 'record', text }),
  );
  const guard = new FactGuard(passages);
  let note = '';
  let asserts = false;
  for (const sentence of sentencesOf(completion.text)) {
    if (note.length + sentence.length > maxLength) break;
    const verdict = guard.check(sentence);
    if (!verdict.passed) return undefined;
    asserts ||= verdict.used.length > 0;
    note += verdict.text;
  }
  return asserts ? note.trim() : undefined;
}
