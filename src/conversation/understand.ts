import type { Understanding } from '../dialogue/commands.js';
import { CONFIDENCE } from '../knowledge/search-result.js';
import { calledForStaff } from './handoff-rules.js';
import { askModelForCommands } from './model-understanding.js';
import type { TurnScope } from './scope.js';

/** Cheapest first: signals and the classifier, then the shop's FAQ, and only then a model. */
export async function understand(scope: TurnScope): Promise<Understanding> {
  const { shop, release, thread, message, state, trace } = scope;
  const local = await trace.span(
    'understand',
    'local',
    () =>
      release.understander.understand({
        text: message.text,
        state,
        context: message.extras.context ?? {},
        language: scope.language,
        skusIn: (text) => shop.catalogue.mentionedIn(text).map(({ sku }) => sku),
        isCovered: async () =>
          ((await scope.lookUp('searchKnowledge', message.text)).hits[0]?.score ?? 0) >= CONFIDENCE.sure,
        async ownOrderIds() {
          const own = await scope.lookUp('ownOrders');
          return own.status === 'found' ? own.orders.map(({ id }) => id) : [];
        },
      }),
    ({ commands, intent, confidence, settled, by, mood }) => ({ commands, intent, confidence, settled, by, mood }),
  );
  scope.language = scope.profile.language ?? local.language;

  const botIsQuiet = thread.ticket_id !== null || shop.modeOf(thread.channel) === 'staff';
  if (local.settled || !release.models || botIsQuiet || calledForStaff(local, state, release.settings)) return local;
  const { decision, hits } = await scope.lookUp('searchKnowledge', message.text);
  if (decision === 'answer' && hits[0]?.kind === 'faq') return local;
  return askModelForCommands(scope, local);
}
