import { Button, Code, Group, Paper, Text } from '@mantine/core';
import { Download, FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi, useList } from '../api/hooks.js';
import { path } from '../api/request.js';
import type { Scenario } from '../api/types.js';
import { DeleteButton } from '../parts/actions.js';
import { Row, Toolbar } from '../parts/layout.js';
import { Rows } from '../parts/loaded.js';
import { Ago } from '../parts/time.js';
import { useReviewWords } from './wording.js';

export function Scenarios(): ReactNode {
  const words = useReviewWords();
  const { url } = useApi();
  const scenarios = useList<Scenario>('/scenarios');
  return (
    <>
      <Toolbar hint={words.scenariosHint}>
        {Boolean(scenarios.data?.length) && (
          <Button
            component="a"
            href={url('/scenarios.yaml')}
            download
            size="xs"
            variant="default"
            leftSection={<Download />}
          >
            {words.download}
          </Button>
        )}
      </Toolbar>
      <Paper>
        <Rows list={scenarios} empty={{ icon: FlaskConical, title: words.noScenarios, hint: words.noScenariosHint }}>
          {({ id, name, yaml, created_at }) => (
            <Row key={id}>
              <Group gap="xs" wrap="nowrap">
                <Text fw={600}>{name}</Text>
                <Ago at={created_at} />
                <DeleteButton name={name} route={path`/scenarios/${id}`} />
              </Group>
              <Code block style={{ whiteSpace: 'pre-wrap' }}>
                {yaml}
              </Code>
            </Row>
          )}
        </Rows>
      </Paper>
    </>
  );
}
