import { post } from '../post.js';
import { type Failure, toFailure } from './failure.js';
import type { Endpoint } from './providers.js';
import { hasClosedReasoning, reasonsUnmarked, withoutReasoning } from './reasoning.js';
import { ReplyReader, type ToolCall } from './reply-reader.js';

/** Messages as they are sent. */
export type Prompt = {
  role: 'system' | 'user' | 'assistant' | 'tool';
  content: string;
  reasoning_content?: string;
  tool_calls?: { id: string; type: 'function'; function: { name: string; arguments: string } }[];
  tool_call_id?: string;
}[];

export interface ToolDefinition {
  type: 'function';
  function: { name: string; description: string; parameters: object };
}

export interface ChatRequest {
  prompt: Prompt;
  maxTokens: number;
  json?: boolean;
  tools?: ToolDefinition[];
  /** Receives all the text so far, without reasoning. After a retry or a late `</think>` it starts afresh. */
  onText?(text: string): void;
}

export interface Completion {
  text: string;
  toolCalls: ToolCall[];
  /** Some providers demand it back within a tool loop. It goes nowhere else. */
  reasoning: string;
  /** The token limit cut the text short. */
  truncated: boolean;
}

/** How one HTTP request went. What came before a failure is kept, since it is paid for. */
export interface Exchange extends Completion {
  failure?: Failure;
  firstTokenMs?: number;
  inputTokens: number;
  outputTokens: number;
  /** The model reasons in its content with no opening tag. */
  reasonsUnmarked: boolean;
}

export interface Patience {
  /** Milliseconds for the whole request, and for its first token. */
  total: number;
  firstToken: number;
}

/** Errs on the high side: a token for each wide character, and one for three others. */
export function estimateTokens(content: unknown): number {
  return Math.ceil(Buffer.byteLength(typeof content === 'string' ? content : JSON.stringify(content)) / 3);
}

/** One streamed request, which never throws. With `thinksFirst`, no text is passed on until the reasoning is over. */
export async function exchange(
  locate: () => Endpoint,
  request: ChatRequest,
  patience: Patience,
  thinksFirst: boolean,
): Promise<Exchange> {
  const started = performance.now();
  const abort = new AbortController();
  const reply = new ReplyReader();
  let failure: Failure | undefined;
  let firstTokenMs: number | undefined;
  const giveUpAfter = (milliseconds: number, kind: Failure['kind'], what: string): NodeJS.Timeout =>
    setTimeout(() => {
      failure ??= { kind, detail: `timeout: ${what} within ${Math.round(milliseconds)} ms` };
      abort.abort();
    }, milliseconds);
  // A request that started late in its turn says little about the provider.
  const fairChance = patience.total >= patience.firstToken / 2;
  const silence = giveUpAfter(
    Math.min(patience.firstToken, patience.total),
    fairChance ? 'down' : 'refused',
    'no token',
  );
  const deadline = giveUpAfter(patience.total, 'rejected', 'no end');
  let endpoint: Endpoint | undefined;

  try {
    endpoint = locate();
    const body = await post(endpoint, '/chat/completions', bodyOf(endpoint, request), abort.signal);
    for await (const bytes of body) {
      reply.feed(bytes);
      if (!reply.hasBegun) continue;
      firstTokenMs ??= Math.round(performance.now() - started);
      clearTimeout(silence);
      if (!thinksFirst || reply.reasoning || hasClosedReasoning(reply.content))
        request.onText?.(withoutReasoning(reply.content));
    }
    reply.end();
    failure ??= failureOfFinish(reply.finishReason);
  } catch (error) {
    failure ??= toFailure(error, endpoint);
  } finally {
    clearTimeout(silence);
    clearTimeout(deadline);
  }
  if (reply.hasBegun) firstTokenMs ??= Math.round(performance.now() - started);
  return { ...summarise(reply, request, failure), firstTokenMs };
}

function bodyOf({ model, adapt }: Endpoint, { prompt, tools, maxTokens, json }: ChatRequest): object {
  return adapt({
    model,
    messages: prompt,
    tools,
    max_tokens: maxTokens,
    temperature: 0.1,
    response_format: json ? { type: 'json_object' } : undefined,
    stream: true,
    stream_options: { include_usage: true },
  });
}

function summarise(reply: ReplyReader, { prompt, tools }: ChatRequest, failure: Failure | undefined): Exchange {
  const { content, reasoning, toolCalls, hasBegun } = reply;
  const text = withoutReasoning(content).trimEnd().toWellFormed();
  const lack = content.trim() || reasoning ? 'the reply holds only reasoning' : 'the reply is empty';
  return {
    text,
    toolCalls,
    reasoning,
    truncated: reply.finishReason === 'length',
    reasonsUnmarked: reasonsUnmarked(content),
    inputTokens: reply.inputTokens || (hasBegun ? estimateTokens([prompt, tools]) : 0),
    outputTokens: reply.outputTokens || estimateTokens(content + reasoning + toolCalls.map(({ input }) => input)),
    failure: failure ?? (text || toolCalls.length > 0 ? undefined : { kind: 'rejected', detail: lack }),
  };
}

function failureOfFinish(reason: string): Failure | undefined {
  const detail = `finish_reason ${reason}`;
  if (['content_filter', 'sensitive'].includes(reason)) return { kind: 'refused', detail };
  if (['insufficient_system_resource', 'aborted', 'network_error'].includes(reason)) return { kind: 'passing', detail };
  return undefined;
}
