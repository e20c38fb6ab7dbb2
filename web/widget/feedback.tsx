import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Chat } from './chat';
import { Icon } from './icon';
import { THREAD } from './live';
import type { Message } from './types';
import type { Wording } from './wording';

export interface ChatProps {
  chat: Chat;
  words: Wording;
}

type Stage = 'idle' | 'commenting' | 'thanked' | 'failed';

/** The score is saved at once, so it counts even if no comment follows. */
function useFeedback(chat: Chat, path: string): [Stage, (body: object, next: Stage) => void] {
  const [stage, setStage] = useState<Stage>('idle');
  const give = (body: object, next: Stage): void =>
    void chat.giveFeedback(path, body).then(
      () => setStage(next),
      () => setStage('failed'),
    );
  return [stage, give];
}

interface FollowUpProps {
  stage: Stage;
  prompt: string;
  words: Wording;
  onComment(comment: string): void;
}

function FollowUp({ stage, prompt, words, onComment }: FollowUpProps): VNode | null {
  const [comment, setComment] = useState('');
  if (stage === 'idle') return null;
  if (stage !== 'commenting') return <span class="note">{stage === 'thanked' ? words.thanks : words.notSaved}</span>;
  return (
    <form
      class="comment"
      onSubmit={(event) => {
        event.preventDefault();
        onComment(comment);
      }}
    >
      <input
        aria-label={prompt}
        placeholder={prompt}
        maxLength={1000}
        onInput={(event) => setComment(event.currentTarget.value)}
      />
      <button type="submit">{words.submit}</button>
    </form>
  );
}

export function Thumbs({ chat, words, traceId }: ChatProps & { traceId: string }): VNode {
  const [stage, give] = useFeedback(chat, 'feedback');
  const score = chat.feedback.find(({ subject }) => subject === traceId)?.score;
  return (
    <div class="thumbs">
      {(['up', 'down'] as const).map((thumb) => (
        <button
          key={thumb}
          type="button"
          aria-label={words.thumbs[thumb]}
          title={words.thumbs[thumb]}
          aria-pressed={score === (thumb === 'up' ? 5 : 1)}
          onClick={() => give({ trace_id: traceId, thumb }, thumb === 'up' ? 'thanked' : 'commenting')}
        >
          <Icon name={thumb} />
        </button>
      ))}
      <FollowUp
        stage={stage}
        prompt={words.whatWasWrong}
        words={words}
        onComment={(comment) => give({ trace_id: traceId, thumb: 'down', comment }, 'thanked')}
      />
    </div>
  );
}

export function Rating({ chat, words, closing }: ChatProps & { closing: Message }): VNode {
  const [stage, give] = useFeedback(chat, `threads/${THREAD}/rating`);
  const { score = 0 } =
    chat.feedback.find(({ kind, created_at }) => kind === 'ticket' && created_at >= closing.created_at) ?? {};
  return (
    <fieldset class="rating">
      <legend>{words.rate}</legend>
      <div>
        {[1, 2, 3, 4, 5].map((stars) => (
          <button
            key={stars}
            type="button"
            class={stars <= score ? 'lit' : ''}
            aria-label={words.stars(stars)}
            aria-pressed={stars === score}
            onClick={() => give({ score: stars }, 'commenting')}
          >
            <Icon name="star" />
          </button>
        ))}
      </div>
      <FollowUp
        stage={stage}
        prompt={words.comment}
        words={words}
        onComment={(comment) => give({ score, comment }, 'thanked')}
      />
    </fieldset>
  );
}
