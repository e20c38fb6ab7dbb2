import { Badge, Button, Group, Paper, Text, TextInput } from '@mantine/core';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SearchResult } from '../../../src/knowledge/search-result.js';
import { useApi } from '../api/hooks.js';
import type { Hit } from '../api/types.js';
import { useResults } from '../conversations/wording.js';
import { useAction } from '../parts/actions.js';
import { type Fields, onFields } from '../parts/fields.js';
import { Row, Toolbar } from '../parts/layout.js';
import { Empty } from '../parts/loaded.js';
import { Score } from '../parts/score.js';
import { Citations } from './citations.js';
import { AddEntry } from './entry-form.js';
import { useKnowledgeWords } from './wording.js';

const COLOURS = { answer: 'green', suggest: 'yellow', none: 'red' };

export function Tester(): ReactNode {
  const words = useKnowledgeWords();
  const { decisions } = useResults();
  const { send } = useApi();
  const { mutate, data, variables, isPending } = useAction((fields: Fields) =>
    send<Pick<SearchResult, 'decision'> & { hits: Hit[] }>('POST', '/knowledge/search', fields),
  );
  return (
    <>
      <Toolbar hint={words.testerHint} />
      <form onSubmit={onFields(mutate)}>
        <Group gap="xs" align="flex-end">
          <TextInput name="query" label={words.ask} flex="3 1 16rem" required withAsterisk={false} />
          <TextInput name="sku" label={words.sku} flex="1 1 10rem" />
          <Button type="submit" loading={isPending}>
            {words.test}
          </Button>
        </Group>
      </form>
      {data && (
        <>
          <Group justify="space-between" role="status">
            <Badge size="lg" color={COLOURS[data.decision]}>
              {decisions[data.decision]}
            </Badge>
            {data.decision !== 'answer' && <AddEntry label={words.add} question={variables?.query} />}
          </Group>
          <Paper>
            {data.hits.length === 0 && <Empty icon={SearchX} title={words.noHits} />}
            {data.hits.map(({ chunk_id, kind, title, source, score, text, quote }) => (
              <Row key={chunk_id}>
                <Group gap="xs">
                  <Score score={score} />
                  <Text fw={600}>{title}</Text>
                  <Badge fw={400} mr="auto">
                    {words.kinds[kind]} · {source}
                  </Badge>
                  <Citations chunkId={chunk_id} title={title} />
                </Group>
                <Text className="prose" lineClamp={5}>
                  {quote ?? text}
                </Text>
              </Row>
            ))}
          </Paper>
        </>
      )}
    </>
  );
}
