import { List } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Problem } from '../../../src/core/problems.js';
import { useCommonWords } from '../language/common.js';

const SHOWN_OPEN = 5;

/** What could not be read from a shop's file, and where. */
export function Problems({ problems }: { problems: Partial<Problem>[] }): ReactNode {
  const words = useCommonWords();
  if (problems.length === 0) return null;
  const lines = new Set(problems.map(({ file, where, cause }) => [file, where, cause].filter(Boolean).join(' · ')));
  return (
    <details open={problems.length <= SHOWN_OPEN}>
      <summary className="fault">{words.problems(problems.length)}</summary>
      <List size="sm" mt={4}>
        {[...lines].map((line) => (
          <List.Item key={line}>{line}</List.Item>
        ))}
      </List>
    </details>
  );
}
