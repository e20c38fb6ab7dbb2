import { Badge, Group, Stack, Text } from '@mantine/core';
import { ThumbsDown, ThumbsUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Message } from '../api/types.js';
import { useConversationWords } from './wording.js';

interface BubbleProps {
  from: Message['role'];
  current?: boolean;
  caption?: ReactNode;
  children: ReactNode;
}

export function Bubble({ from, current, caption, children }: BubbleProps): ReactNode {
  return (
    <Stack className="message" gap={4} data-role={from} aria-current={current}>
      <div className="bubble prose">{children}</div>
      <Group gap="2px 8px" fz="xs" c="dimmed" justify={from === 'customer' ? 'flex-start' : 'flex-end'}>
        {caption}
      </Group>
    </Stack>
  );
}

export function Cited({ sources }: { sources: Message['sources'] }): ReactNode {
  const { cited } = useConversationWords();
  return sources.map(({ chunk_id, title, source }) => (
    <Text key={chunk_id} size="xs" c="dimmed" mt={4} title={source}>
      {cited} · {title}
    </Text>
  ));
}

export function Thumb({ score }: { score: number | null }): ReactNode {
  const { thumbUp, thumbDown } = useConversationWords();
  if (score === null) return null;
  return score > 3 ? (
    <Badge color="green" leftSection={<ThumbsUp />}>
      {thumbUp}
    </Badge>
  ) : (
    <Badge color="red" leftSection={<ThumbsDown />}>
      {thumbDown}
    </Badge>
  );
}
