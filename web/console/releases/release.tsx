import { Badge, Code, Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { CANARY_STEPS } from '../../../src/operations/vocabulary.js';
import { useApi, useGet } from '../api/hooks.js';
import { path } from '../api/request.js';
import type { Release, ReleaseDetail, Rollout } from '../api/types.js';
import { useFormat } from '../language/format.js';
import { labelOf } from '../language/language.js';
import { DialogButton } from '../parts/actions.js';
import { Panel, Screen, TextLink } from '../parts/layout.js';
import { Loaded } from '../parts/loaded.js';
import { WideTable } from '../parts/wide-table.js';
import { EditCandidate } from './candidate-editor.js';
import { ReplayPanel, useLatestReplay } from './replay.js';
import { RollBackTo, RolloutPanel } from './rollout.js';
import { useReleaseWords } from './wording.js';

const STATE_COLOURS = { live: 'green', canary: 'yellow', waiting: 'blue', candidate: 'blue', past: 'gray' };

export function StateBadge({ state }: Pick<Release, 'state'>): ReactNode {
  return <Badge color={STATE_COLOURS[state]}>{useReleaseWords().states[state]}</Badge>;
}

export function ReleaseScreen({ id, rollout }: { id: string; rollout: Rollout }): ReactNode {
  const words = useReleaseWords();
  const format = useFormat();
  return (
    <Loaded query={useGet<ReleaseDetail>(path`/releases/${id}`)}>
      {({ number, state, author, note, parent, created_at, changes, console_edits, settings }) => (
        <Screen
          title={words.name(number)}
          hint={
            <>
              <StateBadge state={state} />{' '}
              {[labelOf(words.actors, author), format.time(created_at), note].filter(Boolean).join(' · ')}
            </>
          }
          actions={
            <>
              <TextLink to="/releases">{words.all}</TextLink>
              <EditCandidate base={number} label={words.createFrom} />
              {state === 'candidate' && !rollout.canary && <StartCanary release={number} />}
              {state === 'past' && number < rollout.live && !rollout.canary && (
                <RollBackTo from={rollout.live} to={number} />
              )}
            </>
          }
        >
          {(state === 'canary' || state === 'live') && <RolloutPanel rollout={rollout} />}
          {parent !== null && (
            <Panel title={words.changes} hint={words.against(parent)}>
              <Changes changes={changes} />
            </Panel>
          )}
          {state !== 'live' && <ReplayPanel release={number} />}
          <Panel title={words.settings}>
            <Code block style={{ whiteSpace: 'pre-wrap' }}>
              {settings}
            </Code>
          </Panel>
          {console_edits.length > 0 && (
            <Panel title={words.consoleEdits}>
              <Changes changes={console_edits} />
            </Panel>
          )}
        </Screen>
      )}
    </Loaded>
  );
}

function StartCanary({ release }: { release: number }): ReactNode {
  const words = useReleaseWords();
  const { send } = useApi();
  const [percent] = CANARY_STEPS;
  const replay = useLatestReplay(release);
  return (
    <DialogButton
      label={words.startCanary(percent)}
      hint={`${words.canaryStartHint} ${replay ? '' : words.notReplayed}`}
      button={{ variant: 'filled' }}
      action={() => send('POST', '/rollout/canary', { release, percent })}
    />
  );
}

function Changes({ changes }: Pick<ReleaseDetail, 'changes'>): ReactNode {
  const words = useReleaseWords();
  const written = (value: unknown): string =>
    typeof value === 'string' ? value : value === undefined || value === null ? words.unset : JSON.stringify(value);
  if (changes.length === 0) return <Text c="dimmed">{words.noChanges}</Text>;
  return (
    <WideTable head={[words.key, words.before, words.after]}>
      {changes.map(({ key, before, after }) => (
        <Table.Tr key={key}>
          <Table.Td ff="monospace">{key}</Table.Td>
          <Table.Td className="prose" c="dimmed">
            {written(before)}
          </Table.Td>
          <Table.Td className="prose" fw={600}>
            {written(after)}
          </Table.Td>
        </Table.Tr>
      ))}
    </WideTable>
  );
}
