import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { countTokens } from 'gpt-tokenizer';
import type { ChatRequest, Scripted } from './model-script.js';

const FIRST_TOKEN_MS = 600;
const TOKEN_MS = 1000 / 40;
const TOKENS_A_PART = 20;

/** The one scripted OpenAI-compatible server that both systems call. */
export class ModelServer {
  script: (request: ChatRequest) => Scripted = () => ({ sentences: ['OK'] });
  /** Paced for latency and kept for counting; otherwise it answers at once. */
  paced = false;
  requests: ChatRequest[] = [];
  readonly #http = createServer(async (incoming, response) => {
    const request = (await json(incoming)) as ChatRequest;
    if (this.paced) this.requests.push(request);
    await this.#answer(request, response);
  });
  #calls = 0;

  async listen(): Promise<string> {
    await once(this.#http.listen(0, '127.0.0.1'), 'listening');
    return `http://127.0.0.1:${(this.#http.address() as AddressInfo).port}/v1`;
  }

  close(): void {
    this.#http.close().closeAllConnections();
  }

  /** Messages and tool definitions, in the o200k encoding. */
  promptTokens(): number {
    const texts = this.requests.flatMap(({ messages, tools = [] }) => [
      ...messages.map(
        ({ role: _, content, ...calls }) => (content ?? '') + ('tool_calls' in calls ? JSON.stringify(calls) : ''),
      ),
      ...tools.map((tool) => JSON.stringify(tool.function)),
    ]);
    return texts.reduce((sum, text) => sum + countTokens(text), 0);
  }

  async #answer(request: ChatRequest, response: ServerResponse): Promise<void> {
    const scripted = this.script(request);
    const id = `call_${++this.#calls}`;
    const started = performance.now();
    const untilToken = async (token: number): Promise<void> => {
      if (this.paced) await sleep(Math.max(0, started + FIRST_TOKEN_MS + token * TOKEN_MS - performance.now()));
    };
    const sentences = 'sentences' in scripted ? scripted.sentences : [];
    const tool_calls =
      'tool' in scripted
        ? [
            {
              index: 0,
              id,
              type: 'function',
              function: { name: scripted.tool, arguments: JSON.stringify(scripted.input) },
            },
          ]
        : undefined;
    const tokens = Math.max(1, sentences.length) * TOKENS_A_PART;
    const head = { id, created: 0, model: 'scripted' };
    const ending = { finish_reason: tool_calls ? 'tool_calls' : 'stop', index: 0 };
    const usage = { prompt_tokens: 1, completion_tokens: tokens, total_tokens: tokens + 1 };

    if (!request.stream) {
      await untilToken(tokens - 1);
      const message = { role: 'assistant', content: sentences.join(''), tool_calls };
      return void response
        .writeHead(200, { 'content-type': 'application/json' })
        .end(JSON.stringify({ ...head, object: 'chat.completion', choices: [{ ...ending, message }], usage }));
    }
    const send = (choice: object, more = {}): void =>
      void response.write(
        `data: ${JSON.stringify({ ...head, object: 'chat.completion.chunk', choices: [choice], ...more })}\n\n`,
      );
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const [part, sentence] of sentences.entries()) {
      const cut = (token: number): number =>
        token === TOKENS_A_PART
          ? sentence.length
          : Math.min(sentence.length - 1, Math.ceil((sentence.length * token) / TOKENS_A_PART));
      for (let token = 0; token < TOKENS_A_PART; token++) {
        await untilToken(part * TOKENS_A_PART + token);
        send({ index: 0, delta: { role: 'assistant', content: sentence.slice(cut(token), cut(token + 1)) } });
      }
    }
    await untilToken(tokens - 1);
    send({ ...ending, delta: { role: 'assistant', tool_calls } }, { usage });
    response.end('data: [DONE]\n\n');
  }
}
