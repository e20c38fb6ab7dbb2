import { TextInput, type TextInputProps } from '@mantine/core';
import type { ReactNode } from 'react';

/** What a `MomentInput` holds, for the API. */
export const toMoment = (typed: string | undefined): string | null => (typed ? new Date(typed).toISOString() : null);

/** A date and time in the reader's own zone. */
export function MomentInput({ at, ...input }: TextInputProps & { at?: string | null }): ReactNode {
  const local = at
    ? new Date(Date.parse(at) - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 16)
    : '';
  return <TextInput type="datetime-local" defaultValue={local} {...input} />;
}
