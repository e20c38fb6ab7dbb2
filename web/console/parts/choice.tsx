import { NativeSelect, SegmentedControl } from '@mantine/core';
import type { ReactNode } from 'react';
import { useCommonWords } from '../language/common.js';

export const optionsOf = (labels: Record<string, string>): { value: string; label: string }[] =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

interface ChoiceProps {
  labels: Record<string, string>;
  value: string;
  onChange(value: string): void;
}

export function Segments({ labels, ...control }: ChoiceProps): ReactNode {
  return <SegmentedControl size="xs" data={optionsOf(labels)} {...control} />;
}

/** The empty value means no filter. */
export function Filter({ name, labels, value, onChange }: ChoiceProps & { name: string }): ReactNode {
  const { any } = useCommonWords();
  return (
    <NativeSelect
      size="xs"
      aria-label={name}
      value={value}
      onChange={({ target }) => onChange(target.value)}
      data={[{ value: '', label: any(name) }, ...optionsOf(labels)]}
    />
  );
}
