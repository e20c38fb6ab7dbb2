import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type ChatProps, Thumbs } from './feedback';
import { RichText } from './rich-text';
import type { Answer, Card, Message } from './types';
import type { Wording } from './wording';

interface RowProps {
  speaker: Message['role'];
  words: Wording;
  children: ComponentChildren;
}

export function Row({ speaker, words, children }: RowProps): VNode {
  return (
    <div class={`row ${speaker}`}>
      <span class={speaker === 'staff' ? 'speaker' : 'for-readers'}>{words.speakers[speaker]}</span>
      {children}
    </div>
  );
}

function CardView({ card, words }: { card: Card; words: Wording }): VNode {
  return (
    <div class="card">
      <div class="card-title">
        <strong>{card.title}</strong>
        {!card.title.includes(card.id) && <span>{`${words.cards[card.type]} ${card.id}`}</span>}
      </div>
      <dl>
        {card.fields.map(({ label, value }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

export function AnswerView({ chat, words, answer }: ChatProps & { answer: Answer }): VNode {
  const sources = [...new Set(answer.sources.map(({ title }) => title))];
  return (
    <>
      <div class="bubble">
        <RichText text={answer.text} />
        {sources.length > 0 && <div class="sources">{words.sources + sources.join(' · ')}</div>}
      </div>
      {answer.cards.map((card) => (
        <CardView key={card.id} card={card} words={words} />
      ))}
      {answer.trace_id && <Thumbs chat={chat} words={words} traceId={answer.trace_id} />}
    </>
  );
}

export function PhotoView({ chat, words, id, url }: ChatProps & { id?: string; url?: string }): VNode {
  const [loaded, setLoaded] = useState(url);
  useEffect(() => {
    if (id && !url) chat.photoUrl(id).then(setLoaded, () => {});
  }, [chat, id, url]);
  return loaded ? <img class="sent-photo" src={loaded} alt={words.photo} /> : <div class="bubble">[{words.photo}]</div>;
}
