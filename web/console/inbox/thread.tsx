import { Badge, Button, Image, Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useApi } from '../api/hooks.js';
import { path } from '../api/request.js';
import type { Message, Page } from '../api/types.js';
import { Bubble, Cited } from '../conversations/bubble.js';
import { useConversationWords } from '../conversations/wording.js';
import { useFormat } from '../language/format.js';
import { TextLink } from '../parts/layout.js';
import { Loaded } from '../parts/loaded.js';

const SHOWN_AT_ONCE = 100;
const DELIVERY_COLOURS = { pending: 'gray', sent: 'gray', held: 'yellow', failed: 'red' };

export function useMessages(threadId: string) {
  const { url, send } = useApi();
  const route = path`/threads/${threadId}/messages`;
  return useQuery({
    queryKey: [route, url(route)],
    async queryFn(): Promise<Message[]> {
      const messages: Message[] = [];
      for (let cursor: string | null = ''; cursor !== null; ) {
        const page: Page<Message> = await send('GET', route, undefined, { cursor, limit: 200 });
        messages.push(...page.items);
        cursor = page.next_cursor;
      }
      return messages;
    },
    refetchInterval: ({ state }) => state.data?.some(({ delivery }) => delivery === 'pending') && 2000,
  });
}

export function Thread({ id }: { id: string }): ReactNode {
  const { earlier } = useConversationWords();
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  return (
    <div className="messages">
      <Loaded query={useMessages(id)}>
        {(messages) => (
          <Stack gap="sm" mb="auto" role="log">
            {messages.length > shown && (
              <Button variant="subtle" size="xs" onClick={() => setShown(shown + SHOWN_AT_ONCE)}>
                {earlier}
              </Button>
            )}
            {messages.slice(-shown).map((message) => (
              <ThreadMessage key={message.seq} message={message} />
            ))}
          </Stack>
        )}
      </Loaded>
    </div>
  );
}

export function ThreadMessage({ message }: { message: Message }): ReactNode {
  const words = useConversationWords();
  const format = useFormat();
  const { url } = useApi();
  const { role, author, delivery, trace_id } = message;
  const caption = (
    <>
      {role !== 'customer' && <span>{author ?? words[role]}</span>}
      <span>{format.time(message.created_at)}</span>
      {role === 'bot' && trace_id && <TextLink to={path`/traces/${trace_id}`}>{words.why}</TextLink>}
      {delivery && <Badge color={DELIVERY_COLOURS[delivery]}>{words.deliveries[delivery]}</Badge>}
    </>
  );
  return (
    <Bubble from={role} caption={caption}>
      {message.text}
      {message.attachments.map(({ type, id }) =>
        type === 'image' && id ? (
          <a key={id} href={url(path`/attachments/${id}`)} target="_blank" rel="noreferrer">
            <Image
              src={url(path`/attachments/${id}`)}
              alt={words.photo}
              radius="sm"
              my={4}
              mah={220}
              miw={48}
              fit="contain"
            />
          </a>
        ) : (
          <Badge key={id ?? type}>{words.attachments[type]}</Badge>
        ),
      )}
      <Cited sources={message.sources} />
    </Bubble>
  );
}
