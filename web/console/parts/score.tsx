import { Group, Progress, Text } from '@mantine/core';
import type { ReactNode } from 'react';

export function Score({ score }: { score: number }): ReactNode {
  return (
    <Group gap={6} wrap="nowrap" flex="none">
      <Progress value={Math.max(0, Math.min(1, score)) * 100} w={44} size={5} color="var(--accent)" aria-hidden />
      <Text size="xs" ff="monospace">
        {score.toFixed(2)}
      </Text>
    </Group>
  );
}
