import { SECOND } from '../core/clock.js';
import { XiaoerError } from '../core/errors.js';
import type { Db } from '../storage/store.js';
import type { ThreadKey } from '../threads/threads.js';
import type { ChatReply } from './chat-reply.js';
import { findReply } from './turn-records.js';

interface Waiter {
  thread: ThreadKey;
  seq: number;
  since: number;
  stream?(text: string): void;
  resolve(reply: ChatReply): void;
  reject(error: Error): void;
}

const LONGEST_WAIT = 120 * SECOND;

export const keyOf = ({ shop, id }: ThreadKey): string => `${shop}\0${id}`;

/** Requests in this process that wait for a reply, which any replica may be the one to write. */
export class Waiters {
  readonly #byThread = new Map<string, Waiter[]>();
  readonly #db: Db;

  constructor(db: Db) {
    this.#db = db;
  }

  wait(thread: ThreadKey, seq: number, stream?: Waiter['stream']): Promise<ChatReply> {
    const reply = new Promise<ChatReply>((resolve, reject) => {
      this.#byThread.set(keyOf(thread), [
        ...this.#of(thread),
        { thread, seq, since: Date.now(), stream, resolve, reject },
      ]);
    });
    // Channels that push their replies never read this one.
    reply.catch(() => {});
    return reply;
  }

  has(thread: ThreadKey): boolean {
    return this.#byThread.has(keyOf(thread));
  }

  stream(thread: ThreadKey, seq: number, text: string): void {
    for (const waiter of this.#of(thread)) if (waiter.seq === seq) waiter.stream?.(text);
  }

  resolve(thread: ThreadKey, seq: number, reply: ChatReply): void {
    for (const waiter of this.#take(thread, (other) => other.seq === seq)) waiter.resolve(reply);
  }

  /** The message stays stored and is answered later. */
  abandon(thread: ThreadKey, which: (waiter: Waiter) => boolean = () => true): void {
    for (const waiter of this.#take(thread, which)) {
      waiter.reject(
        new XiaoerError(
          'unavailable',
          'the message is stored but has no reply yet; send it again with the same message_id, or read the thread',
        ),
      );
    }
  }

  /** Looks for replies that were stored elsewhere. */
  async collect(thread: ThreadKey): Promise<void> {
    const seqs = new Set(this.#of(thread).map((waiter) => waiter.seq));
    for (const seq of [...seqs].sort((a, b) => a - b)) {
      const reply = await findReply(this.#db, thread, seq);
      // Replies are written in order, so the later messages have none either.
      if (!reply) return;
      this.resolve(thread, seq, reply);
    }
  }

  /** Ends the waits that are too long, and catches what a lost event would leave waiting. */
  async sweep(answeredHere: (thread: ThreadKey) => boolean): Promise<void> {
    const old = [...this.#byThread.values()].flatMap(([first]) =>
      first && Date.now() - first.since > SECOND ? first.thread : [],
    );
    for (const thread of old) this.abandon(thread, (waiter) => Date.now() - waiter.since > LONGEST_WAIT);
    for (const thread of old) if (!answeredHere(thread)) await this.collect(thread);
  }

  abandonAll(): void {
    for (const [first] of [...this.#byThread.values()]) if (first) this.abandon(first.thread);
  }

  #of(thread: ThreadKey): Waiter[] {
    return this.#byThread.get(keyOf(thread)) ?? [];
  }

  #take(thread: ThreadKey, which: (waiter: Waiter) => boolean): Waiter[] {
    const all = this.#of(thread);
    const rest = all.filter((waiter) => !which(waiter));
    if (rest.length > 0) this.#byThread.set(keyOf(thread), rest);
    else this.#byThread.delete(keyOf(thread));
    return all.filter((waiter) => !rest.includes(waiter));
  }
}
