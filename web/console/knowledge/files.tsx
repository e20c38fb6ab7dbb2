import { Badge, Checkbox, Group, Paper, Text } from '@mantine/core';
import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useList } from '../api/hooks.js';
import { path } from '../api/request.js';
import type { KnowledgeFile } from '../api/types.js';
import { useCommonWords } from '../language/common.js';
import { DeleteButton } from '../parts/actions.js';
import { Row, Toolbar } from '../parts/layout.js';
import { Rows } from '../parts/loaded.js';
import { Problems } from '../parts/problems.js';
import { UploadButton } from '../parts/upload-button.js';
import { useSession } from '../shell/session.js';
import { useKnowledgeWords } from './wording.js';

export function Files(): ReactNode {
  const words = useKnowledgeWords();
  const { origins } = useCommonWords();
  const isAdmin = useSession().isAtLeast('admin');
  return (
    <>
      <Toolbar hint={words.filesHint}>
        {isAdmin && (
          <UploadButton route="/knowledge/files" query={({ replace }) => ({ replace: Boolean(replace) })}>
            <Checkbox name="replace" label={words.replace} />
          </UploadButton>
        )}
      </Toolbar>
      <Paper>
        <Rows list={useList<KnowledgeFile>('/knowledge/files')} empty={{ icon: FileText, title: words.noFiles }}>
          {({ id, source, entries, chunks, problems }) => (
            <Row key={id ?? source}>
              <Group gap="xs">
                <Text fw={600}>{source}</Text>
                <Badge color={id ? 'blue' : 'gray'}>{origins[id ? 'upload' : 'folder']}</Badge>
                <Text c="dimmed" ml="auto">
                  {[entries && words.entries(entries), chunks && words.chunks(chunks)].filter(Boolean).join(' · ')}
                </Text>
                {isAdmin && id && <DeleteButton name={source} route={path`/knowledge/files/${id}`} />}
              </Group>
              <Problems problems={problems} />
            </Row>
          )}
        </Rows>
      </Paper>
    </>
  );
}
