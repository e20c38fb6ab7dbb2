import type { Identity } from './identity';
import { RequestFailure, readEvents } from './server';
import type { ThreadEvent } from './types';

export type Connection = 'connecting' | 'live' | 'lost' | 'refused';

/** The colon makes the server give each customer a thread of their own under this one name. */
export const THREAD = 'web:widget';
const LONGEST_PAUSE = 15_000;

/** Keeps one connection to the thread's events, resuming after the last one received. */
export class LiveThread {
  private lastEventId: string | undefined;
  private running: AbortController | undefined;

  constructor(
    private readonly identity: Identity,
    private readonly receive: (event: ThreadEvent) => void,
    private readonly report: (connection: Connection) => void,
  ) {}

  start(): void {
    if (this.running) return;
    this.running = new AbortController();
    this.follow(this.running.signal);
  }

  stop(): void {
    this.running?.abort();
    this.running = undefined;
  }

  private async follow(signal: AbortSignal): Promise<void> {
    for (let failures = 0; !signal.aborted; failures++) {
      let pause = 0;
      try {
        const headers = this.lastEventId ? { 'last-event-id': this.lastEventId } : undefined;
        const response = await this.identity.fetch(`threads/${THREAD}/events`, { headers, signal });
        failures = 0;
        this.report('live');
        await readEvents<ThreadEvent>(response, (event, id) => {
          this.lastEventId = id;
          this.receive(event);
        });
      } catch (error) {
        if (signal.aborted) return;
        if (error instanceof RequestFailure) {
          if (error.status === 401) {
            this.stop();
            return this.report('refused');
          }
          pause = error.retryAfter * 1000;
        }
        if (failures > 0) this.report('lost');
      }
      // Spread out, so that a restarted server is not met by every browser at once.
      pause += Math.min(500 * 2 ** failures, LONGEST_PAUSE) * (0.5 + Math.random());
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
}
