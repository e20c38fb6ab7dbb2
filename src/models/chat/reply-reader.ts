import { createParser } from 'eventsource-parser';

/** `input` is JSON as the model wrote it, so it may be anything. */
export interface ToolCall {
  id: string;
  name: string;
  input: string;
}

/** The fields that are read. A server may send anything in them. */
interface Delta {
  content?: unknown;
  reasoning_content?: unknown;
  reasoning?: unknown;
  tool_calls?: { index?: unknown; id?: unknown; function?: { name?: unknown; arguments?: unknown } }[] | null;
}

interface Chunk {
  choices?: { delta?: Delta; message?: Delta; finish_reason?: unknown }[] | null;
  usage?: { prompt_tokens?: unknown; completion_tokens?: unknown } | null;
  error?: unknown;
}

/** For servers that ignore the token limit. Generous, since each token comes in an envelope of its own. */
const MOST_CHARACTERS = 8_000_000;
const MOST_CONTENT = 32_000;

const textOf = (field: unknown): string => (typeof field === 'string' ? field : '');
/** A count goes into integer columns, whatever the server sent. */
const countOf = (field: unknown): number => Math.min(Math.max(Math.round(Number(field) || 0), 0), 10_000_000);

/** Adds up a chat completion as it arrives: as events, or in one piece from a server that ignores `stream`. */
export class ReplyReader {
  content = '';
  reasoning = '';
  inputTokens = 0;
  outputTokens = 0;
  /** Empty while the reply may still be cut off. */
  finishReason = '';
  readonly #calls = new Map<unknown, ToolCall>();
  readonly #events = createParser({
    onEvent: ({ data }) => {
      if (data.trim() === '[DONE]') this.finishReason ||= 'stop';
      else if (data.trim()) this.#add(JSON.parse(data));
    },
  });
  readonly #decoder = new TextDecoder();
  #whole = '';
  #isWhole: boolean | undefined;
  #received = 0;

  get toolCalls(): ToolCall[] {
    return [...this.#calls.values()];
  }

  get hasBegun(): boolean {
    return this.content !== '' || this.reasoning !== '' || this.#calls.size > 0;
  }

  /** The first character tells JSON from events, since such servers' content types cannot be trusted either. */
  feed(bytes: Uint8Array): void {
    const text = this.#decoder.decode(bytes, { stream: true });
    this.#received += text.length;
    if (this.#received > MOST_CHARACTERS) throw new Error('the reply does not end');
    if (this.#isWhole === undefined && text.trim()) this.#isWhole = text.trimStart().startsWith('{');
    if (this.#isWhole) this.#whole += text;
    else this.#events.feed(text);
  }

  end(): void {
    if (this.#isWhole) {
      this.#add(JSON.parse(this.#whole));
      this.finishReason ||= 'stop';
    } else this.#events.feed('\n\n');
    if (!this.finishReason) throw new Error('the reply ended without a finish reason');
  }

  #add({ choices, usage, error }: Chunk): void {
    if (error) throw new Error(JSON.stringify(error));
    this.inputTokens = countOf(usage?.prompt_tokens) || this.inputTokens;
    this.outputTokens = countOf(usage?.completion_tokens) || this.outputTokens;
    const choice = choices?.[0];
    const delta = choice?.delta ?? choice?.message ?? {};
    this.content += textOf(delta.content);
    this.reasoning += textOf(delta.reasoning_content ?? delta.reasoning);
    this.finishReason ||= textOf(choice?.finish_reason);
    for (const { index, id, function: part } of delta.tool_calls ?? []) {
      // Without an index, each is a whole call.
      const key = index ?? Symbol();
      const call = this.#calls.get(key) ?? { id: textOf(id), name: textOf(part?.name), input: '' };
      call.input += textOf(part?.arguments);
      this.#calls.set(key, call);
    }
    if (this.content.length > MOST_CONTENT) throw new Error('the reply does not end');
  }
}
