import { Button, Drawer, Group, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { Quote } from 'lucide-react';
import type { ReactNode } from 'react';
import { useList } from '../api/hooks.js';
import { path } from '../api/request.js';
import type { Citation } from '../api/types.js';
import { Thumb } from '../conversations/bubble.js';
import { useCommonWords } from '../language/common.js';
import { SampleMark } from '../parts/customer.js';
import { LinkRow } from '../parts/layout.js';
import { Rows } from '../parts/loaded.js';
import { Ago } from '../parts/time.js';
import { useKnowledgeWords } from './wording.js';

export function Citations({ chunkId, title }: { chunkId: string; title: string }): ReactNode {
  const words = useKnowledgeWords();
  const common = useCommonWords();
  const [opened, { open, close }] = useDisclosure();
  return (
    <>
      <Button size="xs" variant="subtle" onClick={open}>
        {words.citations}
      </Button>
      {opened && (
        <Drawer
          opened
          onClose={close}
          position="right"
          title={
            <b>
              {words.citations} · {title}
            </b>
          }
          closeButtonProps={{ 'aria-label': common.close }}
          styles={{ body: { padding: 0 } }}
        >
          <CitingAnswers chunkId={chunkId} />
        </Drawer>
      )}
    </>
  );
}

function CitingAnswers({ chunkId }: { chunkId: string }): ReactNode {
  const { notCited } = useKnowledgeWords();
  return (
    <Rows list={useList<Citation>('/citations', { chunk_id: chunkId })} empty={{ icon: Quote, title: notCited }}>
      {({ trace_id, thread_id, message, answer, score, created_at }) => (
        <LinkRow key={trace_id} to={path`/traces/${trace_id}`}>
          <Group gap={6}>
            <Text fw={600}>{message}</Text>
            <Thumb score={score} />
            <SampleMark thread={thread_id} />
            <Ago at={created_at} />
          </Group>
          <Text c="dimmed" lineClamp={2}>
            {answer}
          </Text>
        </LinkRow>
      )}
    </Rows>
  );
}
