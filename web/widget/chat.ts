import type { Identity } from './identity';
import { type Connection, LiveThread, THREAD } from './live';
import { toDataUrl } from './photos';
import { dataOf, RequestFailure, readEvents } from './server';
import type { Answer, Feedback, Message, PageContext, ReplyEvent, ThreadEvent } from './types';

export interface Photo {
  blob: Blob;
  url: string;
  /** Known once it is uploaded. */
  id?: string;
}

/** A message on its way, shown until the thread itself holds it and its reply. */
export interface Outgoing {
  id: string;
  text: string;
  photos: Photo[];
  context: PageContext;
  state: 'sending' | 'answering' | 'answered' | 'failed' | 'limited';
  /** Provisional while `answering`. */
  answer?: Answer;
}

const newMessageId = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

/** One person's conversation. When the login changes it is dropped whole, with everything in flight. */
export class Chat {
  messages: Message[] = [];
  outgoing: Outgoing[] = [];
  feedback: Feedback[] = [];
  connection: Connection = 'connecting';
  hasHistory = false;
  readonly live: LiveThread;
  private readonly photoUrls = new Map<string, Promise<string>>();
  private lastSend: Promise<unknown> = Promise.resolve();

  constructor(
    readonly identity: Identity,
    private readonly changed: () => void,
  ) {
    this.live = new LiveThread(
      identity,
      (event) => this.receive(event),
      (connection) => {
        this.connection = connection;
        changed();
      },
    );
  }

  get hasBegun(): boolean {
    return this.identity.saved.read().seen !== undefined;
  }

  get unread(): number {
    const { seen = Infinity } = this.identity.saved.read();
    return this.messages.filter((message) => message.role !== 'customer' && message.seq > seen).length;
  }

  markSeen(): void {
    const seen = this.messages[this.messages.length - 1]?.seq;
    if (seen !== undefined && seen !== this.identity.saved.read().seen) this.identity.saved.write({ seen });
  }

  send(text: string, photos: Photo[], context: PageContext): void {
    const message: Outgoing = { id: newMessageId(), text, photos, context, state: 'sending' };
    this.outgoing.push(message);
    this.deliver(message);
  }

  /** Safe to repeat: the server answers a message id once. */
  async deliver(message: Outgoing): Promise<void> {
    const update = (changes: Partial<Outgoing>): void => {
      Object.assign(message, changes);
      this.settle();
    };
    update({ state: 'sending', answer: undefined });
    // Each message waits until the one before it is stored, so that they keep their order.
    const stored = this.lastSend.then(() => this.post(message));
    this.lastSend = stored.catch(() => {});
    try {
      const response = await stored;
      if (!this.hasBegun) this.identity.saved.write({ seen: 0 });
      update({ state: 'answering' });
      await readEvents<ReplyEvent>(response, (event) => {
        if (event.type === 'done') update({ state: 'answered', answer: { ...event.data, text: event.data.answer } });
        if (event.type !== 'token') return;
        const text = (message.answer?.text ?? '') + event.content;
        update({ answer: { trace_id: null, text, sources: [], suggestions: [], cards: [] } });
      });
      if (message.state !== 'answered') throw new Error('the reply was cut short');
    } catch (error) {
      const status = error instanceof RequestFailure ? error.status : 0;
      if (status === 401) this.connection = 'refused';
      update({ state: status === 429 ? 'limited' : 'failed', answer: undefined });
    }
  }

  storedCopy({ id }: Outgoing): Message | undefined {
    return this.messages.find((message) => message.message_id === id);
  }

  /** The stored reply can arrive before the stream that carries the same words has ended. */
  awaitsReply(message: Outgoing): boolean {
    if (message.state === 'answered')
      return !!message.answer?.text && !this.messages.some(({ trace_id }) => trace_id === message.answer?.trace_id);
    const seq = this.storedCopy(message)?.seq ?? Infinity;
    return message.state === 'answering' && !this.messages.some((other) => other.trace_id && other.seq > seq);
  }

  async giveFeedback(path: string, body: object): Promise<void> {
    const given = await dataOf<Feedback>(await this.identity.fetch(path, { body }));
    this.feedback = [given, ...this.feedback];
    this.changed();
  }

  photoUrl(id: string): Promise<string> {
    const url =
      this.photoUrls.get(id) ??
      this.identity.fetch(`attachments/${id}`).then(async (response) => toDataUrl(await response.blob()));
    this.photoUrls.set(id, url);
    url.catch(() => this.photoUrls.delete(id));
    return url;
  }

  private async post({ id, text, photos, context }: Outgoing): Promise<Response> {
    for (const photo of photos) {
      photo.id ??= (await dataOf<{ id: string }>(await this.identity.fetch('attachments', { body: photo.blob }))).id;
      this.photoUrls.set(photo.id, Promise.resolve(photo.url));
    }
    return this.identity.fetch('chat/stream', {
      body: {
        thread_id: THREAD,
        message_id: id,
        message: text,
        attachments: photos.map((photo) => photo.id),
        // A query string may hold the shop's own secrets.
        context: { ...context, url: (location.origin + location.pathname).slice(0, 2000) },
      },
    });
  }

  private receive(event: ThreadEvent): void {
    this.messages = event.type === 'history' ? event.items : [...this.messages, event.data];
    this.hasHistory = true;
    this.settle();
    if (event.type === 'history' && event.items.length > 0) this.loadFeedback().catch(() => {});
  }

  private async loadFeedback(): Promise<void> {
    const { items } = await dataOf<{ items: Feedback[] }>(await this.identity.fetch(`threads/${THREAD}/feedback`));
    this.feedback = [...this.feedback, ...items];
    this.changed();
  }

  private settle(): void {
    const inFlight = (message: Outgoing): boolean => message.state === 'sending' || message.state === 'answering';
    this.outgoing = this.outgoing.filter(
      (message) => inFlight(message) || !this.storedCopy(message) || this.awaitsReply(message),
    );
    this.changed();
  }
}
