import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit, { type LimitFunction } from 'p-limit';
import { SECOND } from '../core/clock.js';
import type { Log } from '../core/log.js';
import { repeat } from '../core/repeat.js';
import { causeOf, isOutage } from '../storage/outage.js';
import type { Store } from '../storage/store.js';
import { type Message, nextWaitingMessage } from '../threads/messages.js';
import type { ThreadRow } from '../threads/tables.js';
import { findThread, THREAD_TOPIC, type ThreadKey } from '../threads/threads.js';
import { Admission } from './admission.js';
import type { ChatReply } from './chat-reply.js';
import type { TurnObserver } from './commit.js';
import { StaleTurn } from './effects/handler.js';
import {
  adoptAbandoned,
  anyAbandoned,
  Duplicate,
  type InboundMessage,
  renewLeases,
  seqOfStored,
  storeInbound,
} from './intake.js';
import type { TurnRequest } from './scope.js';
import type { Shop } from './shop.js';
import { runFallback, runTurn } from './turn.js';
import { keyOf, Waiters } from './waiters.js';

/** Proof that a message is stored. */
export interface Receipt {
  seq: number;
  duplicate: boolean;
  reply: Promise<ChatReply>;
}

export interface InboxOptions {
  store: Store;
  log: Log;
  shops: Shop[];
  observers: TurnObserver[];
}

const ATTEMPTS = 3;
const MOST_REDECISIONS = 10;
/** On PostgreSQL, new messages leave most connections to the turns in hand, and so queue where admission counts them. */
const STORED_AT_ONCE = { postgres: 6, sqlite: Number.POSITIVE_INFINITY };

/** Stores messages, and answers each thread's one at a time and in order, under a lease that replicas respect. */
export class Inbox {
  readonly #options: InboxOptions;
  readonly #waiters: Waiters;
  /** The threads that this process is answering. */
  readonly #held = new Map<string, { token: string; done: Promise<void> }>();
  readonly #admission = new Admission();
  readonly #watchers: (() => Promise<void> | void)[] = [];
  readonly #inTurn: LimitFunction;
  #stopping = false;

  constructor(options: InboxOptions) {
    this.#options = options;
    this.#waiters = new Waiters(options.store.db);
    this.#inTurn = pLimit(STORED_AT_ONCE[options.store.dialect]);
  }

  /** Whether `accept` would refuse a message that has just come. */
  isBusy(): boolean {
    return this.#admission.refuses();
  }

  start(): void {
    const isHeld = (thread: ThreadKey): boolean => this.#held.has(keyOf(thread));
    const report = (error: unknown): void => this.#report(error);
    this.#watchers.push(
      this.#options.store.subscribe(THREAD_TOPIC, (thread) => {
        if (!isHeld(thread)) this.#waiters.collect(thread).catch(report);
      }),
      repeat(SECOND, () => this.#tendLeases().catch(report)),
      repeat(SECOND, () => this.#waiters.sweep(isHeld).catch(report)),
    );
  }

  /** Finishes the messages that this process accepted. */
  async stop(): Promise<void> {
    this.#stopping = true;
    while (this.#held.size > 0) await Promise.all([...this.#held.values()].map((held) => held.done));
    for (const stop of this.#watchers.splice(0)) await stop();
    this.#waiters.abandonAll();
  }

  /** Resolves once the message is durable, so a channel may acknowledge it then. */
  async accept(shop: Shop, inbound: InboundMessage, stream?: (text: string) => void): Promise<Receipt> {
    const pass = this.#admission.admit();
    try {
      const receipt = await this.#store(shop, inbound, stream);
      pass.stored();
      receipt.reply.then(pass.leave, pass.leave);
      return receipt;
    } catch (error) {
      pass.leave();
      throw error;
    }
  }

  async chat(shop: Shop, inbound: InboundMessage): Promise<ChatReply> {
    return (await this.accept(shop, inbound)).reply;
  }

  async #store(shop: Shop, inbound: InboundMessage, stream?: (text: string) => void): Promise<Receipt> {
    const { store } = this.#options;
    const key = { shop: shop.id, id: inbound.threadId };
    const token = randomUUID();
    try {
      const { thread, message } = await this.#inTurn(() =>
        store.write((tx) => storeInbound(tx, shop.id, inbound, token)),
      );
      const reply = this.#waiters.wait(key, message.seq, stream);
      if (thread.lease_token === token) this.#hold(shop, thread, token, thread.waiting === 1 ? message : undefined);
      return { seq: message.seq, duplicate: false, reply };
    } catch (error) {
      if (!(error instanceof Duplicate)) throw error;
      const seq = await seqOfStored(store.db, shop.id, inbound);
      const reply = this.#waiters.wait(key, seq);
      await this.#waiters.collect(key);
      return { seq, duplicate: true, reply };
    }
  }

  #hold(shop: Shop, thread: ThreadRow, token: string, first?: Message): void {
    const key = keyOf(thread);
    const done = this.#answerAll(shop, thread, token, first)
      .catch((error) => {
        this.#report(error);
        this.#waiters.abandon(thread);
      })
      .finally(() => {
        if (this.#held.get(key)?.token === token) this.#held.delete(key);
      });
    this.#held.set(key, { token, done });
  }

  async #answerAll(shop: Shop, leased: ThreadRow, token: string, first?: Message): Promise<void> {
    const { store, observers, log } = this.#options;
    let thread: ThreadRow | undefined = leased;
    let failures: unknown[] = [];
    let redecisions = 0;
    for (let known = first; thread?.lease_token === token; known = undefined) {
      // Other replicas could feed this thread without end. One of them takes it when the lease runs out.
      if (this.#stopping && !this.#waiters.has(leased)) return;
      const message: Message | undefined = known ?? (await nextWaitingMessage(store.db, thread));
      if (!message) return;
      const request: TurnRequest = {
        shop,
        thread,
        message,
        stream: (text: string) => this.#waiters.stream(leased, message.seq, text),
      };
      try {
        const finished = await (failures.length < ATTEMPTS
          ? runTurn(request, observers)
          : runFallback(request, failures[0], observers));
        this.#waiters.resolve(leased, message.seq, finished.reply);
        // Opening a ticket changes the thread after the commit has read it back.
        thread =
          finished.reply.ticket_id && finished.thread.waiting > 0
            ? await findThread(store.db, leased)
            : finished.thread;
        failures = [];
        redecisions = 0;
      } catch (error) {
        // The message is not at fault, so it gets no apology: it is answered once the database is back.
        if (isOutage(error)) throw error;
        if (!(error instanceof StaleTurn) || ++redecisions > MOST_REDECISIONS) {
          if (failures.push(error) > ATTEMPTS) throw error;
          log.error({ shop: shop.id, attempt: failures.length, stack: (error as Error).stack }, 'a turn failed');
          await sleep(50 * failures.length ** 2);
        }
        thread = await findThread(store.db, leased);
      }
    }
    if (!thread) this.#waiters.abandon(leased);
  }

  async #tendLeases(): Promise<void> {
    const { store, shops } = this.#options;
    const tokens = [...this.#held.values()].map((held) => held.token);
    if (tokens.length > 0) await store.write((tx) => renewLeases(tx, tokens));

    const ids = shops.map((shop) => shop.id);
    if (this.#stopping || !(await anyAbandoned(store.db, ids))) return;
    const token = randomUUID();
    for (const thread of await store.write((tx) => adoptAbandoned(tx, ids, token))) {
      this.#hold(shops[ids.indexOf(thread.shop)] as Shop, thread, token);
    }
  }

  #report(error: unknown): void {
    this.#options.log.error({ cause: causeOf(error) }, 'the inbox cannot reach the database');
  }
}
