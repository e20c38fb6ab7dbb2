import type { Receipt } from '../conversation/inbox.js';
import type { InboundMessage } from '../conversation/intake.js';
import type { Shop } from '../conversation/shop.js';
import type { StaffNotifier } from './notices/port.js';

/** A customer's message once the channel has verified and translated it. */
export interface Arrival extends Omit<InboundMessage, 'channel' | 'context'> {
  messageId: string;
  address: string;
  /** The platform's own record. It is masked, and kept for `retention.payloads_days`. */
  payload?: unknown;
  /** The platform's ids of the pictures, for `fetchPhoto`. They are fetched after the acknowledgement. */
  photos?: string[];
  /** How many sends this message earns and for how many milliseconds, where the platform counts them. */
  allowance?: { sends: number; lasts: number };
  /** Until this wall time nothing is pushed, because the channel may answer in its callback's response. */
  reserveUntil?: number;
}

export interface Received {
  /** How often the platform has now delivered this message. */
  arrivals: number;
  /** Missing when the message needed no turn, such as a rating. */
  receipt?: Receipt;
}

export interface ChannelHost {
  shop: Shop;
  /** Resolves once the message is durable: acknowledge it then, and not before. A repeat changes nothing. */
  receive(arrival: Arrival): Promise<Received>;
}

/** A request to `/channels/<shop>/<channel>`. Nothing in it has been verified. */
export interface Callback {
  method: string;
  query: URLSearchParams;
  headers: Record<string, string | string[] | undefined>;
  body: Buffer;
  /** Aborts when the platform hangs up. */
  signal: AbortSignal;
}

export interface CallbackResponse {
  type: string;
  body: string;
}

export interface Push {
  address: string;
  /** Plain text that fits `longest`. */
  text: string;
  /** The same on every retry of this text, for platforms that drop repeats. */
  key: string;
}

/** A way for customers to reach one shop. It verifies and translates; order, repeats and retries are not its job. */
export interface Channel {
  /** The most UTF-8 bytes in one message. */
  longest: number;
  /**
   * Settles within 30 s. `held` waits until the customer next writes. A throw is retried, but a `JobFailure` with
   * `never` marks the message as failed.
   */
  send(push: Push): Promise<'sent' | 'held'>;
  /** Throws a `XiaoerError` to refuse the request. */
  callback?(request: Callback): Promise<CallbackResponse>;
  fetchPhoto?(id: string): Promise<Uint8Array>;
  /** Opens a connection to the platform while the server listens, and gives the function that closes it. */
  connect?(): Promise<() => void>;
  /** For a platform where staff work too. */
  desk?: StaffNotifier;
}

/** Called for each shop, and again when its settings change. It gives nothing for a shop that lacks the channel. */
export type OpenChannel = (host: ChannelHost) => Channel | undefined;
