import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { RemoveMessage } from '@langchain/core/messages';
import { Command, REMOVE_ALL_MESSAGES } from '@langchain/langgraph';
import { SqliteSaver } from '@langchain/langgraph-checkpoint-sqlite';
import { ChatOpenAI } from '@langchain/openai';
import Database from 'better-sqlite3';
import fastify from 'fastify';
import { createAgent, createMiddleware, humanInTheLoopMiddleware } from 'langchain';
import { createTools } from './tools.js';

// The usual way to build a shop's agent, answering the same three routes as Xiaoer.
interface Body {
  user_id: string;
  thread_id: string;
  message: string;
}

const WINDOW = 12;
const [folder = '', dataFolder = ''] = process.argv.slice(2);
mkdirSync(dataFolder, { recursive: true });
const database = new Database(join(dataFolder, 'agent.db'));
database.pragma('journal_mode = wal');
database.pragma('synchronous = full');
const { tools, knowledge } = await createTools(folder, dataFolder, database);

/** Trims the state itself, so that checkpoints stay small too. */
const windowed = createMiddleware({
  name: 'Window',
  beforeAgent({ messages }) {
    if (messages.length <= WINDOW) return undefined;
    const recent = messages.slice(-WINDOW);
    return {
      messages: [
        new RemoveMessage({ id: REMOVE_ALL_MESSAGES }),
        ...recent.slice(recent.findIndex(({ type }) => type === 'human')),
      ],
    };
  },
});

const agent = createAgent({
  model: new ChatOpenAI({ model: process.env.XIAOER_MODEL, configuration: { baseURL: process.env.OPENAI_BASE_URL } }),
  tools,
  systemPrompt:
    '你是网店客服。用工具查询知识库、商品和订单，只依据查到的内容简短回答，不要编造。退款需要人工审批；顾客要求人工时转人工。',
  middleware: [windowed, humanInTheLoopMiddleware({ interruptOn: { request_refund: true } })],
  checkpointer: new SqliteSaver(database),
});

const optionsFor = ({ thread_id, user_id }: Body) => ({
  configurable: { thread_id, user_id },
  durability: 'exit' as const,
});
const inputOf = ({ message }: Body) => ({ messages: [{ role: 'user', content: message }] });

async function invoke(input: Parameters<typeof agent.invoke>[0], body: Body): Promise<object> {
  const result = await agent.invoke(input, optionsFor(body));
  const interrupted = result.__interrupt__ !== undefined;
  return { data: { answer: interrupted ? '已提交审批。' : result.messages.at(-1)?.text, interrupted } };
}

const api = fastify();
api.get('/health', async () => ({ encoder: knowledge.encoderState }));
api.post<{ Body: Body }>('/api/chat', ({ body }) => invoke(inputOf(body), body));
api.post<{ Body: Body }>('/api/review', ({ body }) =>
  invoke(new Command({ resume: { decisions: [{ type: 'approve' }] } }), body),
);
api.post<{ Body: Body }>('/api/chat/stream', async ({ body }, reply) => {
  const response = reply.hijack().raw.writeHead(200, { 'content-type': 'text/event-stream' });
  const send = (event: object): void => void response.write(`data: ${JSON.stringify(event)}\n\n`);
  const data = { answer: '', interrupted: false };
  for await (const [mode, chunk] of await agent.stream(inputOf(body), {
    ...optionsFor(body),
    streamMode: ['messages', 'updates'],
  })) {
    const content =
      mode === 'messages' ? chunk[0].type === 'ai' && chunk[0].text : '__interrupt__' in chunk && '已提交审批。';
    if (!content) continue;
    data.interrupted = mode === 'updates';
    data.answer += content;
    send({ type: 'token', content });
  }
  send({ type: 'done', data });
  response.end();
});
console.log(await api.listen({ port: 0, host: '127.0.0.1' }));
