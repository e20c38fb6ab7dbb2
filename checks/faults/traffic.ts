import { setTimeout as sleep } from 'node:timers/promises';
import type { ChatReply } from '../../src/conversation/chat-reply.js';
import type { ServerProcess } from '../support/server-process.js';
import { type Dice, pick } from './dice.js';
import type { Peers } from './peers.js';
import type { Customer } from './plan.js';

export interface Acknowledged {
  threadId: string;
  messageId: string;
  text: string;
  /** Of the replies that the client saw. */
  traceIds: string[];
}

export interface TrafficOptions {
  servers: ServerProcess[];
  peers: Peers;
  dice: Dice;
  signal: AbortSignal;
}

const CUSTOMERS_AT_ONCE = 64;
const PAUSE_MS = 50;

export async function until(
  condition: () => boolean | Promise<boolean>,
  signal: AbortSignal,
  pause = 5,
): Promise<void> {
  while (!(await condition())) await sleep(pause, undefined, { signal });
}

/** Customers and staff behind a balancer. They repeat a request until it is acknowledged, and never afterwards. */
export class Traffic {
  /** In the order of their acknowledgements, which within a thread is the order of sending. */
  readonly acknowledged: Acknowledged[] = [];
  /** Orders that the backend was asked to act on before anyone had decided. */
  readonly early: string[] = [];
  /** Replies that were neither a 200 nor a 503 with Retry-After. */
  readonly unexpected: string[] = [];
  /** How many messages may have been started. It spreads the traffic over the faults. */
  allowance = 0;
  inFlight = 0;
  retries = 0;
  readonly #options: TrafficOptions;
  #started = 0;

  constructor(options: TrafficOptions) {
    this.#options = options;
  }

  async run(customers: Customer[]): Promise<void> {
    const waiting = customers.values();
    const work = async (): Promise<void> => {
      for (const customer of waiting) await this.#visit(customer);
    };
    await Promise.all(Array.from({ length: CUSTOMERS_AT_ONCE }, work));
  }

  async #visit(customer: Customer): Promise<void> {
    const { dice, peers } = this.#options;
    const { id, orderId, texts, request } = customer;
    let approvalId: string | null | undefined;
    // A request that met a faulty backend is made again, in a new thread.
    for (let attempt = 1; request && !approvalId; attempt++) {
      const thread = attempt === 1 ? id : `${id}-${attempt}`;
      approvalId = (await this.#say(id, thread, 'request', request.text, 'wait'))?.interrupt_id;
    }
    for (const [at, text] of texts.entries())
      await this.#say(id, id, `m${at}`, text, pick(['leave', 'leave', 'leave', 'wait', 'twice'], dice('how', id, at)));
    if (!request || request.decision === 'leave') return;
    if (peers.received.some((action) => action.order_id === orderId)) this.early.push(orderId);
    await this.#post('/api/review', { interrupt_id: approvalId, decision: request.decision }, id, false);
  }

  /** `leave` hangs up once the stream opens, so the thread's next message can be stored before this one's reply. */
  async #say(
    userId: string,
    threadId: string,
    messageId: string,
    text: string,
    manner: 'leave' | 'wait' | 'twice',
  ): Promise<ChatReply | undefined> {
    await until(() => this.#started < this.allowance && ++this.#started > 0, this.#options.signal, 20);
    const body = { user_id: userId, thread_id: threadId, message_id: messageId, message: text };
    const path = manner === 'leave' ? '/api/chat/stream' : '/api/chat';
    const copies = (manner === 'twice' ? [1, 2] : [1]).map((copy) =>
      this.#post<ChatReply>(path, body, `${threadId}/${messageId}/${copy}`, manner === 'leave'),
    );
    const replies = await Promise.all(copies);
    this.acknowledged.push({ threadId, messageId, text, traceIds: replies.flatMap((reply) => reply?.trace_id ?? []) });
    return replies[0];
  }

  async #post<Data>(path: string, body: object, name: string, hangUp: boolean): Promise<Data | undefined> {
    const { servers, dice, signal } = this.#options;
    for (let attempt = 0; ; attempt++) {
      await until(() => servers.some((server) => server.listening), signal, PAUSE_MS);
      const listening = servers.filter((server) => server.listening);
      this.inFlight++;
      try {
        const response = await pick(listening, dice('server', name, attempt)).send(path, body);
        if (response.ok && hangUp) return void response.body?.cancel().catch(() => {});
        const { data, message } = (await response.json()) as { data: Data; message: string };
        if (response.ok) return data;
        if (response.status !== 503 || !response.headers.has('retry-after')) {
          this.unexpected.push(`${path} answered ${response.status}: ${message}`);
          if (response.status < 500) return undefined;
        }
      } catch {
        // The server died with this request in hand.
      } finally {
        this.inFlight--;
      }
      this.retries++;
      await sleep(Math.min(PAUSE_MS * 2 ** attempt, 1000), undefined, { signal });
    }
  }
}
