import { Group, List, Paper, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useList } from '../api/hooks.js';
import type { Case, Ticket } from '../api/types.js';
import { useResults } from '../conversations/wording.js';
import { labelOf } from '../language/language.js';
import { Facts, Labelled } from '../parts/layout.js';
import { CaseLine } from './case-parts.js';
import { OpenCase } from './open-case.js';
import { useTicketWords } from './ticket-wording.js';

function Lines({ label, lines }: { label: string; lines: string[] }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <Labelled label={label}>
      <List size="sm" spacing={4}>
        {[...new Set(lines)].map((line) => (
          <List.Item key={line}>
            <span className="prose">{line}</span>
          </List.Item>
        ))}
      </List>
    </Labelled>
  );
}

export function Pack({ ticket: { pack, thread_id } }: { ticket: Ticket }): ReactNode {
  const words = useTicketWords();
  const { moods } = useResults();
  const { data: cases = [] } = useList<Case>('/cases', { thread_id });
  return (
    <Stack gap="lg">
      <Paper p="sm" bg="var(--accent-wash)" withBorder={false}>
        <Labelled label={words.nextStep}>
          <Text>{pack.next_step}</Text>
        </Labelled>
      </Paper>
      <Labelled label={words.summary}>
        <Text className="prose">{pack.summary}</Text>
        <Facts rows={[[words.mood, labelOf(moods, pack.mood)]]} />
      </Labelled>
      {pack.brief && (
        <Labelled label={words.brief}>
          <Text className="prose">{pack.brief}</Text>
        </Labelled>
      )}
      {pack.cards.length > 0 && (
        <Labelled label={words.orders}>
          {pack.cards.map(({ type, id, title, fields }) => (
            <Paper key={type + id} p="sm">
              <Text fw={600} mb={6}>
                {title}
              </Text>
              <Facts rows={fields.map(({ label, value }) => [label, value])} />
            </Paper>
          ))}
        </Labelled>
      )}
      {cases.length > 0 && (
        <Labelled label={words.cases}>
          {cases.map((item) => (
            <CaseLine key={item.id} item={item} />
          ))}
        </Labelled>
      )}
      <Group>
        <OpenCase orderId={pack.order_ids[0]} threadId={thread_id} />
      </Group>
      <Lines label={words.notes} lines={pack.notes} />
      <Lines label={words.words} lines={pack.customer_words} />
      <Lines label={words.tried} lines={pack.tried} />
      <Lines label={words.sources} lines={pack.sources.map(({ title, source }) => `${title} (${source})`)} />
    </Stack>
  );
}
