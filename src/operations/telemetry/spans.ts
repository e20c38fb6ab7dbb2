import { type Attributes, SpanKind } from '@opentelemetry/api';
import type { FinishedTurn } from '../../conversation/commit.js';
import type { TraceStep } from '../../core/trace.js';

export interface SpanPlan {
  name: string;
  kind: SpanKind;
  /** Milliseconds since the turn began. */
  at: number;
  ms: number;
  attributes: Attributes;
}

/** Turns what people wrote into text that may leave the server. Undefined when no content is exported. */
export type Disclose = ((content: unknown) => string | undefined) | undefined;

const AGENT = 'xiaoer';
/** The only details that go without `content`: code chooses their values, and no customer does. */
const NEUTRAL_DETAILS = [
  'intent',
  'confidence',
  'settled',
  'by',
  'mood',
  'status',
  'decision',
  'cached',
  'first_token_ms',
];

/** The turn's own span, and one for each step of its trace. */
export function planSpans(turn: FinishedTurn, ms: number, disclose: Disclose): { root: SpanPlan; steps: SpanPlan[] } {
  const { shop, state, release, trace, message, customer } = turn.scope;
  const { intent, outcome, answer } = turn.reply;
  // Langfuse filters by span, so each one repeats these.
  const shared: Attributes = {
    'gen_ai.conversation.id': state.conversationId,
    'session.id': state.conversationId,
    'langsmith.metadata.session_id': state.conversationId,
    'user.id': disclose?.(customer.id),
  };
  const steps = trace.steps.map((step): SpanPlan => {
    const { name, kind, attributes } = describeStep(step, disclose);
    const { detail = {} } = step;
    const neutral = Object.fromEntries(NEUTRAL_DETAILS.map((key) => [`xiaoer.${key}`, detail[key]]));
    // An error's text can quote a request.
    const failure = detail.error
      ? { 'error.type': `${step.kind}_failed`, 'error.message': disclose?.(detail.error) }
      : {};
    return { name, kind, at: step.at, ms: step.ms, attributes: { ...shared, ...neutral, ...attributes, ...failure } };
  });

  const facts = { shop: shop.id, trace_id: trace.id, release: release.number, intent, outcome };
  const metadata = ['xiaoer', 'langsmith.metadata', 'langfuse.trace.metadata'].flatMap((prefix) =>
    Object.entries(facts).map(([key, value]) => [`${prefix}.${key}`, value]),
  );
  const attributes: Attributes = {
    ...shared,
    ...Object.fromEntries(metadata),
    'gen_ai.operation.name': 'invoke_agent',
    'gen_ai.agent.name': AGENT,
    'gen_ai.provider.name': AGENT,
    'langsmith.span.kind': 'chain',
    'input.value': disclose?.(message.text),
    'output.value': disclose?.(answer),
  };
  return { root: { name: `invoke_agent ${AGENT}`, kind: SpanKind.INTERNAL, at: 0, ms, attributes }, steps };
}

/** Names and attributes follow OpenTelemetry's GenAI conventions where they have one for the step. */
function describeStep({ kind, name, detail = {} }: TraceStep, disclose: Disclose): Omit<SpanPlan, 'at' | 'ms'> {
  if (kind === 'model' && detail.input_tokens !== undefined) {
    const attributes = {
      'gen_ai.operation.name': 'chat',
      // The conventions name a provider by its API, and every provider is reached through OpenAI's.
      'gen_ai.provider.name': 'openai',
      'gen_ai.system': 'openai',
      'gen_ai.request.model': String(detail.model),
      'gen_ai.usage.input_tokens': Number(detail.input_tokens),
      'gen_ai.usage.output_tokens': Number(detail.output_tokens),
      'langsmith.span.kind': 'llm',
      'langfuse.observation.type': 'generation',
      'xiaoer.job': name,
      'input.value': disclose?.(detail.prompt),
      'output.value': disclose?.(detail.output || detail.tool_calls),
    };
    return { name: `chat ${detail.model}`, kind: SpanKind.CLIENT, attributes };
  }
  const { query, ...result } = detail;
  const content = { 'input.value': disclose?.(query), 'output.value': disclose?.(result) };
  const span = (title: string, attributes: Attributes): Omit<SpanPlan, 'at' | 'ms'> => ({
    name: `${title} ${name}`,
    kind: SpanKind.INTERNAL,
    attributes: { ...content, ...attributes },
  });
  if (kind === 'retrieval')
    return span('retrieval', {
      'gen_ai.operation.name': 'retrieval',
      'gen_ai.data_source.id': name,
      'langsmith.span.kind': 'retriever',
    });
  if (kind === 'tool' || kind === 'effect')
    return span('execute_tool', {
      'gen_ai.operation.name': 'execute_tool',
      'gen_ai.tool.name': name,
      'langsmith.span.kind': 'tool',
    });
  return span(kind, { 'langsmith.span.kind': 'chain' });
}
