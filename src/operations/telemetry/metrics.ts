import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { FinishedTurn } from '../../conversation/commit.js';
import type { Services } from '../../conversation/services.js';
import { SECOND } from '../../core/clock.js';
import { countInbox, countOf, type InboxCounts } from '../desk/counts.js';

export interface Metrics {
  contentType: string;
  scrape(): Promise<string>;
}

/** API callers name their own channels, and each name would be a new series for good. */
const CHANNELS = ['web', 'api', 'wechat', 'feishu'];
const SECONDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 20];

const BACKLOG: [keyof InboxCounts, name: string, help: string][] = [
  ['tickets', 'tickets_open', 'Open tickets.'],
  ['tickets_waiting', 'tickets_waiting', 'Open tickets that nobody has picked up.'],
  ['tickets_overdue', 'tickets_overdue', 'Waiting tickets past their due time.'],
  ['approvals', 'approvals_pending', 'Requests that wait for a reviewer.'],
  ['approvals_overdue', 'approvals_overdue', 'Requests that have waited too long.'],
  ['todos', 'todos', 'Approved actions that staff must carry out.'],
  ['failures', 'jobs_dead', 'Jobs that have used up their attempts.'],
  ['alerts', 'alerts_open', 'Incidents that have not ended.'],
];

/** Counters are this process's own and cost a turn no query. Gauges are read from the database at each scrape. */
export function createMetrics({ shops, store, clock, observe }: Services): Metrics {
  const registry = new Registry();
  const metric = (name: string, help: string, ...labels: string[]) => ({
    name: `xiaoer_${name}`,
    help,
    labelNames: ['shop', ...labels],
    registers: [registry],
  });
  const turns = new Counter(metric('turns_total', 'Messages answered.', 'channel', 'outcome'));
  const latency = new Histogram({ ...metric('turn_duration_seconds', 'Time to a stored reply.'), buckets: SECONDS });
  const handoffs = new Counter(metric('handoffs_total', 'Tickets that the bot opened.', 'reason'));
  const failures = new Counter(metric('step_failures_total', 'Steps of a turn that failed.', 'kind'));
  const calls = new Counter(metric('model_calls_total', 'Model requests made within turns.'));
  const tokens = new Counter(metric('model_tokens_total', 'Tokens used within turns.', 'direction'));
  const cost = new Counter(metric('model_cost_total', "Cost within turns, in the currency of the models' prices."));
  const backlog = BACKLOG.map(([count, name, help]) => ({ count, gauge: new Gauge(metric(name, help)) }));
  const threadsWaiting = new Gauge(metric('threads_waiting', 'Threads with a message that has no reply yet.'));
  const jobsDue = new Gauge(metric('jobs_due', 'Jobs that are running or ready to.'));

  for (const { id: shop } of shops) {
    // A series that is born at its first event hides that event from rate().
    latency.zero({ shop });
    for (const counter of [calls, cost]) counter.inc({ shop }, 0);
    for (const direction of ['input', 'output']) tokens.inc({ shop, direction }, 0);
  }

  function count({ scope: { trace }, thread: { shop, channel }, reply: { outcome }, decided }: FinishedTurn): void {
    turns.inc({ shop, channel: CHANNELS.includes(channel) ? channel : 'other', outcome });
    latency.observe({ shop }, trace.elapsed() / SECOND);
    if (outcome === 'handed_off') handoffs.inc({ shop, reason: decided.handoff?.reason ?? 'needs_staff' });
    for (const { kind, detail } of trace.steps) if (detail?.error) failures.inc({ shop, kind });
    const { usage } = trace;
    if (usage.calls === 0) return;
    calls.inc({ shop }, usage.calls);
    tokens.inc({ shop, direction: 'input' }, usage.inputTokens);
    tokens.inc({ shop, direction: 'output' }, usage.outputTokens);
    cost.inc({ shop }, usage.cost / 1e6);
  }
  observe({ afterCommit: count });

  let watchingProcess = false;
  return {
    contentType: registry.contentType,
    async scrape() {
      // Its samplers cannot be stopped, so a server that nobody scrapes never starts them.
      if (!watchingProcess) collectDefaultMetrics({ register: registry });
      watchingProcess = true;
      for (const context of shops) {
        const shop = context.id;
        const counts = await countInbox(context);
        for (const { count, gauge } of backlog) gauge.set({ shop }, counts[count]);
        const jobs = store.db.selectFrom('jobs').where('shop', '=', shop).where('status', '!=', 'dead');
        jobsDue.set({ shop }, await countOf(jobs.where('run_at', '<=', clock.now())));
        const threads = store.db.selectFrom('threads').where('shop', '=', shop);
        threadsWaiting.set({ shop }, await countOf(threads.where('waiting', '>', 0)));
      }
      return registry.metrics();
    },
  };
}
