import { Badge, Box, Group, Paper, Text } from '@mantine/core';
import { BookOpen, FileText, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useList } from '../api/hooks.js';
import { path } from '../api/request.js';
import type { Entry } from '../api/types.js';
import { useCommonWords } from '../language/common.js';
import { useFormat } from '../language/format.js';
import { DeleteButton } from '../parts/actions.js';
import { Row } from '../parts/layout.js';
import { Rows } from '../parts/loaded.js';
import { SearchBox } from '../parts/search-box.js';
import { useSession } from '../shell/session.js';
import { Citations } from './citations.js';
import { AddEntry, EditEntry } from './entry-form.js';
import { useKnowledgeWords } from './wording.js';

export function Entries(): ReactNode {
  const words = useKnowledgeWords();
  const { noMatch } = useCommonWords();
  const [q, search] = useState('');
  const entries = useList<Entry>('/knowledge/entries', { q });
  return (
    <>
      <Group justify="space-between" gap="xs" wrap="nowrap">
        <Box flex={1} maw={360}>
          <SearchBox label={words.search} onSearch={search} />
        </Box>
        <AddEntry label={words.add} button={{ variant: 'filled', leftSection: <Plus /> }} />
      </Group>
      <Paper>
        <Rows
          list={entries}
          empty={q ? { title: noMatch } : { icon: BookOpen, title: words.noEntries, hint: words.noEntriesHint }}
        >
          {(entry) => <EntryRow key={entry.id} entry={entry} />}
        </Rows>
      </Paper>
    </>
  );
}

function EntryRow({ entry }: { entry: Entry }): ReactNode {
  const words = useKnowledgeWords();
  const format = useFormat();
  const isAdmin = useSession().isAtLeast('admin');
  const { id, question, editable, from, until } = entry;
  const wordings = [...entry.similar, ...entry.added];
  const limits = [...entry.skus, ...entry.categories];
  if (from || until) limits.push([from, until].map((end) => (end ? format.time(end) : '')).join(' – '));
  return (
    <Row>
      <Group gap="xs" align="flex-start">
        <Box flex="1 1 24rem">
          <Group gap={8}>
            <Text fw={600}>{question}</Text>
            {editable ? (
              <Badge color="blue">{words.inConsole}</Badge>
            ) : (
              <Badge leftSection={<FileText />} fw={400}>
                {entry.source}
              </Badge>
            )}
            {limits.length > 0 && (
              <Badge color="yellow" maw="100%">
                {limits.join(', ')}
              </Badge>
            )}
          </Group>
          <Text className="prose" mt={4}>
            {entry.answer}
          </Text>
          {wordings.length > 0 && (
            <Text size="xs" c="dimmed" mt={4} lineClamp={1}>
              {wordings.join(' · ')}
            </Text>
          )}
        </Box>
        <Group gap={6}>
          <Citations chunkId={id} title={question} />
          {isAdmin && <EditEntry entry={entry} />}
          {isAdmin && editable && <DeleteButton name={question} route={path`/knowledge/entries/${id}`} />}
        </Group>
      </Group>
    </Row>
  );
}
