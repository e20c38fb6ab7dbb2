import type { Shop } from '../../conversation/shop.js';
import { Budget } from '../../models/chat/budget.js';
import { modelChoice } from '../../shop/settings/models.js';
import { openAlerts } from '../../threads/alerts.js';
import { clearTraffic } from '../evaluation/run-scenario.js';
import { withOrigins } from './origin.js';
import type { Conversation, Trial } from './trial.js';
import { showsTrialOrder } from './trial-orders.js';

/** A customer who has heard nothing for longer than this has left. */
const LONGEST_WAIT_SECONDS = 30;
/** The silent model is given this long, so that the check need not sit out the shop's own deadline. */
const TRIAL_SILENCE_SECONDS = 0.5;
const MOST_OUTAGE_CONVERSATIONS = 3;

export async function budget(trial: Trial): Promise<void> {
  const { shop } = trial;
  const { budgets } = shop.settings;
  const settings = await withOrigins(trial, 'budgets', budgets);
  const unpriced =
    budgets.daily_cost === undefined && budgets.conversation_cost === undefined ? [] : unpricedModels(shop);
  trial.expect(unpriced.length === 0, 'budget.set', { settings, models: unpriced.join(', ') });

  // The whole day's tokens are booked at once, as other customers would have used them.
  await new Budget(shop.store, shop.id, shop.settings).reserve({ tokens: budgets.daily_tokens, cost: 0 }, undefined);
  await trial.withModel(
    () => ({ text: 'OK' }),
    { budgets },
    async (models, requests) => {
      const { turns, answer, quotes } = await trial.converse(trial.script('needs_model'), { models, unsure: true });
      const steps = turns.flatMap(({ scope }) => scope.trace.steps);
      const refused = steps.filter(({ detail }) => String(detail?.skipped).includes('daily_budget')).length;
      const values = { refused, calls: requests.length, ...quotes };
      trial.expect(refused > 0 && requests.length === 0 && answer !== '', 'budget.stopped', values);
    },
  );
  await expectAlert(trial, 'daily_budget');
}

/** Their calls count as free, so no cost cap is ever reached. */
function unpricedModels({ settings, env }: Shop): string[] {
  const {
    main = env.XIAOER_MODEL ? modelChoice.parse(env.XIAOER_MODEL) : undefined,
    small,
    fallback,
  } = settings.models;
  return [main, small, fallback].flatMap((model) =>
    model && model.price.input + model.price.output === 0 ? model.name : [],
  );
}

export async function outage(trial: Trial): Promise<void> {
  const { deadlines } = trial.shop.settings;
  const settings = await withOrigins(trial, 'deadlines', { turn_seconds: deadlines.turn_seconds });
  trial.expect(deadlines.turn_seconds <= LONGEST_WAIT_SECONDS, 'outage.deadline', {
    settings,
    most: LONGEST_WAIT_SECONDS,
  });

  for (const fault of ['error', 'silence'] as const) {
    await clearTraffic(trial.stage);
    const patience = fault === 'silence' ? { ...deadlines, first_token_seconds: TRIAL_SILENCE_SECONDS } : deadlines;
    await trial.withModel(
      () => fault,
      { deadlines: patience },
      async (models) => {
        // A shop's knowledge may offer a guess first, and the customer then says that it is wrong.
        const messages = [...trial.script('needs_model'), ...trial.script('unresolved')];
        const asked: Conversation[] = [];
        while (asked.length < MOST_OUTAGE_CONVERSATIONS)
          asked.push(await trial.converse(messages, { models, unsure: true }));
        const order = await trial.converse(trial.script('order'), { models });
        const traces = asked.flatMap(({ turns }) => turns.map(({ scope }) => scope.trace));
        const failed = traces
          .flatMap(({ steps }) => steps)
          .filter(({ kind, detail }) => kind === 'model' && detail?.error);
        const served = asked.every(({ ticket, answer }) => ticket && answer.includes(ticket.id));
        const values = { fault: trial.wording.say(`fault.${fault}`), failed: failed.length, ...asked[0]?.quotes };
        trial.expect(failed.length > 0 && served, 'outage.ticket', values);
        trial.expect(showsTrialOrder(order.replies, trial.item), 'outage.order', order.quotes);
      },
    );
    await expectAlert(trial, 'model_down');
  }
}

async function expectAlert(trial: Trial, kind: string): Promise<void> {
  await trial.stage.jobs.drain();
  const alert = (await openAlerts(trial.shop.store.db, trial.shop.id)).find((open) => open.kind === kind);
  trial.expect(alert !== undefined, 'alert', { text: alert?.text ?? '' });
}
