import { Alert, Badge, Box, Group, Paper, SimpleGrid, Stack, Text } from '@mantine/core';
import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { CANARY_STEPS } from '../../../src/operations/vocabulary.js';
import { useApi } from '../api/hooks.js';
import type { Rollout } from '../api/types.js';
import { useFigureWords } from '../dashboard/wording.js';
import { useFormat } from '../language/format.js';
import { ActionButton, DialogButton } from '../parts/actions.js';
import { Panel } from '../parts/layout.js';
import { useSession } from '../shell/session.js';
import { useReleaseWords } from './wording.js';

type Figure = NonNullable<Rollout['canary']>['figures'][number];

const VERDICT_COLOURS = { worse: 'red', better: 'green', unclear: 'gray' };

export function RollBackTo({ from, to }: { from: number; to: number }): ReactNode {
  const words = useReleaseWords();
  const { send } = useApi();
  return (
    <DialogButton
      danger
      label={words.rollBackTo(to)}
      hint={words.rollBackHint}
      confirm={words.rollBack}
      done={words.rolledBack}
      button={{ leftSection: <Undo2 /> }}
      action={() => send('POST', '/rollout/rollback', { from, to })}
    />
  );
}

function Promote({ release }: { release: number }): ReactNode {
  const words = useReleaseWords();
  const { send } = useApi();
  return (
    <DialogButton
      label={words.promote}
      hint={words.promoteHint}
      action={() => send('POST', '/rollout/promote', { release })}
    />
  );
}

export function RolloutPanel({ rollout: { live, previous, waiting, canary } }: { rollout: Rollout }): ReactNode {
  const words = useReleaseWords();
  const isAdmin = useSession().isAtLeast('admin');
  const { send } = useApi();
  if (!canary)
    return (
      <Panel
        title={words.isLive(live)}
        actions={isAdmin && previous !== null && <RollBackTo from={live} to={previous} />}
      />
    );

  const { release } = canary;
  const percent = CANARY_STEPS.find((step) => step > canary.percent);
  const actions = (
    <>
      {percent && (
        <DialogButton
          label={words.widen(percent)}
          hint={words.canaryStartHint}
          action={() => send('POST', '/rollout/canary', { release, percent })}
        />
      )}
      <Promote release={release} />
      <ActionButton
        variant="filled"
        color="red"
        leftSection={<Undo2 />}
        done={words.rolledBack}
        action={() => send('POST', '/rollout/rollback', { from: release })}
      >
        {words.rollBack}
      </ActionButton>
    </>
  );
  return (
    <Panel title={words.isCanary(release, canary.percent)} hint={words.canaryHint} actions={isAdmin && actions}>
      <SimpleGrid cols={{ base: 1, sm: 3 }}>
        {canary.figures.map((figure) => (
          <Comparison key={figure.name} figure={figure} live={live} candidate={release} />
        ))}
      </SimpleGrid>
      {waiting !== null && (
        <Alert color="blue" role="note">
          {words.waiting(waiting)}
        </Alert>
      )}
    </Panel>
  );
}

function Comparison({ figure, live, candidate }: { figure: Figure; live: number; candidate: number }): ReactNode {
  const words = useReleaseWords();
  const { headlines } = useFigureWords();
  const { change } = useFormat();
  const { name, verdict, difference } = figure;
  return (
    <Paper p="sm">
      <Stack gap="sm">
        <Group justify="space-between" gap="xs">
          <Text component="h3" fw={600}>
            {headlines[name]}
          </Text>
          <Badge color={VERDICT_COLOURS[verdict]}>{words.verdicts[verdict]}</Badge>
        </Group>
        <Arm name={`${words.name(live)} · ${words.states.live}`} arm={figure.live} colour="gray.6" />
        <Arm name={`${words.name(candidate)} · ${words.states.canary}`} arm={figure.candidate} colour="var(--accent)" />
        {difference && (
          <Text size="xs" c="dimmed">
            {words.difference} {change(difference.estimate)} ({change(difference.low)} ~ {change(difference.high)})
          </Text>
        )}
      </Stack>
    </Paper>
  );
}

/** The rate as a dot on its interval, along a track from 0 to 100%. */
function Arm({
  name,
  arm: { rate, low, high, customers },
  colour,
}: {
  name: string;
  arm: Figure['live'];
  colour: string;
}): ReactNode {
  const words = useReleaseWords();
  const { percent, number } = useFormat();
  return (
    <div>
      <Group justify="space-between" gap="xs">
        <Text size="xs">{name}</Text>
        <Text fw={650}>{percent(rate)}</Text>
      </Group>
      <Box pos="relative" h={6} my={4} bg="gray.1" bdrs="xl" aria-hidden>
        {rate !== null && (
          <>
            <Box
              pos="absolute"
              h={6}
              left={`${low * 100}%`}
              w={`${(high - low) * 100}%`}
              bg={colour}
              opacity={0.3}
              bdrs="xl"
            />
            <Box pos="absolute" h={10} w={10} top={-2} ml={-5} left={`${rate * 100}%`} bg={colour} bdrs="xl" />
          </>
        )}
      </Box>
      <Text size="xs" c="dimmed">
        {rate !== null && `${percent(low)} ~ ${percent(high)} · `}
        {words.customers(number(customers))}
      </Text>
    </div>
  );
}
