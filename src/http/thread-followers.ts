import { keyOf } from '../conversation/waiters.js';
import { XiaoerError } from '../core/errors.js';
import { RESYNC, type Store } from '../storage/store.js';
import { THREAD_TOPIC, type ThreadKey } from '../threads/threads.js';
import type { EventStream } from './event-stream.js';

const MOST_FOLLOWERS = 10_000;
const MOST_PER_THREAD = 20;

interface Follower {
  stream: EventStream;
  wake(): void;
}

/** The live connections to threads. They share one subscription, so an idle one costs a socket and no query. */
export class ThreadFollowers {
  readonly #byThread = new Map<string, Set<Follower>>();
  readonly #unsubscribes: (() => void)[];
  #count = 0;
  #closed = false;

  constructor(store: Store) {
    this.#unsubscribes = [
      store.subscribe(THREAD_TOPIC, (thread) => {
        for (const follower of this.#byThread.get(keyOf(thread)) ?? []) follower.wake();
      }),
      store.subscribe(RESYNC, () => {
        for (const follower of this.#all()) follower.wake();
      }),
    ];
  }

  /**
   * Runs `catchUp` now and after each change to the thread, never twice at once. If it fails the stream ends, and the
   * client resumes from its last event.
   */
  follow(thread: ThreadKey, open: () => EventStream, catchUp: (stream: EventStream) => Promise<void>): void {
    const key = keyOf(thread);
    const followers = this.#byThread.get(key) ?? new Set<Follower>();
    if (this.#closed || this.#count >= MOST_FOLLOWERS)
      throw new XiaoerError('unavailable', 'this server takes no more live connections; try again shortly');
    if (followers.size >= MOST_PER_THREAD)
      throw new XiaoerError('rate_limited', `this thread already has ${MOST_PER_THREAD} live connections`);

    const stream = open();
    let running = Promise.resolve();
    let queued = false;
    function wake(): void {
      if (queued) return;
      queued = true;
      running = running
        .then(() => {
          queued = false;
          return catchUp(stream);
        })
        .catch(() => stream.end());
    }

    const follower = { stream, wake };
    this.#byThread.set(key, followers.add(follower));
    this.#count++;
    stream.onClose(() => {
      this.#count--;
      followers.delete(follower);
      if (followers.size === 0) this.#byThread.delete(key);
    });
    wake();
  }

  close(): void {
    this.#closed = true;
    for (const unsubscribe of this.#unsubscribes) unsubscribe();
    for (const { stream } of this.#all()) stream.end();
  }

  #all(): Follower[] {
    return [...this.#byThread.values()].flatMap((followers) => [...followers]);
  }
}
