import { Group, Paper, SimpleGrid, Text, Timeline } from '@mantine/core';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useGet, useList } from '../api/hooks.js';
import type { Release, Rollout } from '../api/types.js';
import { useFigureWords } from '../dashboard/wording.js';
import { useFormat } from '../language/format.js';
import { labelOf } from '../language/language.js';
import { LinkRow, Panel, Row, Screen } from '../parts/layout.js';
import { Empty, Loaded, Rows } from '../parts/loaded.js';
import { Ago } from '../parts/time.js';
import { useSession } from '../shell/session.js';
import { useShellWords } from '../shell/wording.js';
import { EditCandidate } from './candidate-editor.js';
import { ReleaseScreen, StateBadge } from './release.js';
import { RolloutPanel } from './rollout.js';
import { useReleaseWords } from './wording.js';

const REFRESH_FIGURES = 30_000;

export default function Releases({ id }: { id?: string }): ReactNode {
  const words = useReleaseWords();
  const { forbidden } = useShellWords();
  const isAdmin = useSession().isAtLeast('admin');
  const rollout = useGet<Rollout>('/rollout', {}, { refetchInterval: REFRESH_FIGURES });
  if (id && !isAdmin) return <Empty icon={Lock} title={forbidden} />;
  return (
    <Loaded query={rollout}>
      {(data) =>
        id ? (
          <ReleaseScreen key={id} id={id} rollout={data} />
        ) : (
          <Screen
            title={words.title}
            hint={words.hint}
            actions={isAdmin && <EditCandidate base={data.live} label={words.create} button={{ variant: 'filled' }} />}
          >
            <RolloutPanel rollout={data} />
            <SimpleGrid cols={{ base: 1, sm: 2 }} style={{ alignItems: 'start' }}>
              <Panel title={words.all} hint={words.relation}>
                <ReleaseList />
              </Panel>
              <Log log={data.log} />
            </SimpleGrid>
          </Screen>
        )
      }
    </Loaded>
  );
}

function ReleaseList(): ReactNode {
  const words = useReleaseWords();
  const Line = useSession().isAtLeast('admin') ? LinkRow : Row;
  return (
    <Paper style={{ overflow: 'hidden' }}>
      <Rows list={useList<Release>('/releases', { limit: 20 })} empty={{ title: words.noLog }}>
        {({ number, state, author, note, created_at }) => (
          <Line key={number} to={`/releases/${number}`}>
            <Group gap="xs">
              <Text fw={600}>{words.name(number)}</Text>
              <StateBadge state={state} />
              <Ago at={created_at} />
            </Group>
            <Text c="dimmed">{[labelOf(words.actors, author), note].filter(Boolean).join(' · ')}</Text>
          </Line>
        )}
      </Rows>
    </Paper>
  );
}

function Log({ log }: Pick<Rollout, 'log'>): ReactNode {
  const words = useReleaseWords();
  const { headlines } = useFigureWords();
  const format = useFormat();
  const describe = ({ event, detail }: Rollout['log'][number]): string =>
    event === 'canary' ? `${detail}%` : (detail ?? '').replace(/\w+/g, (name) => labelOf(headlines, name));
  return (
    <Panel title={words.log}>
      {log.length === 0 && <Text c="dimmed">{words.noLog}</Text>}
      <Timeline bulletSize={10} lineWidth={2} active={log.length}>
        {log.map((entry) => (
          <Timeline.Item
            key={entry.event + entry.at}
            title={`${words.name(entry.release)} · ${words.events[entry.event]} ${describe(entry)}`}
          >
            <Text size="xs" c="dimmed">
              {labelOf(words.actors, entry.actor)} · {format.time(entry.at)}
            </Text>
          </Timeline.Item>
        ))}
      </Timeline>
    </Panel>
  );
}
