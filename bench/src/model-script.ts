import type { Conversation } from './workload.js';

export interface ChatRequest {
  messages: { role: string; content: string | null }[];
  tools?: { function: { name: string } }[];
  stream?: boolean;
}

/** A tool call, or sentences that each take 20 tokens. */
export type Scripted = { tool: string; input: object } | { sentences: string[] };

/** The conversation that a customer's message belongs to, and its place there. */
export type Whereabouts = (text: string) => { conversation: Conversation; turn: number } | undefined;

const FILLER = ['以上是本店目前的说明，供您参考。', '如果还有别的问题，欢迎继续问我。'];
const answer = (first: string): Scripted => ({ sentences: [first, ...FILLER] });

/** An ideal model for the agent: always the right tool, and none where the history already has the answer. */
export function scriptBaseline({ messages }: ChatRequest, find: Whereabouts): Scripted {
  const last = messages.at(-1);
  if (last?.role === 'tool') return answer(last.content ?? '');
  const query = last?.content ?? '';
  const { conversation, turn = 0 } = find(query) ?? {};
  const order_id = conversation?.orderId;
  switch (conversation?.kind) {
    case 'status':
      return query.includes(order_id ?? '')
        ? { tool: 'get_order', input: { order_id } }
        : answer(messages.findLast(({ role }) => role === 'tool')?.content ?? '');
    case 'return':
      return turn === 0
        ? answer('请问退货的原因是什么？')
        : { tool: 'request_refund', input: { order_id, reason: query } };
    case 'handoff':
      return { tool: 'hand_off', input: { reason: query } };
    case 'product':
      return { tool: 'search_products', input: { query } };
    default:
      return { tool: 'search_knowledge', input: { query } };
  }
}

/** The number of the conversation's own entry among those that the prompt lists, or 0. */
function rightEntry(prompt: string, conversation?: Conversation): number {
  const listed = [...prompt.matchAll(/<faq>\d\. (.*)/g)].map(([, title]) => title);
  return listed.indexOf(conversation?.entry) + 1;
}

/** An ideal model for Xiaoer: the right command, the right entry if it is listed, and answers that repeat the first passage they are given. */
export function scriptXiaoer({ messages }: ChatRequest, find: Whereabouts): Scripted {
  const prompt = messages
    .slice(1)
    .map(({ content }) => content)
    .join('\n');
  const message = /<message>([\s\S]*)<\/message>/.exec(prompt)?.[1];
  if (message !== undefined) {
    const { conversation, turn = 0 } = find(message.trim()) ?? {};
    const commands = {
      status: { type: 'ask', topic: 'order' },
      return: turn === 0 ? { type: 'start', flow: 'return' } : { type: 'set', value: message },
      handoff: { type: 'handoff' },
      product: { type: 'ask', topic: 'product' },
      faq: { type: 'ask', topic: 'knowledge', faq: rightEntry(prompt, conversation) },
      document: { type: 'ask', topic: 'knowledge' },
    };
    return { sentences: [JSON.stringify({ commands: [commands[conversation?.kind ?? 'faq']] })] };
  }
  const question = /<question>([\s\S]*)<\/question>/.exec(prompt)?.[1];
  if (question === undefined) return answer('顾客咨询了订单。');
  if (prompt.includes('<faq>')) return { sentences: [String(rightEntry(prompt, find(question)?.conversation))] };
  const passage = /<doc>\s*\[1\][^\n]*\n([\s\S]*?)<\/doc>/.exec(prompt)?.[1];
  if (!passage) return { sentences: ['NONE'] };
  const parts = passage.split(/[。；！？\n]+/).filter(Boolean);
  const sentences = [0, 1, 2].map((at) => (at < 2 ? parts.slice(at, at + 1) : parts.slice(at)).join('，') || parts[0]);
  return { sentences: sentences.map((sentence) => `${sentence}[1]。`) };
}
