import type { OpenAICompatibleProvider } from '@ai-sdk/openai-compatible';
import { type Failure, toFailure } from './failure.js';
import type { Endpoint } from './providers.js';
import { reasonsUnmarked, withoutReasoning } from './reasoning.js';
import { fetchAsStream } from './uniform-stream.js';

type CallOptions = Parameters<ReturnType<OpenAICompatibleProvider['chatModel']>['doStream']>[0];
export type Prompt = CallOptions['prompt'];
export type ToolDefinition = NonNullable<CallOptions['tools']>[number];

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
  /** `input` is JSON as the model wrote it, so it may be anything. */
  toolCalls: { id: string; name: string; input: string }[];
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

/** For servers that ignore the token limit. */
const MOST_CHARACTERS = 32_000;

/** Errs on the high side: a token for each wide character, and one for three others. */
export function estimateTokens(content: unknown): number {
  return Math.ceil(Buffer.byteLength(typeof content === 'string' ? content : JSON.stringify(content)) / 3);
}

/**
 * One streamed request, which never throws. It uses the provider's model directly, because `streamText` adds slow
 * retries and logs customers' text on errors.
 */
export async function exchange(locate: () => Endpoint, request: ChatRequest, patience: Patience): Promise<Exchange> {
  const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible');
  const started = performance.now();
  const abort = new AbortController();
  const result: Exchange = {
    text: '',
    toolCalls: [],
    reasoning: '',
    truncated: false,
    inputTokens: 0,
    outputTokens: 0,
    reasonsUnmarked: false,
  };
  const giveUpAfter = (milliseconds: number, kind: Failure['kind'], what: string): NodeJS.Timeout =>
    setTimeout(() => {
      result.failure ??= { kind, detail: `timeout: ${what} within ${Math.round(milliseconds)} ms` };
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
  let content = '';
  let endpoint: Endpoint | undefined;

  try {
    endpoint = locate();
    const provider = createOpenAICompatible({
      name: 'chat',
      baseURL: endpoint.url,
      apiKey: endpoint.key,
      includeUsage: true,
      fetch: fetchAsStream,
      transformRequestBody: endpoint.adapt,
    });
    const { stream } = await provider.chatModel(endpoint.model).doStream({
      prompt: request.prompt,
      tools: request.tools,
      maxOutputTokens: request.maxTokens,
      temperature: 0.1,
      responseFormat: request.json ? { type: 'json' } : undefined,
      abortSignal: abort.signal,
    });
    for await (const part of stream) {
      if (part.type === 'error') throw part.error;
      if (part.type.endsWith('-delta') && result.firstTokenMs === undefined) {
        result.firstTokenMs = Math.round(performance.now() - started);
        clearTimeout(silence);
      }
      if (part.type === 'reasoning-delta') result.reasoning += part.delta;
      if (part.type === 'tool-call')
        result.toolCalls.push({ id: part.toolCallId, name: part.toolName, input: part.input });
      if (part.type === 'text-delta') {
        content += part.delta;
        if (content.length > MOST_CHARACTERS) throw new Error('the reply does not end');
        request.onText?.(withoutReasoning(content));
      }
      if (part.type === 'finish') {
        result.inputTokens = tokenCount(part.usage.inputTokens.total);
        result.outputTokens = tokenCount(part.usage.outputTokens.total);
        result.truncated = part.finishReason.unified === 'length';
        result.failure ??= failureOfFinish(part.finishReason.raw);
      }
    }
  } catch (error) {
    result.failure ??= toFailure(error, endpoint);
  } finally {
    clearTimeout(silence);
    clearTimeout(deadline);
    abort.abort();
  }

  result.text = withoutReasoning(content).trimEnd().toWellFormed();
  result.reasonsUnmarked = reasonsUnmarked(content);
  if (result.firstTokenMs !== undefined) {
    result.inputTokens ||= estimateTokens([request.prompt, request.tools]);
    result.outputTokens ||= estimateTokens(content + result.reasoning + result.toolCalls.map((call) => call.input));
  }
  if (!result.text && result.toolCalls.length === 0) {
    const reasoned = content.trim() !== '' || result.reasoning !== '';
    result.failure ??= { kind: 'rejected', detail: reasoned ? 'the reply holds only reasoning' : 'the reply is empty' };
  }
  return result;
}

/** A count goes into integer columns, whatever the server sent. */
function tokenCount(reported = 0): number {
  return Math.min(Math.max(Math.round(reported), 0), 10_000_000);
}

function failureOfFinish(reason = ''): Failure | undefined {
  const detail = `finish_reason ${reason}`;
  if (['content_filter', 'sensitive'].includes(reason)) return { kind: 'refused', detail };
  if (['insufficient_system_resource', 'aborted', 'network_error'].includes(reason)) return { kind: 'passing', detail };
  return undefined;
}
