import { Group, Paper, Text, Title } from '@mantine/core';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi, useList } from '../api/hooks.js';
import { path } from '../api/request.js';
import type { Case, FailedJob } from '../api/types.js';
import { labelOf } from '../language/language.js';
import { ActionButton, DialogButton } from '../parts/actions.js';
import { Row, Screen, TextLink } from '../parts/layout.js';
import { Rows } from '../parts/loaded.js';
import { Ago } from '../parts/time.js';
import { CaseRow } from './case-parts.js';
import { useCaseWords } from './case-wording.js';

export default function Todos(): ReactNode {
  const words = useCaseWords();
  const todos = useList<Case>('/todos');
  const failures = useList<FailedJob>('/failures');
  return (
    <Screen title={words.todos} hint={words.todoHint}>
      <Title order={2}>{words.byHand}</Title>
      <Paper>
        <Rows list={todos} empty={{ icon: CircleCheck, title: words.noTodos }}>
          {(item) => <CaseRow key={item.id} item={item} to={path`/cases/${item.id}`} />}
        </Rows>
      </Paper>
      <Title order={2}>{words.failed}</Title>
      <Paper>
        <Rows list={failures} empty={{ icon: CircleCheck, title: words.noFailed }}>
          {(job) => <FailedRow key={job.id} job={job} />}
        </Rows>
      </Paper>
    </Screen>
  );
}

function FailedRow({ job }: { job: FailedJob }): ReactNode {
  const words = useCaseWords();
  const { send } = useApi();
  return (
    <Row>
      <Group gap="xs">
        <Text fw={600}>
          {labelOf(words.jobs, job.kind)} {job.subject}
        </Text>
        {job.thread_id && <TextLink to={path`/conversations/${job.thread_id}`}>{words.openThread}</TextLink>}
        <Ago at={job.created_at} />
      </Group>
      {job.text && (
        <Text className="prose" lineClamp={3}>
          {job.text}
        </Text>
      )}
      <Text size="xs" c="red.9">
        {job.cause} · {words.attempts(job.attempts)}
      </Text>
      <Group gap="xs">
        <ActionButton action={() => send('POST', path`/failures/${job.id}/retry`)}>{words.retry}</ActionButton>
        <DialogButton
          danger
          label={words.dismiss}
          hint={job.text ?? undefined}
          action={() => send('DELETE', path`/failures/${job.id}`)}
        />
      </Group>
    </Row>
  );
}
