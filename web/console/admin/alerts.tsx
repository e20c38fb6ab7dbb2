import { Badge, Button, Group, Alert as Notice, Paper, Text } from '@mantine/core';
import { CircleCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { sendTestNotices } from '../../../src/channels/notices/dispatch.js';
import { useApi, useList } from '../api/hooks.js';
import type { Alert } from '../api/types.js';
import { useFormat } from '../language/format.js';
import { useAction } from '../parts/actions.js';
import { Segments } from '../parts/choice.js';
import { Row, Screen } from '../parts/layout.js';
import { Rows } from '../parts/loaded.js';
import { Ago } from '../parts/time.js';
import { useSession } from '../shell/session.js';
import { useAlertWords } from './wording.js';

export default function Alerts(): ReactNode {
  const words = useAlertWords();
  const format = useFormat();
  const isAdmin = useSession().isAtLeast('admin');
  const { send } = useApi();
  const [status, setStatus] = useState('open');
  const test = useAction(() => send<{ items: Awaited<ReturnType<typeof sendTestNotices>> }>('POST', '/notices/test'));
  const actions = (
    <>
      <Segments labels={words.filters} value={status} onChange={setStatus} />
      {isAdmin && (
        <Button size="xs" variant="default" loading={test.isPending} onClick={() => test.mutate()}>
          {words.test}
        </Button>
      )}
    </>
  );
  return (
    <Screen title={words.title} hint={words.hint} actions={actions}>
      {test.data?.items.length === 0 && <Notice color="yellow">{words.noTargets}</Notice>}
      {test.data?.items.map(({ target, error }) => (
        <Notice key={target} color={error ? 'red' : 'green'} title={target}>
          {error ?? words.sent}
        </Notice>
      ))}
      <Paper>
        <Rows list={useList<Alert>('/alerts', { status })} empty={{ icon: CircleCheck, title: words.none }}>
          {({ id, text, raised_at, resolved_at }) => (
            <Row key={id}>
              <Group gap="xs">
                {resolved_at ? (
                  <Badge>{words.resolved(format.time(resolved_at))}</Badge>
                ) : (
                  <Badge color="red">{words.open}</Badge>
                )}
                <Ago at={raised_at} />
              </Group>
              <Text className="prose">{text}</Text>
            </Row>
          )}
        </Rows>
      </Paper>
    </Screen>
  );
}
