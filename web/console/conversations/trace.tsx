import { Button, SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useGet } from '../api/hooks.js';
import { path } from '../api/request.js';
import type { Trace } from '../api/types.js';
import { useCommonWords } from '../language/common.js';
import { useFormat } from '../language/format.js';
import { Panel, Screen } from '../parts/layout.js';
import { Loaded } from '../parts/loaded.js';
import { Bubble, Cited } from './bubble.js';
import { TurnTimeline } from './timeline.js';
import { useConversationWords } from './wording.js';

export default function TraceScreen({ id = '' }: { id?: string }): ReactNode {
  const words = useConversationWords();
  const common = useCommonWords();
  const format = useFormat();
  return (
    <Loaded query={useGet<Trace>(path`/traces/${id}`)}>
      {({ message, reply, conversation_id, created_at }) => (
        <Screen
          title={words.turn}
          hint={format.time(created_at)}
          actions={
            <Button component={Link} href={path`/conversations/${conversation_id}`} size="xs" variant="default">
              {words.openConversation}
            </Button>
          }
        >
          <SimpleGrid cols={{ base: 1, sm: 2 }} style={{ alignItems: 'start' }}>
            <Panel title={common.conversation}>
              <Bubble from="customer" caption={common.customer}>
                {message ?? words.erased}
              </Bubble>
              {reply.answer && (
                <Bubble from="bot" caption={words.bot}>
                  {reply.answer}
                  <Cited sources={reply.sources} />
                </Bubble>
              )}
            </Panel>
            <Panel title={words.why}>
              <TurnTimeline id={id} />
            </Panel>
          </SimpleGrid>
        </Screen>
      )}
    </Loaded>
  );
}
