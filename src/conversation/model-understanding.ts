import { candidatesAmong, showCandidate } from '../answering/model/choose-entry.js';
import { sharedKey } from '../answering/model/general-question.js';
import { showHistory } from '../answering/model/history.js';
import type { Command, Understanding } from '../dialogue/commands.js';
import { readContext } from '../memory/context.js';
import { asData, closingFor, instructionsFor, plainPrompt } from '../models/chat/prompt.js';
import { maskContacts } from '../text/contacts.js';
import { FLOW_INTENTS } from '../understanding/labels.js';
import { intentOf, readModelCommands } from '../understanding/model-commands.js';
import type { TurnScope } from './scope.js';

const MOST_TOKENS = 120;
/** A model gives no confidence. This is enough that a question in reply does not count as a guess. */
const MODEL_CONFIDENCE = 0.7;

/** One short call. If it fails in any way, `local` stands. */
export async function askModelForCommands(scope: TurnScope, local: Understanding): Promise<Understanding> {
  const { release, message, state, trace } = scope;
  const { models, settings, library } = release;
  if (!models || !message.text) return local;
  const [only, ...others] = local.commands;
  if (only?.type === 'ask' && ['knowledge', 'product'].includes(only.topic) && others.length === 0) {
    // A confident passage bears the guess out, and its answer then starts a whole call sooner.
    if ((await scope.lookUp('searchKnowledge', only.text)).decision === 'answer') return local;
  }

  const history = showHistory(await readContext(scope));
  // The built-in flows' names explain themselves.
  const flows = library.summaries.map(({ name, description }) =>
    Object.hasOwn(FLOW_INTENTS, name) ? name : `${name} ${description}`,
  );
  const lookUps = [...scope.shop.tools.values()].map(({ description }) => `\nopen also: ${description}`);
  const { decision, hits } = await scope.lookUp('searchKnowledge', message.text);
  const candidates = decision === 'suggest' ? candidatesAmong(hits) : [];
  const shown = candidates.map(showCandidate);
  const slot = state.awaiting?.slot;
  const prompt = plainPrompt(
    `${instructionsFor('understand', settings.language, settings)}\nflow: ${flows.join('|')}${lookUps.join('')}`,
    history,
    slot && asData('asked', slot.name),
    ...shown,
    asData('message', maskContacts(message.text)),
    closingFor('understand', settings.language),
  );
  const byModel = (commands: Command[], faq: number): Understanding => ({
    ...local,
    commands,
    intent: intentOf(commands, local),
    confidence: Math.max(local.confidence, MODEL_CONFIDENCE),
    by: 'model',
    chosenEntry: candidates[faq - 1]?.chunkId,
  });
  // With no conversation behind it, a general question means the same from anyone.
  const key = !history && !slot && sharedKey(message.text, scope.shop.knowledge.version, prompt[0], shown);
  const cached = key && models.answers.get(key);
  if (cached) {
    trace.record('model', 'understand', { cached: true });
    return byModel([{ type: 'ask', topic: 'knowledge', text: message.text }], cached.used[0] ?? 0);
  }

  const caller = { trace, conversationId: state.conversationId };
  const completion = await models.complete('understand', { prompt, maxTokens: MOST_TOKENS, json: true }, caller);
  if (!completion) return { ...local, degraded: true };

  const { commands, refused, faq } = readModelCommands(completion.text, {
    text: message.text,
    local,
    state,
    flows: library.summaries.map(({ name }) => name),
    history,
  });
  trace.record('guard', 'commands', { commands, refused });
  if (commands.length === 0) return local;
  const [first] = commands;
  if (key && commands.length === 1 && first?.type === 'ask' && first.topic === 'knowledge')
    models.answers.set(key, { text: '', used: [faq] });
  return byModel(commands, faq);
}
