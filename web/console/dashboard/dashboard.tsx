import { Alert, Button, Group, NativeSelect, Paper, Text } from '@mantine/core';
import { useSetState } from '@mantine/hooks';
import { keepPreviousData } from '@tanstack/react-query';
import { ChartLine, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi, useGet } from '../api/hooks.js';
import type { Stats } from '../api/types.js';
import { useConversationWords } from '../conversations/wording.js';
import { useCommonWords } from '../language/common.js';
import { useFormat } from '../language/format.js';
import { labelOf } from '../language/language.js';
import { ActionButton } from '../parts/actions.js';
import { Filter } from '../parts/choice.js';
import { Screen } from '../parts/layout.js';
import { Empty, Loaded } from '../parts/loaded.js';
import { useSession } from '../shell/session.js';
import { LoadSample } from './load-sample.js';
import { Report } from './report.js';
import { useFigureWords } from './wording.js';

const PERIODS = [4, 8, 13, 26];

/** The Monday on which the last `weeks` weeks began, counting this one. */
function startOf(weeks: number): string {
  const now = new Date();
  const daysBack = ((now.getDay() + 6) % 7) + 7 * (weeks - 1);
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysBack)).toISOString().slice(0, 10);
}

export default function Dashboard(): ReactNode {
  const words = useFigureWords();
  const common = useCommonWords();
  const { release: releaseName } = useConversationWords();
  const format = useFormat();
  const { isAtLeast } = useSession();
  const { url, send } = useApi();
  const [{ weeks, channel, release }, change] = useSetState({ weeks: 8, channel: '', release: '' });
  const query = { from: startOf(weeks), channel, release };
  const stats = useGet<Stats>('/stats', query, { placeholderData: keepPreviousData });
  const { channels = [], releases = [] } = stats.data ?? {};

  const actions = (
    <>
      <NativeSelect
        size="xs"
        aria-label={words.period}
        value={weeks}
        onChange={({ target }) => change({ weeks: Number(target.value), channel: '', release: '' })}
        data={PERIODS.map((count) => ({ value: String(count), label: words.weeks(count) }))}
      />
      <Filter
        name={common.channel}
        labels={Object.fromEntries(channels.map((name) => [name, labelOf(common.channels, name)]))}
        value={channel}
        onChange={(next) => change({ channel: next })}
      />
      <Filter
        name={words.release}
        labels={Object.fromEntries(releases.map((number) => [number, releaseName(number)]))}
        value={release}
        onChange={(next) => change({ release: next })}
      />
      <Button
        component="a"
        href={url('/stats.csv', query)}
        download
        size="xs"
        variant="default"
        leftSection={<Download />}
      >
        {words.export}
      </Button>
    </>
  );
  return (
    <Screen
      title={words.title}
      hint={stats.data && `${format.day(stats.data.from)} – ${format.day(stats.data.to)}`}
      actions={actions}
    >
      {stats.data?.sample && (
        <Alert color="yellow" py={6} role="note">
          <Group justify="space-between" gap="xs">
            <Text>{words.hasSample}</Text>
            {isAtLeast('admin') && (
              <ActionButton size="compact-xs" action={() => send('DELETE', '/sample')}>
                {words.removeSample}
              </ActionButton>
            )}
          </Group>
        </Alert>
      )}
      <Loaded query={stats}>
        {(data) => (
          <>
            {data.conversations > 0 ? (
              <Report stats={data} />
            ) : (
              <Paper>
                <Empty icon={ChartLine} title={words.empty} hint={words.emptyHint} />
              </Paper>
            )}
            <LoadSample />
          </>
        )}
      </Loaded>
    </Screen>
  );
}
