import { chooseEntry } from '../../answering/model/choose-entry.js';
import { showHistory, showProfile } from '../../answering/model/history.js';
import type { ModelTurn } from '../../answering/model/model-turn.js';
import { research } from '../../answering/model/research.js';
import { writeAnswer } from '../../answering/model/write-answer.js';
import type { ModelLookups } from '../../dialogue/ports/model.js';
import { readContext } from '../../memory/context.js';
import { Voice } from '../../shop/replies.js';
import type { LookupsFor, TurnScope } from '../scope.js';

export const modelLookups: LookupsFor<ModelLookups> = (scope) => ({
  async writeAnswer(question, hits) {
    const turn = modelTurn(scope);
    return turn ? writeAnswer(turn, question, hits, scope.shop.knowledge.version) : { status: 'no_model' };
  },
  async chooseEntry(question, candidates) {
    // A choice is not worth a second wait, and beside staff the bot says only what is sure.
    const turn = scope.trace.usage.calls === 0 && scope.thread.ticket_id === null ? modelTurn(scope) : undefined;
    return turn && chooseEntry(turn, question, candidates, scope.shop.knowledge.version);
  },
  hasOwnTools: async () => scope.shop.tools.size > 0,
  async research(question) {
    const turn = modelTurn(scope);
    if (!turn) return { status: 'no_model' };
    const context = await readContext(scope);
    const { customer, shop } = scope;
    const customerId = customer.trust === 'customer' ? customer.id : undefined;
    const withTools = { ...turn, profile: showProfile(context), customerId, ownTools: shop.tools };
    return research(withTools, question, showHistory(context));
  },
});

function modelTurn({
  release,
  trace,
  state,
  language,
  profile,
  now,
  stream,
  lookUp,
}: TurnScope): ModelTurn | undefined {
  const { models, settings } = release;
  if (!models) return undefined;
  const voice = new Voice(settings, language, profile.brief);
  return { models, trace, conversationId: state.conversationId, language, voice, now, stream, lookUp };
}
