import { render } from 'preact';
import { Chat, type Photo } from './chat';
import { Identity, ownerOf } from './identity';
import { mount } from './mount';
import { Panel } from './panel';
import { Server } from './server';
import type { Language, PageContext, TokenSource, WidgetSettings } from './types';

const asLanguage = (tag = ''): Language | undefined => /^(zh|en)/.exec(tag.toLowerCase())?.[1] as Language | undefined;

export interface Widget {
  toggle(open: boolean): void;
  send(text: string): void;
  /** Shows this person's conversation, and drops anyone else's. */
  become(source: TokenSource, token: string | undefined): void;
  /** True until `become`, and again after another tab has changed the login. */
  isVacant(): boolean;
  setContext(context: PageContext): void;
  setLanguage(tag: string): void;
}

export async function startWidget({ src, dataset }: HTMLScriptElement): Promise<Widget> {
  const base = new URL('.', src);
  const settings = await new Server(base, dataset.shop).json<WidgetSettings>('widget');
  const server = new Server(base, settings.shop);
  const root = await mount(dataset.color ?? settings.color, dataset.position);
  const container = root.appendChild(document.createElement('div'));
  let language = asLanguage(dataset.language) ?? settings.language;
  let context: PageContext = { sku: dataset.sku, order_id: dataset.orderId };
  let open = false;
  let chat: Chat | undefined;

  function update(): void {
    root.host.toggleAttribute('open', open && !!chat);
    if (!chat) {
      render(null, container);
      return;
    }
    // A browser allows only six connections to a server, so tabs in the background give theirs up.
    if (!document.hidden && (open || chat.hasBegun)) {
      if (chat.connection !== 'refused') chat.live.start();
    } else chat.live.stop();
    if (open && !document.hidden) chat.markSeen();
    render(<Panel key={chat} {...{ chat, settings, language, open }} onToggle={toggle} onSend={send} />, container);
  }

  function toggle(value: boolean): void {
    open = value;
    update();
  }

  function send(text: string, photos: Photo[] = []): void {
    chat?.send(text, photos, context);
  }

  function become(source: TokenSource, token: string | undefined): void {
    if (chat?.identity.owner === ownerOf(token)) {
      Object.assign(chat.identity, { source, token });
      if (chat.connection === 'refused') chat.connection = 'connecting';
    } else {
      chat?.live.stop();
      chat = new Chat(new Identity(server, source, token), update);
    }
    update();
  }

  /** When the login changes in another tab, this one drops its conversation too. */
  function followOtherTabs(): void {
    if (chat?.identity.saved.isSuperseded()) {
      chat.live.stop();
      chat = undefined;
    }
    update();
  }
  addEventListener('storage', followOtherTabs);
  document.addEventListener('visibilitychange', followOtherTabs);

  return {
    toggle,
    send,
    become,
    isVacant: () => !chat,
    setContext(value) {
      context = value;
    },
    setLanguage(tag) {
      language = asLanguage(tag) ?? language;
      update();
    },
  };
}
