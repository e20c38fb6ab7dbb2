import { Alert, Badge, Group, NativeSelect, Paper, Progress, SimpleGrid, Text } from '@mantine/core';
import { CircleCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { DIFFERENCES } from '../../../src/operations/vocabulary.js';
import { useApi, useGet, useList } from '../api/hooks.js';
import { path } from '../api/request.js';
import type { Page, Replay, ReplayChange } from '../api/types.js';
import { useConversationWords, useResults } from '../conversations/wording.js';
import { useFormat } from '../language/format.js';
import { useReasons } from '../language/reasons.js';
import { ActionButton } from '../parts/actions.js';
import { Segments } from '../parts/choice.js';
import { Panel, Row, TextLink } from '../parts/layout.js';
import { Rows } from '../parts/loaded.js';
import { useReleaseWords } from './wording.js';

const SIZES = [100, 500, 1000];
const STATUS_COLOURS = { running: 'blue', done: 'green', capped: 'yellow', failed: 'red' };

export function useLatestReplay(release: number): Replay | undefined {
  const { data } = useGet<Page<Replay>>(
    '/replays',
    { release, limit: 1 },
    { refetchInterval: ({ state }) => state.data?.items[0]?.status === 'running' && 1000 },
  );
  return data?.items[0];
}

export function ReplayPanel({ release }: { release: number }): ReactNode {
  const words = useReleaseWords();
  const { send } = useApi();
  const [conversations, setConversations] = useState(100);
  const replay = useLatestReplay(release);
  const isRunning = replay?.status === 'running';
  const actions = (
    <>
      <NativeSelect
        size="xs"
        aria-label={words.scope}
        value={conversations}
        onChange={({ target }) => setConversations(Number(target.value))}
        data={SIZES.map((size) => ({ value: String(size), label: words.recent(size) }))}
      />
      <ActionButton disabled={isRunning} action={() => send('POST', '/replays', { release, conversations })}>
        {words.runReplay}
      </ActionButton>
    </>
  );
  return (
    <Panel title={words.replay} hint={words.replayHint} actions={actions}>
      {replay && (
        <Group gap="xs" role="status">
          <Badge color={STATUS_COLOURS[replay.status]}>{words.replayStates[replay.status]}</Badge>
          <Text>{words.replayed(replay.conversations, replay.turns, replay.against)}</Text>
        </Group>
      )}
      {isRunning && (
        <Progress value={(100 * replay.conversations) / replay.wanted} animated aria-label={words.replay} />
      )}
      {replay?.error && <Alert color="red">{replay.error}</Alert>}
      {replay && !isRunning && replay.turns > 0 && <ReplayChanges key={replay.id} replay={replay} />}
    </Panel>
  );
}

function ReplayChanges({ replay }: { replay: Replay }): ReactNode {
  const words = useReleaseWords();
  const { erased, why } = useConversationWords();
  const [difference, setDifference] = useState('');
  const changes = useList<ReplayChange>(path`/replays/${replay.id}/changes`, { difference, limit: 10 });
  const labels = Object.fromEntries(
    DIFFERENCES.map((name) => [name, `${words.differences[name]} ${replay.changed[name]}`]),
  );
  return (
    <>
      <Group>
        <Segments labels={{ '': words.allChanges, ...labels }} value={difference} onChange={setDifference} />
      </Group>
      <Paper>
        <Rows list={changes} empty={{ icon: CircleCheck, title: words.nothingChanged }}>
          {({ trace_id, message, before, after }) => (
            <Row key={trace_id}>
              <Group justify="space-between" gap="xs" fz="xs">
                <Text fw={600} className="prose">
                  {message ?? erased}
                </Text>
                <TextLink to={path`/traces/${trace_id}`}>{why}</TextLink>
              </Group>
              <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="xs">
                <Side release={replay.against} reply={before} shade="gray.0" />
                <Side release={replay.release} reply={after} shade="var(--accent-wash)" />
              </SimpleGrid>
            </Row>
          )}
        </Rows>
      </Paper>
    </>
  );
}

function Side({ release, reply, shade }: { release: number; reply: ReplayChange['before']; shade: string }): ReactNode {
  const words = useReleaseWords();
  const { outcomes } = useResults();
  const reasons = useReasons();
  const { money } = useFormat();
  const facts = [
    words.name(release),
    outcomes[reply.outcome],
    reply.handoff && reasons[reply.handoff],
    reply.refund && `${words.refund} ${money(reply.refund)}`,
  ];
  return (
    <Paper p="xs" bg={shade} withBorder={false}>
      <Text size="xs" fw={600} c="dimmed">
        {facts.filter(Boolean).join(' · ')}
      </Text>
      <Text className="prose">{reply.answer}</Text>
    </Paper>
  );
}
