import { Text } from '@mantine/core';
import { useForceUpdate, useInterval } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { useFormat } from '../language/format.js';

export function useMinuteTick(): void {
  useInterval(useForceUpdate(), 60_000, { autoInvoke: true });
}

export function Ago({ at }: { at: string }): ReactNode {
  const format = useFormat();
  useMinuteTick();
  return (
    <Text component="time" dateTime={at} title={format.time(at)} size="xs" c="dimmed" ml="auto" flex="none">
      {format.relative(at)}
    </Text>
  );
}
