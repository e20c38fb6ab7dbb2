import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';

export const MODEL_KEY = 'sk-test-model-key';

const lacks = (body, field) => body[field] === undefined;
const thinkingOff = (body) => body.thinking?.type === 'disabled';
const calledTools = (body) => body.messages.flatMap((message) => message.tool_calls ?? []);
const reasoningKept = (body) => body.messages.every((message) => !message.tool_calls || message.reasoning_content);
const error = (status, fields) => ({ status, body: { error: { message: 'see the code', ...fields } } });

const STANDARD_FIELDS = [
  'model',
  'messages',
  'stream',
  'stream_options',
  'max_tokens',
  'temperature',
  'top_p',
  'stop',
  'seed',
  'tools',
  'tool_choice',
  'parallel_tool_calls',
  'response_format',
];

/**
 * What each provider documents. `refuses` gives the reason for a 400, `thinks` says whether reasoning comes first and
 * `reasoning` in which field, `usage` is where the counts go, and `errors` are its own forms of three faults.
 */
export const DIALECTS = {
  custom: { path: '/v1' },
  openai: {
    path: '/v1',
    fields: ['max_completion_tokens', 'reasoning_effort'],
    // As its reasoning models do.
    refuses: (body) => ['max_tokens', 'temperature'].find((field) => !lacks(body, field)),
    errors: { noMoney: error(429, { code: 'insufficient_quota', message: 'You exceeded your current quota' }) },
  },
  deepseek: {
    path: '',
    fields: ['thinking'],
    thinks: (body) => !thinkingOff(body),
    usage: 'with-finish',
    keepAlive: true,
    refuses: (body) =>
      (body.response_format?.type === 'json_schema' && 'json_schema') ||
      (!thinkingOff(body) && body.tools && !reasoningKept(body) && 'reasoning_content must be passed back') ||
      (!thinkingOff(body) && ![undefined, 'auto', 'none'].includes(body.tool_choice) && 'tool_choice'),
    errors: { noMoney: error(402, { message: 'Insufficient Balance' }) },
  },
  qwen: {
    path: '/compatible-mode/v1',
    fields: ['enable_thinking'],
    thinks: (body) => body.enable_thinking !== false,
    refuses(body) {
      const calls = calledTools(body).map((call) => JSON.stringify(call.function));
      if (new Set(calls).size < calls.length) return 'repetitive tool calls';
      if (body.tools?.some((tool) => tool.function.name === 'search')) return 'a tool may not be named search';
      if (body.enable_thinking !== false && (!body.stream || body.response_format)) return 'enable_thinking';
      return ![undefined, 'auto', 'none'].includes(body.tool_choice) && 'tool_choice';
    },
    errors: {
      noMoney: error(400, { code: 'Arrearage' }),
      throttled: error(429, { code: 'insufficient_quota' }),
      filtered: error(400, { code: 'data_inspection_failed' }),
    },
  },
  zhipu: {
    path: '/api/paas/v4',
    fields: ['thinking', 'do_sample'],
    thinks: (body) => !thinkingOff(body),
    usage: 'with-finish',
    refuses: (body) =>
      (!lacks(body, 'stream_options') && 'stream_options') ||
      (body.response_format?.type === 'json_schema' && 'json_schema') ||
      ((body.temperature <= 0 || body.temperature > 1) && 'temperature') ||
      (![undefined, 'auto'].includes(body.tool_choice) && 'tool_choice'),
    errors: {
      noMoney: error(429, { code: '1113' }),
      throttled: error(429, { code: '1302' }),
      filtered: error(400, { code: '1301' }),
    },
  },
  moonshot: {
    path: '/v1',
    fields: ['thinking'],
    thinks: (body) => !thinkingOff(body),
    usage: 'never',
    refuses: (body) =>
      (![undefined, thinkingOff(body) ? 0.6 : 1].includes(body.temperature) && 'temperature') ||
      (!thinkingOff(body) && !reasoningKept(body) && 'reasoning_content is missing'),
    errors: {
      noMoney: error(429, { type: 'exceeded_current_quota_error' }),
      throttled: error(429, { type: 'rate_limit_reached_error' }),
      filtered: error(400, { type: 'content_filter' }),
    },
  },
  ollama: {
    path: '/v1',
    fields: ['reasoning_effort'],
    thinks: (body) => body.reasoning_effort !== 'none',
    reasoning: 'reasoning',
  },
  vllm: {
    path: '/v1',
    fields: ['chat_template_kwargs'],
    thinks: (body) => body.chat_template_kwargs?.enable_thinking !== false,
    reasoning: 'reasoning',
  },
  llamacpp: {
    path: '/v1',
    fields: ['chat_template_kwargs'],
    thinks: (body) => body.chat_template_kwargs?.enable_thinking !== false,
  },
};

/** A wide character, or up to four others. The same rule counts prompts and paces replies. */
export const tokensOf = (text) => text.match(/\P{ASCII}|\p{ASCII}{1,4}/gu) ?? [];

function faultIn(body, dialect) {
  const unknown = Object.keys(body).find((field) => ![...STANDARD_FIELDS, ...(dialect.fields ?? [])].includes(field));
  if (unknown) return `unrecognized argument ${unknown}`;
  if (typeof body.model !== 'string' || !body.messages?.length) return 'model and messages are required';
  if (body.stream_options && !body.stream) return 'stream_options needs stream';
  if (body.tools?.length === 0) return 'tools must not be empty';
  if (body.response_format?.type === 'json_object' && !/json/i.test(JSON.stringify(body.messages)))
    return 'messages must contain the word json';
  const unanswered = new Set();
  for (const { role, content, tool_calls: calls = [], tool_call_id: answered } of body.messages) {
    if (typeof content !== 'string' && calls.length === 0) return 'content must be a string';
    if (role === 'tool' ? !unanswered.delete(answered) : unanswered.size > 0) return 'tool calls and results must pair';
    for (const { id } of calls) unanswered.add(id);
  }
  return unanswered.size > 0 ? 'a tool call has no result' : dialect.refuses?.(body);
}

/** Which of Xiaoer's jobs a request is, by the marks in its prompt. */
function jobOf({ messages: [system, user], tools }) {
  if (user?.content === 'ping') return 'probe';
  if (user?.content.includes('<message>')) return 'understand';
  if (user?.content.includes('<faq>')) return 'choose';
  if (user?.content.includes('<question>')) return tools || /工具|tool/.test(system.content) ? 'research' : 'answer';
  return system.content.includes('<earlier>') ? 'summary' : 'brief';
}

/**
 * A strict OpenAI-compatible server on loopback. `reply(request)` gives a string, or any of:
 * `text` or `chunks`, `reasoning`, `toolCalls: [{ name, input }]`, `finish`, `firstTokenMs`, `tokensPerSecond`,
 * `pauses: { [chunk index]: promise }`, `error: 'noMoney' | 'throttled' | 'filtered'`, `status` with `body` and
 * `headers`, a `raw` body, or `fault: 'empty' | 'hang' | 'keep-alive' | 'cut' | 'error-chunk'`.
 * Assign `server.reply` to change it.
 */
export async function startModelServer({ dialect: name = 'custom', reply = (_request) => 'OK', ...pace } = {}) {
  const dialect = DIALECTS[name];
  const http = createServer((incoming, response) => {
    serve(incoming, response).catch((cause) => {
      server.refusals.push(`the script failed: ${cause}`);
      response.destroy();
    });
  });

  async function serve(incoming, response) {
    const refuse = (status, message) => {
      server.refusals.push(message);
      sendJson(response, error(status, { message, type: 'invalid_request_error' }));
    };
    const source = Buffer.concat(await incoming.toArray()).toString();
    if (incoming.method !== 'POST' || incoming.url !== `${dialect.path}/chat/completions`)
      return refuse(404, 'no such route');
    const { authorization } = incoming.headers;
    if (authorization !== `Bearer ${server.key}`) return refuse(401, `Incorrect API key: ${authorization}`);
    const body = JSON.parse(source);
    const fault = faultIn(body, dialect);
    if (fault) return refuse(400, fault);

    const prompt = body.messages.map((message) => message.content ?? JSON.stringify(message.tool_calls)).join('\n');
    const promptTokens = tokensOf(prompt + (body.tools ? JSON.stringify(body.tools) : '')).length;
    const request = { body, prompt, promptTokens, job: jobOf(body), aborted: false };
    server.requests.push(request);
    response.on('close', () => {
      request.aborted = !response.writableEnded;
    });
    const scripted = await server.reply(request);
    const script = { ...pace, ...(typeof scripted === 'string' ? { text: scripted } : scripted) };
    if (script.error)
      return sendJson(response, dialect.errors?.[script.error] ?? error(429, { code: 'rate_limit_exceeded' }));
    if (script.status) return sendJson(response, { ...error(script.status), ...script });
    if (script.fault === 'hang') return;
    response.writeHead(200, { 'content-type': body.stream ? 'text/event-stream' : 'application/json' });
    if (script.raw || script.fault === 'empty') return response.end(script.raw);
    while (script.fault === 'keep-alive' && !request.aborted) {
      response.write(body.stream ? ': keep-alive\n\n' : '\n');
      await sleep(20);
    }
    await answer(response, request, script, dialect);
  }

  await new Promise((resolve) => http.listen(0, '127.0.0.1', resolve));
  const url = `http://127.0.0.1:${http.address().port}${dialect.path}`;
  const server = {
    url,
    key: MODEL_KEY,
    /** All that a shop needs to use this server. */
    env: { XIAOER_MODEL: 'test-model', OPENAI_BASE_URL: url, OPENAI_API_KEY: MODEL_KEY },
    reply,
    /** Those that were accepted, each with `body`, `prompt`, `promptTokens`, `job` and `aborted`. */
    requests: [],
    /** Why requests were turned away. A test that expects none should say so. */
    refusals: [],
    async close() {
      http.closeAllConnections();
      await new Promise((resolve) => http.close(resolve));
    },
  };
  return server;
}

function sendJson(response, { status, body, headers = {} }) {
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
}

async function answer(response, request, script, dialect) {
  const { body, promptTokens } = request;
  const { text = '', toolCalls = [], firstTokenMs = 0, tokensPerSecond = Infinity, pauses = {} } = script;
  const reasoningField = dialect.reasoning ?? 'reasoning_content';
  const reasoning = script.reasoning ?? (dialect.thinks?.(body) ? 'PRIVATE REASONING' : '');
  const calls = toolCalls.map(({ name, input }, index) => ({
    id: `call_${body.messages.length}_${index}`,
    type: 'function',
    function: { name, arguments: typeof input === 'string' ? input : JSON.stringify(input) },
  }));
  const wanted = [
    ...tokensOf(reasoning).map((token) => ({ [reasoningField]: token })),
    ...(script.chunks ?? tokensOf(text)).map((content) => ({ content })),
    // Only the first delta of a call has its id and name.
    ...calls.flatMap((call, index) => [
      { tool_calls: [{ ...call, index, function: { ...call.function, arguments: '' } }] },
      ...tokensOf(call.function.arguments).map((part) => ({ tool_calls: [{ index, function: { arguments: part } }] })),
    ]),
  ];
  const deltas = wanted.slice(0, body.max_tokens ?? body.max_completion_tokens);
  const finish_reason =
    script.finish ?? (deltas.length < wanted.length ? 'length' : calls.length > 0 ? 'tool_calls' : 'stop');
  const usage = {
    prompt_tokens: promptTokens,
    completion_tokens: deltas.length,
    total_tokens: promptTokens + deltas.length,
  };
  const head = { id: 'chatcmpl-test', created: 1_700_000_000, model: body.model };
  const started = performance.now();
  const untilToken = async (index) => {
    const wait = started + firstTokenMs + (index * 1000) / tokensPerSecond - performance.now();
    if (wait > 0) await sleep(wait);
  };

  if (!body.stream) {
    if (dialect.keepAlive) response.write('\n\n');
    await untilToken(deltas.length - 1);
    const joined = (field) => deltas.map((delta) => delta[field] ?? '').join('') || undefined;
    const message = {
      role: 'assistant',
      content: joined('content') ?? null,
      [reasoningField]: joined(reasoningField),
      tool_calls: calls.length > 0 ? calls : undefined,
    };
    const choices = [{ index: 0, message, finish_reason }];
    return response.end(JSON.stringify({ ...head, object: 'chat.completion', choices, usage }));
  }

  const send = (data) =>
    response.write(`data: ${JSON.stringify({ ...head, object: 'chat.completion.chunk', ...data })}\n\n`);
  if (dialect.keepAlive) response.write(': keep-alive\n\n');
  for (const [index, delta] of deltas.entries()) {
    await untilToken(index);
    await pauses[index];
    if (request.aborted) return;
    send({
      choices: [{ index: 0, delta: index === 0 ? { role: 'assistant', ...delta } : delta, finish_reason: null }],
    });
  }
  if (script.fault === 'cut') return response.end();
  if (script.fault === 'error-chunk') return response.end(`data: ${JSON.stringify(error(500).body)}\n\n`);
  send({
    choices: [{ index: 0, delta: {}, finish_reason }],
    usage: dialect.usage === 'with-finish' ? usage : undefined,
  });
  if (!dialect.usage && body.stream_options?.include_usage) send({ choices: [], usage });
  response.end('data: [DONE]\n\n');
}
