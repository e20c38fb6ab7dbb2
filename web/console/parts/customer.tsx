import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import { path } from '../api/request.js';
import { useCommonWords } from '../language/common.js';
import { labelOf } from '../language/language.js';
import { TextLink } from './layout.js';

const LONGEST_NAME = 22;

export const shortId = (id: string): string => (id.length > LONGEST_NAME ? `${id.slice(0, LONGEST_NAME - 4)}…` : id);

export function CustomerLink({ id, channel }: { id: string; channel?: string }): ReactNode {
  const { channels } = useCommonWords();
  return (
    <>
      <TextLink to={path`/customers/${id}`}>{shortId(id)}</TextLink>
      {channel && ` · ${labelOf(channels, channel)}`}
    </>
  );
}

/** Marks what belongs to sample traffic, given its thread's id. */
export function SampleMark({ thread }: { thread: string | null }): ReactNode {
  const { sample } = useCommonWords();
  return (
    thread?.startsWith('sample:') && (
      <Badge variant="default" c="dimmed" fw={400}>
        {sample}
      </Badge>
    )
  );
}
