import { type ButtonProps, Text, Textarea, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { useApi, useGet } from '../api/hooks.js';
import type { ReleaseDetail, SettingsProblem } from '../api/types.js';
import { DialogButton } from '../parts/actions.js';
import type { Fields } from '../parts/fields.js';
import { Loaded } from '../parts/loaded.js';
import { Problems } from '../parts/problems.js';
import { useReleaseWords } from './wording.js';

export function EditCandidate({
  base,
  label,
  button,
}: {
  base: number;
  label: string;
  button?: ButtonProps;
}): ReactNode {
  const words = useReleaseWords();
  const { send } = useApi();
  const [, navigate] = useLocation();
  async function save({ settings, note, based_on }: Fields): Promise<void> {
    const { number } = await send<ReleaseDetail>('POST', '/releases', {
      settings,
      based_on: Number(based_on),
      note: note || undefined,
    });
    navigate(`/releases/${number}`);
  }
  return (
    <DialogButton wide label={label} title={words.create} confirm={words.saveCandidate} button={button} action={save}>
      <Base number={base} />
    </DialogButton>
  );
}

/** It keeps the release that it opened with, though another may go live meanwhile. */
function Base({ number }: { number: number }): ReactNode {
  const [opened] = useState(number);
  return (
    <Loaded query={useGet<ReleaseDetail>(`/releases/${opened}`)}>{(release) => <Editor release={release} />}</Loaded>
  );
}

function Editor({ release }: { release: ReleaseDetail }): ReactNode {
  const words = useReleaseWords();
  const { url, send } = useApi();
  const [text, setText] = useState(release.settings);
  const [settings] = useDebouncedValue(text, 400);
  const { data } = useQuery({
    queryKey: ['validate', url('/releases/validate'), settings],
    queryFn: () => send<{ problems: SettingsProblem[] }>('POST', '/releases/validate', { settings }),
    placeholderData: keepPreviousData,
  });
  const problems = data?.problems.map(({ line, ...problem }) => ({
    ...problem,
    file: line === null ? undefined : words.line(line),
  }));
  return (
    <>
      <Text c="dimmed">{words.basedOn(release.number)}</Text>
      <input type="hidden" name="based_on" value={release.number} />
      <Textarea
        name="settings"
        label={words.settings}
        description={words.settingsHint}
        value={text}
        onChange={({ target }) => setText(target.value)}
        autosize
        minRows={10}
        maxRows={18}
        spellCheck={false}
        wrap="off"
        autoCapitalize="none"
        styles={{ input: { whiteSpace: 'pre', fontFamily: 'var(--mantine-font-family-monospace)' } }}
      />
      <div role="status">
        {problems?.length === 0 && <Text c="var(--mantine-color-green-light-color)">{words.valid}</Text>}
        <Problems problems={problems ?? []} />
      </div>
      <TextInput name="note" label={words.note} maxLength={200} />
    </>
  );
}
