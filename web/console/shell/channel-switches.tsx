import { Button, ColorSwatch, Divider, Group, Modal, SegmentedControl, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { OctagonPause, SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi, useGet } from '../api/hooks.js';
import type { Mode, Modes } from '../api/types.js';
import { useCommonWords } from '../language/common.js';
import { labelOf } from '../language/language.js';
import { ActionButton, DialogButton, useAction } from '../parts/actions.js';
import { Facts } from '../parts/layout.js';
import { Loaded } from '../parts/loaded.js';
import { useSession } from './session.js';
import { useSwitchWords } from './wording.js';

const LOOSEST_FIRST: Mode[] = ['auto', 'drafts', 'staff'];
const COLOURS = { auto: 'green', drafts: 'yellow', mixed: 'yellow', staff: 'red' };

function stateOf({ items, others }: Modes): Mode | 'mixed' {
  return items.every(({ mode }) => mode === others) ? others : 'mixed';
}

/** On every screen: whether the bot is answering, and the way to stop it. */
export function ChannelSwitches(): ReactNode {
  const words = useSwitchWords();
  const common = useCommonWords();
  const { send } = useApi();
  const modes = useGet<Modes>('/modes');
  const [opened, { open, close }] = useDisclosure();
  const state = modes.data && stateOf(modes.data);
  return (
    <>
      <Button
        size="xs"
        px={10}
        flex="none"
        variant={state === 'auto' ? 'default' : 'light'}
        color={state && COLOURS[state]}
        aria-label={`${words.title} ${state ? words.states[state] : ''}`}
        onClick={open}
      >
        <Group gap={8} wrap="nowrap">
          {state && <ColorSwatch size={8} withShadow={false} color={`var(--mantine-color-${COLOURS[state]}-7)`} />}
          <Text span inherit visibleFrom={state === 'staff' ? undefined : 'xs'}>
            {state && words.states[state]}
          </Text>
          <SlidersHorizontal />
        </Group>
      </Button>
      {state !== 'staff' && (
        <DialogButton
          danger
          label={words.stop}
          title={words.stopTitle}
          hint={words.stopHint}
          done={words.stopped}
          button={{ variant: 'filled', color: 'red', c: 'white', leftSection: <OctagonPause /> }}
          action={() => send('PUT', '/modes', { mode: 'staff' })}
        />
      )}
      <Modal
        opened={opened}
        onClose={close}
        title={<b>{words.title}</b>}
        closeButtonProps={{ 'aria-label': common.close }}
      >
        <Loaded query={modes}>{(data) => <Switches modes={data} />}</Loaded>
      </Modal>
    </>
  );
}

function Switches({ modes }: { modes: Modes }): ReactNode {
  const words = useSwitchWords();
  const { channels } = useCommonWords();
  const isAdmin = useSession().isAtLeast('admin');
  const { send } = useApi();
  const change = useAction((body: { mode: Mode; channel: string }) => send('PUT', '/modes', body));
  return (
    <Stack gap="sm">
      <Text c="dimmed">{words.rule}</Text>
      {modes.items.map(({ channel, mode }) => (
        <Group key={channel} justify="space-between" gap="xs">
          <Text fw={600}>{labelOf(channels, channel)}</Text>
          <SegmentedControl
            size="xs"
            aria-label={labelOf(channels, channel)}
            value={mode}
            onChange={(next) => change.mutate({ channel, mode: next })}
            data={LOOSEST_FIRST.map((value, rank) => ({
              value,
              label: words.modes[value],
              disabled: !isAdmin && rank < LOOSEST_FIRST.indexOf(mode),
            }))}
          />
        </Group>
      ))}
      <Group justify="space-between" c="dimmed">
        <Text>{words.others}</Text>
        <Text>{words.modes[modes.others]}</Text>
      </Group>
      {isAdmin && stateOf(modes) !== 'auto' && (
        <ActionButton variant="filled" size="sm" action={() => send('PUT', '/modes', { mode: 'auto' })}>
          {words.resume}
        </ActionButton>
      )}
      <Divider />
      <Facts rows={LOOSEST_FIRST.map((mode) => [words.modes[mode], words.meanings[mode]])} />
    </Stack>
  );
}
