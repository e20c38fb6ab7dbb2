import { Fragment, type VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { AnswerView, PhotoView, Row } from './bubbles';
import type { Outgoing } from './chat';
import { type ChatProps, Rating } from './feedback';
import type { Language, Message, WidgetSettings } from './types';

interface TranscriptProps extends ChatProps {
  settings: WidgetSettings;
  language: Language;
  onSuggestion(text: string): void;
}

/** A message shows its time after a pause this long. */
const PAUSE = 10 * 60_000;

function timeLabel({ created_at }: Message, language: Language): string {
  const time = new Date(created_at);
  const day = time.toDateString() === new Date().toDateString() ? {} : ({ month: 'short', day: 'numeric' } as const);
  return time.toLocaleString(language, { ...day, hour: 'numeric', minute: '2-digit' });
}

export function Transcript({ chat, words, settings, language, onSuggestion }: TranscriptProps): VNode {
  const { messages, outgoing } = chat;
  const scroller = useRef<HTMLDivElement>(null);
  const atEnd = useRef(true);
  const newest = outgoing[outgoing.length - 1];

  useEffect(() => {
    const element = scroller.current as HTMLDivElement;
    // Someone who has scrolled back to read is left where they are.
    const observer = new ResizeObserver(() => atEnd.current && element.scrollTo(0, element.scrollHeight));
    for (const observed of [element, ...element.children]) observer.observe(observed);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    if (!newest) return;
    atEnd.current = true;
    scroller.current?.scrollTo(0, scroller.current.scrollHeight);
  }, [newest]);

  // Turned on after the history is drawn, or a screen reader would read all of it out.
  const [announcing, setAnnouncing] = useState(false);
  useEffect(() => setAnnouncing(chat.hasHistory), [chat.hasHistory]);

  const props = { chat, words };
  const unstored = outgoing.filter((message) => !chat.storedCopy(message));
  const awaited = outgoing.filter((message) => chat.awaitsReply(message));
  const answering = awaited.find(({ state }) => state === 'answering');
  const closing = messages.filter((message) => message.ask_rating).pop();
  const last = unstored.length + awaited.length > 0 ? newest?.answer : (messages[messages.length - 1] ?? settings);

  const stored = (message: Message, index: number): VNode => (
    <Fragment key={message.seq}>
      {!(Date.parse(message.created_at) - Date.parse(messages[index - 1]?.created_at ?? '') < PAUSE) && (
        <time dateTime={message.created_at}>{timeLabel(message, language)}</time>
      )}
      <Row speaker={message.role} words={words}>
        {message.attachments.map(({ id }) => (
          <PhotoView key={id} {...props} id={id} />
        ))}
        {message.role !== 'customer' && <AnswerView {...props} answer={message} />}
        {message.role === 'customer' && message.text && <div class="bubble">{message.text}</div>}
        {message === closing && <Rating {...props} closing={message} />}
      </Row>
    </Fragment>
  );

  const onItsWay = (message: Outgoing): VNode => (
    <Fragment key={message.id}>
      {unstored.includes(message) && (
        <Row speaker="customer" words={words}>
          {message.photos.map(({ url }) => (
            <PhotoView key={url} {...props} url={url} />
          ))}
          {message.text && <div class={`bubble ${message.state}`}>{message.text}</div>}
          {(message.state === 'failed' || message.state === 'limited') && (
            <div class="failure" role="alert">
              {words[message.state]}
              <button type="button" onClick={() => chat.deliver(message)}>
                {words.retry}
              </button>
            </div>
          )}
        </Row>
      )}
      {message.answer && awaited.includes(message) && (
        <Row speaker="bot" words={words}>
          <AnswerView {...props} answer={message.answer} />
        </Row>
      )}
    </Fragment>
  );

  return (
    <div
      class="transcript"
      ref={scroller}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        atEnd.current = scrollHeight - scrollTop - clientHeight < 60;
      }}
    >
      {/* Only stored messages are in the log, so a screen reader hears each once and not word by word. */}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div role="log" aria-live={announcing ? 'polite' : 'off'} aria-label={words.conversation} tabIndex={0}>
        <Row speaker="bot" words={words}>
          <div class="bubble">{settings.greeting ?? words.greeting(settings.name)}</div>
        </Row>
        {messages.map(stored)}
      </div>
      <div>
        {outgoing.map(onItsWay)}
        {answering && !answering.answer && (
          <div class="row bot">
            <div class="bubble typing" role="status" aria-label={words.typing}>
              <i />
              <i />
              <i />
            </div>
          </div>
        )}
        {!!last?.suggestions.length && (
          <fieldset class="suggestions" aria-label={words.suggestions}>
            {last.suggestions.map((text) => (
              <button key={text} type="button" onClick={() => onSuggestion(text)}>
                {text}
              </button>
            ))}
          </fieldset>
        )}
      </div>
    </div>
  );
}
