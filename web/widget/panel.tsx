import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Chat, Photo } from './chat';
import { Composer, isComposing } from './composer';
import { Icon } from './icon';
import { Transcript } from './transcript';
import type { Language, WidgetSettings } from './types';
import { WORDING } from './wording';

interface PanelProps {
  chat: Chat;
  settings: WidgetSettings;
  language: Language;
  open: boolean;
  onToggle(open: boolean): void;
  onSend(text: string, photos?: Photo[]): void;
}

/** As in the style sheet: here the panel covers the page. */
const isFullScreen = (): boolean => matchMedia('(max-width: 520px), (max-height: 480px)').matches;

function keepFocusInside(event: KeyboardEvent, panel: HTMLElement): void {
  const stops = panel.querySelectorAll<HTMLElement>('button');
  const [first, last] = [stops[0], stops[stops.length - 1]];
  if (event.target !== (event.shiftKey ? first : last)) return;
  event.preventDefault();
  (event.shiftKey ? last : first)?.focus();
}

export function Panel({ chat, settings, language, open, onToggle, onSend }: PanelProps): VNode {
  const words = WORDING[language];
  const panel = useRef<HTMLDivElement>(null);
  const input = useRef<HTMLTextAreaElement>(null);
  const launcher = useRef<HTMLButtonElement>(null);
  const wasOpen = useRef(false);
  // On a touch screen, focusing the box would raise the keyboard over what there is to read.
  const focusPanel = (): void => (matchMedia('(pointer: coarse)').matches ? panel : input).current?.focus();

  useEffect(() => {
    if (open) focusPanel();
    else if (wasOpen.current) launcher.current?.focus();
    wasOpen.current = open;
  }, [open]);

  const { unread, connection } = chat;
  return (
    <div class={open ? 'widget open' : 'widget'} lang={language}>
      <div
        ref={panel}
        class="panel"
        role="dialog"
        aria-label={words.title}
        aria-modal={open && isFullScreen()}
        tabIndex={-1}
        hidden={!open}
        onKeyDown={(event) => {
          // The page's shortcuts cannot tell that these keys are being typed into a box.
          event.stopPropagation();
          if (event.key === 'Escape' && !isComposing(event)) onToggle(false);
          if (event.key === 'Tab' && isFullScreen()) keepFocusInside(event, event.currentTarget);
        }}
      >
        <header>
          <span class="avatar">
            <Icon name="chat" />
          </span>
          <div>
            <h2>{settings.name ?? words.title}</h2>
            <p>{words.subtitle}</p>
          </div>
          <button type="button" aria-label={words.close} onClick={() => onToggle(false)}>
            <Icon name="close" />
          </button>
        </header>
        <div class="banner" role="status">
          {(connection === 'lost' || connection === 'refused') && words[connection]}
        </div>
        <Transcript
          chat={chat}
          words={words}
          settings={settings}
          language={language}
          onSuggestion={(text) => {
            onSend(text);
            focusPanel();
          }}
        />
        <Composer words={words} longest={settings.longest_message} input={input} onSend={onSend} />
      </div>
      <button
        ref={launcher}
        type="button"
        class="launcher"
        part="launcher"
        aria-label={unread > 0 ? words.unread(unread) : words.launcher}
        aria-expanded={open}
        onClick={() => onToggle(!open)}
      >
        <Icon name={open ? 'close' : 'chat'} />
        {unread > 0 && <span class="badge">{unread}</span>}
      </button>
    </div>
  );
}
