import type { Inbox } from '../conversation/inbox.js';
import type { Shop } from '../conversation/shop.js';
import { SECOND } from '../core/clock.js';
import { messageOf } from '../core/errors.js';
import type { Setup } from '../shop/settings/schema.js';
import { configuredNotifiers } from './notices/configured.js';
import { deskOf } from './notices/dispatch.js';
import type { OpenNotifier, StaffNotifier } from './notices/port.js';
import type { Channel, OpenChannel } from './port.js';
import { receive } from './receive.js';

/** Channels and notifiers by name. A channel's name is also its callback's path and its threads' `channel`. */
export interface ChannelPlugins {
  channels?: Record<string, OpenChannel>;
  notifiers?: Record<string, OpenNotifier>;
}

export interface Outlets {
  channels: Map<string, Channel>;
  notifiers: Map<string, StaffNotifier>;
}

const NONE: Outlets = { channels: new Map(), notifiers: new Map() };

/** Knows each shop's channels and notifiers, and follows edits to its settings. */
export class ChannelHub {
  readonly #opened = new WeakMap<Setup, Outlets>();
  readonly #inbox: Inbox;
  readonly #plugins: ChannelPlugins;

  constructor(inbox: Inbox, plugins: ChannelPlugins) {
    this.#inbox = inbox;
    this.#plugins = plugins;
  }

  /** A trial run has none. */
  of(shop: Shop): Outlets {
    return shop.scratch ? NONE : this.configured(shop);
  }

  /** What the settings name, even in a trial run. Opening contacts nobody. */
  configured(shop: Shop): Outlets {
    const outlets = this.#opened.get(shop.setup) ?? this.#open(shop);
    this.#opened.set(shop.setup, outlets);
    return outlets;
  }

  /** Keeps the shop's long connections open until the returned function is called. */
  connect(shop: Shop): () => Promise<void> {
    let current = NONE;
    let connections: Promise<(() => void) | undefined>[] = [];
    const disconnect = async (): Promise<void> => {
      for (const close of await Promise.all(connections)) close?.();
    };
    const follow = (): void => {
      if (current === this.of(shop)) return;
      current = this.of(shop);
      const closed = disconnect();
      connections = [...current.channels].map(([channel, opened]) =>
        closed
          .then(() => opened.connect?.())
          .catch((error) => void shop.log.error({ shop: shop.id, channel, cause: messageOf(error) }, 'cannot connect')),
      );
    };
    follow();
    const timer = setInterval(follow, SECOND).unref();
    return () => {
      clearInterval(timer);
      return disconnect();
    };
  }

  #open(shop: Shop): Outlets {
    const outlets: Outlets = { channels: new Map(), notifiers: configuredNotifiers(shop) };
    for (const [name, open] of Object.entries(this.#plugins.channels ?? {})) {
      const channel = open({ shop, receive: (arrival) => receive(this.#inbox, shop, name, arrival) });
      if (channel) outlets.channels.set(name, channel);
      if (channel?.desk) outlets.notifiers.set(deskOf(name), channel.desk);
    }
    for (const [name, open] of Object.entries(this.#plugins.notifiers ?? {})) {
      const notifier = open(shop);
      if (notifier) outlets.notifiers.set(name, notifier);
    }
    return outlets;
  }
}
