import { ActionIcon, Anchor, Box, Group, Paper, Stack, Text, Title } from '@mantine/core';
import { ArrowLeft, MousePointerClick } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { Link } from 'wouter';
import { useCommonWords } from '../language/common.js';
import { Empty } from './loaded.js';

interface BlockProps {
  title: string;
  hint?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

function Heading({ order, title, hint, actions }: BlockProps & { order: 1 | 2 }): ReactNode {
  return (
    <Group justify="space-between" align="flex-start" gap="sm">
      <Box flex="1 1 18rem">
        <Title order={order}>{title}</Title>
        {hint && (
          <Text c="dimmed" mt={2} maw={760}>
            {hint}
          </Text>
        )}
      </Box>
      {actions && <Group gap="xs">{actions}</Group>}
    </Group>
  );
}

export function Screen({ children, ...heading }: BlockProps): ReactNode {
  return (
    <Stack p={{ base: 'md', md: 'lg' }} maw={1240} mx="auto">
      <Heading order={1} {...heading} />
      {children}
    </Stack>
  );
}

export function Panel({ children, ...heading }: BlockProps): ReactNode {
  return (
    <Paper component="section" aria-label={heading.title} p="md" miw={0}>
      <Stack gap="sm">
        <Heading order={2} {...heading} />
        {children}
      </Stack>
    </Paper>
  );
}

export function Labelled({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <Stack gap={6}>
      <Text component="h3" size="xs" fw={600} c="dimmed">
        {label}
      </Text>
      {children}
    </Stack>
  );
}

/** Rows with no value are left out. */
export function Facts({ rows }: { rows: [label: string, value: ReactNode][] }): ReactNode {
  return (
    <dl className="facts">
      {rows
        .filter(([, value]) => value || value === 0)
        .map(([label, value]) => (
          <Fragment key={label}>
            <dt>{label}</dt>
            <dd className="prose">{value}</dd>
          </Fragment>
        ))}
    </dl>
  );
}

export function TextLink({ to, children }: { to: string; children: ReactNode }): ReactNode {
  return (
    <Anchor component={Link} href={to}>
      {children}
    </Anchor>
  );
}

interface SplitProps extends BlockProps {
  filters?: ReactNode;
  /** The chosen item, if there is one. */
  detail: ReactNode;
  prompt: string;
}

export function Split({ title, actions, filters, children, detail, prompt }: SplitProps): ReactNode {
  return (
    <div className="split" data-open={Boolean(detail)}>
      <div className="split-list">
        <Stack component="header" gap="xs">
          <Group justify="space-between" mih={30}>
            <Title order={1} size="h2">
              {title}
            </Title>
            {actions}
          </Group>
          {filters}
        </Stack>
        {children}
      </div>
      <div className="split-detail">
        {detail || (
          <Box mt="20vh" className="split-prompt">
            <Empty icon={MousePointerClick} title={prompt} />
          </Box>
        )}
      </div>
    </div>
  );
}

export function LinkRow({ to, current, children }: { to: string; current?: boolean; children: ReactNode }): ReactNode {
  return (
    <Link href={to} className="row" aria-current={current}>
      <Stack gap={4}>{children}</Stack>
    </Link>
  );
}

export function DetailHeading({ back, title, hint, actions, children }: BlockProps & { back: string }): ReactNode {
  return (
    <Group component="header" justify="space-between" gap="xs">
      <Group gap="xs" wrap="nowrap">
        <ActionIcon
          component={Link}
          href={back}
          variant="subtle"
          size="lg"
          hiddenFrom="md"
          aria-label={useCommonWords().back}
        >
          <ArrowLeft />
        </ActionIcon>
        <div>
          <Group gap={8}>
            <Title order={2}>{title}</Title>
            {children}
          </Group>
          <Text size="xs" c="dimmed" mt={2}>
            {hint}
          </Text>
        </div>
      </Group>
      <Group gap="xs">{actions}</Group>
    </Group>
  );
}

/** A line of explanation over a list, with the list's controls beside it. */
export function Toolbar({ hint, children }: { hint: string; children?: ReactNode }): ReactNode {
  return (
    <Group gap="xs" mih={30}>
      <Text c="dimmed" flex="1 1 16rem">
        {hint}
      </Text>
      {children}
    </Group>
  );
}

export function Row({ children }: { children: ReactNode }): ReactNode {
  return (
    <article className="row">
      <Stack gap={8}>{children}</Stack>
    </article>
  );
}
