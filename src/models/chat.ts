import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../core/clock.js';
import { messageOf, XiaoerError } from '../core/errors.js';
import type { Trace } from '../core/trace.js';
import type { ShopContext } from '../shop/context.js';
import type { Release } from '../shop/releases.js';
import { type ModelChoice, type ModelJob, modelChoice } from '../shop/settings/models.js';
import type { Behaviour } from '../shop/settings/schema.js';
import { AnswerCache } from './chat/answer-cache.js';
import { Breaker } from './chat/breaker.js';
import { Budget, type Spend } from './chat/budget.js';
import { reportIncident } from './chat/incidents.js';
import { describePrompt, plainPrompt } from './chat/prompt.js';
import { endpointFor } from './chat/providers.js';
import { thinksByName } from './chat/reasoning.js';
import { type ChatRequest, type Completion, type Exchange, estimateTokens, exchange } from './chat/request.js';
import { EvidenceReader } from './guard/evidence.js';

/** On whose behalf a model is called. */
export interface Caller {
  /** Counts towards this conversation's cap as well as the day's. */
  conversationId?: string;
  /** A turn's trace. It records the call, and its start is the start of the turn's deadline. */
  trace?: Trace;
}

type Role = 'main' | 'small' | 'fallback';

interface Route {
  role: Role;
  choice: ModelChoice;
  breaker: Breaker;
  /** What staff were last told; undefined at start, when an alert from before a restart may still be open. */
  reportedDown?: boolean;
  /** Its name, or a past reply, says that its text may begin as reasoning with no opening tag. */
  thinksFirst: boolean;
}

const LONGEST_RETRY_WAIT = SECOND;
const PROBE: ChatRequest = { prompt: plainPrompt('Reply with OK.', 'ping'), maxTokens: 16 };

/** The chat models that one release names, behind its caps, deadlines and breakers. */
export class ChatModels {
  readonly settings: Behaviour;
  readonly answers: AnswerCache;
  readonly evidence = new EvidenceReader();
  readonly #shop: ShopContext;
  readonly #budget: Budget;
  readonly #routes: Record<Role, Route | undefined>;

  constructor(shop: ShopContext, settings: Behaviour, main: ModelChoice) {
    const route = (role: Role, choice = settings.models[role]): Route | undefined =>
      choice && { role, choice, breaker: new Breaker(shop.clock), thinksFirst: thinksByName(choice.name) };
    this.settings = settings;
    this.answers = new AnswerCache(shop.clock);
    this.#shop = shop;
    this.#budget = new Budget(shop.store, shop.id, settings);
    this.#routes = { main: route('main', main), small: route('small'), fallback: route('fallback') };
  }

  /** Undefined past a cap or the deadline, or when every model fails; the trace says why. */
  async complete(job: ModelJob, request: ChatRequest, caller: Caller): Promise<Completion | undefined> {
    const { deadlines, models } = this.settings;
    const { trace } = caller;
    const allowed = trace ? deadlines.turn_seconds * SECOND - trace.elapsed() : deadlines.background_seconds * SECOND;
    const deadline = performance.now() + allowed;
    const { main, small, fallback } = this.#routes;
    const first = ((models.small_jobs.includes(job) && small) || main) as Route;
    const skip = (route: Route, why: string): undefined =>
      void trace?.record('model', job, { model: route.choice.name, skipped: why });

    // With no fallback, the second try goes to the same model.
    for (const [attempt, route] of [first, fallback ?? first].entries()) {
      if (route.breaker.cause) {
        skip(route, `the breaker is open: ${route.breaker.cause}`);
        void this.#probe(route);
        if (fallback) continue;
        return undefined;
      }
      if (deadline <= performance.now()) return skip(route, 'the deadline has passed');
      const most = spendOf(route.choice, estimateTokens([request.prompt, request.tools]), request.maxTokens);
      const reservation = await this.#budget.reserve(most, caller.conversationId);
      if ('refused' in reservation) return skip(route, reservation.refused);

      const since = trace?.elapsed();
      const result = await this.#send(route, request, deadline - performance.now());
      const spend = spendOf(route.choice, result.inputTokens, result.outputTokens);
      if (trace) recordCall(trace, job, route.choice.name, request, result, spend, since);
      await reservation.settle(spend);
      if (!result.failure) return result;
      if (fallback || attempt > 0) continue;

      const { kind, retryAfter = 100 + Math.random() * 200 } = result.failure;
      if (kind !== 'passing' || retryAfter > LONGEST_RETRY_WAIT) return undefined;
      await sleep(Math.min(retryAfter, Math.max(0, deadline - performance.now())));
    }
    return undefined;
  }

  /** Tries each model that is down, if its pause is over. */
  async probe(): Promise<void> {
    await Promise.all(Object.values(this.#routes).map((route) => route && this.#probe(route)));
  }

  async #probe(route: Route): Promise<void> {
    if (route.breaker.claimProbe()) await this.#send(route, PROBE, this.settings.deadlines.turn_seconds * SECOND);
  }

  async #send(route: Route, request: ChatRequest, total: number): Promise<Exchange> {
    const { first_token_seconds, turn_seconds } = this.settings.deadlines;
    const ended = route.breaker.watch();
    const result = await exchange(
      () => endpointFor(route.choice, this.#shop),
      request,
      { total, firstToken: Math.min(first_token_seconds, turn_seconds) * SECOND },
      route.thinksFirst,
    );
    route.thinksFirst ||= result.reasonsUnmarked;
    // A model that thinks may spend the whole of a probe's limit on it, and is up all the same.
    const failure = request === PROBE && result.firstTokenMs !== undefined ? undefined : result.failure;
    ended(failure);
    if (!failure || route.breaker.cause) await this.#report(route);
    return result;
  }

  async #report(route: Route): Promise<void> {
    const { store, id: shop, log } = this.#shop;
    const { role: subject, choice, breaker } = route;
    if (route.reportedDown === Boolean(breaker.cause)) return;
    route.reportedDown = Boolean(breaker.cause);
    // The provider's message may quote the request, so staff get its status or first words only.
    const cause = breaker.cause && `${choice.name}: ${breaker.cause.match(/^\d{3}\b|^[\w .]*/)?.[0]}`;
    const incident = { kind: 'model_down', subject, cause } as const;
    if (cause) log.warn({ shop, cause }, 'the chat model is down');
    await store
      .write((tx) => reportIncident.enqueue(tx, shop, incident, { lane: `model:${subject}` }))
      .catch((error) => log.error({ shop, cause: messageOf(error) }, 'cannot report on the chat model'));
  }
}

/** Undefined when no model is named. */
export function createChatModels(shop: ShopContext, { settings }: Release): ChatModels | undefined {
  const { XIAOER_MODEL: named, OPENAI_BASE_URL: url } = shop.env;
  const { main = named ? modelChoice.parse(named) : (settings.models.small ?? settings.models.fallback) } =
    settings.models;
  if (!main) return undefined;
  if (url && !/^https?:$/.test(URL.parse(url)?.protocol ?? ''))
    throw new XiaoerError(
      'invalid',
      'OPENAI_BASE_URL must be an http or https address, such as http://localhost:11434/v1',
    );
  return new ChatModels(shop, settings, main);
}

function spendOf({ price }: ModelChoice, input: number, output: number): Spend {
  return { tokens: input + output, cost: Math.round(input * price.input + output * price.output) };
}

function recordCall(
  trace: Trace,
  job: ModelJob,
  model: string,
  request: ChatRequest,
  { text, toolCalls, inputTokens, outputTokens, firstTokenMs, failure }: Exchange,
  { cost }: Spend,
  since: number | undefined,
): void {
  trace.usage.calls++;
  trace.usage.inputTokens += inputTokens;
  trace.usage.outputTokens += outputTokens;
  trace.usage.cost += cost;
  const detail = {
    model,
    prompt: describePrompt(request.prompt),
    output: text,
    tool_calls: toolCalls.length > 0 ? toolCalls : undefined,
    input_tokens: inputTokens,
    output_tokens: outputTokens,
    first_token_ms: firstTokenMs,
    error: failure?.detail,
  };
  trace.record('model', job, detail, since);
}
