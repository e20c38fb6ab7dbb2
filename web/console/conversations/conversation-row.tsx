import { Badge, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { path } from '../api/request.js';
import type { Conversation } from '../api/types.js';
import { SampleMark, shortId } from '../parts/customer.js';
import { LinkRow } from '../parts/layout.js';
import { Ago } from '../parts/time.js';
import { ENDING_COLOURS, useConversationWords, useResults } from './wording.js';

export function EndingBadge({ ending }: Pick<Conversation, 'ending'>): ReactNode {
  return <Badge color={ENDING_COLOURS[ending]}>{useResults().endings[ending]}</Badge>;
}

export function ConversationRow({ item, current }: { item: Conversation; current?: boolean }): ReactNode {
  const words = useConversationWords();
  return (
    <LinkRow to={path`/conversations/${item.id}`} current={current}>
      <Group gap={6} wrap="nowrap">
        <Text fw={600} truncate>
          {item.opening ?? words.erased}
        </Text>
        <Ago at={item.last_at} />
      </Group>
      <Group gap={6} wrap="nowrap">
        <EndingBadge ending={item.ending} />
        <SampleMark thread={item.thread_id} />
        <Text size="xs" c="dimmed" truncate>
          {words.turns(item.turns)} · {shortId(item.user_id)}
        </Text>
      </Group>
    </LinkRow>
  );
}
