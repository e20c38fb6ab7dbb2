import { Badge, Group, Paper, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { type List, useList } from '../api/hooks.js';
import type { LoadReport } from '../api/types.js';
import { labelOf } from '../language/language.js';
import { Row, Toolbar } from '../parts/layout.js';
import { Rows } from '../parts/loaded.js';
import { Problems } from '../parts/problems.js';
import { useKnowledgeWords } from './wording.js';

export const useReports = (): List<LoadReport> => useList('/reports');

export function Reports(): ReactNode {
  const words = useKnowledgeWords();
  return (
    <>
      <Toolbar hint={words.reportsHint} />
      <Paper>
        <Rows list={useReports()} empty={{ title: words.noFiles }}>
          {({ part, notes, problems }) => (
            <Row key={part}>
              <Group gap="xs">
                <Text fw={600}>{labelOf(words.parts, part)}</Text>
                {problems.length === 0 && <Badge color="green">{words.noProblems}</Badge>}
              </Group>
              {notes.length > 0 && (
                <Text c="dimmed" className="prose">
                  {notes.join('\n')}
                </Text>
              )}
              <Problems problems={problems} />
            </Row>
          )}
        </Rows>
      </Paper>
    </>
  );
}
