import { Box, Button, Center, Loader, Stack, Text, ThemeIcon } from '@mantine/core';
import { Inbox, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { List } from '../api/hooks.js';
import { hasStatus } from '../api/request.js';
import { useCommonWords } from '../language/common.js';
import { Failure } from './failure.js';

export function Waiting(): ReactNode {
  return (
    <Center p="xl">
      <Loader size="sm" role="status" aria-label={useCommonWords().loading} />
    </Center>
  );
}

interface LoadedProps<Data> {
  query: { data: Data | undefined; error: Error | null; refetch(): unknown };
  children(data: Data): ReactNode;
}

/** A refresh that fails leaves what was loaded in place, with anything typed into it, unless the record has gone. */
export function Loaded<Data>({ query: { data, error, refetch }, children }: LoadedProps<Data>): ReactNode {
  if (data !== undefined && !hasStatus(error, 404)) return children(data);
  if (!error) return <Waiting />;
  return (
    <Box p="md">
      <Failure error={error} retry={refetch} />
    </Box>
  );
}

interface EmptyProps {
  icon?: LucideIcon;
  title: string;
  hint?: string;
  children?: ReactNode;
}

export function Empty({ icon: Icon = Inbox, title, hint, children }: EmptyProps): ReactNode {
  return (
    <Stack align="center" gap={6} px="lg" py={56} ta="center" style={{ textWrap: 'balance' }}>
      <ThemeIcon variant="light" size={44} radius="xl" fz="lg" c="dimmed" mb={4}>
        <Icon />
      </ThemeIcon>
      <Text fw={600}>{title}</Text>
      {hint && (
        <Text c="dimmed" maw={400}>
          {hint}
        </Text>
      )}
      {children}
    </Stack>
  );
}

interface RowsProps<Item> {
  list: List<Item>;
  empty: EmptyProps;
  children(item: Item): ReactNode;
}

export function Rows<Item>({ list, empty, children }: RowsProps<Item>): ReactNode {
  const words = useCommonWords();
  return (
    <Loaded query={list}>
      {(items) => (
        <>
          {items.length === 0 && !list.hasNextPage ? <Empty {...empty} /> : items.map(children)}
          {list.hasNextPage && (
            <Center p="sm">
              <Button
                variant="default"
                size="xs"
                loading={list.isFetchingNextPage}
                onClick={() => list.fetchNextPage()}
              >
                {words.more}
              </Button>
            </Center>
          )}
        </>
      )}
    </Loaded>
  );
}
