import { Badge, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Approval, Case } from '../api/types.js';
import { useFormat } from '../language/format.js';
import { SampleMark } from '../parts/customer.js';
import { LinkRow, TextLink } from '../parts/layout.js';
import { Ago } from '../parts/time.js';
import { useCaseWords } from './case-wording.js';

/** An approval is a case under another id. */
export function asCase<Given extends Approval>(approval: Given): Given & Case {
  return { ...approval, id: approval.case_id, approval_id: approval.id, approval: approval.status };
}

/** Such as "Refund $89.00". */
export function useCaseTitle(): (item: Case) => string {
  const { types } = useCaseWords();
  const { money } = useFormat();
  return ({ type, amount }) => (amount === null ? types[type] : `${types[type]} ${money(amount)}`);
}

const STEP_COLOURS: Partial<Record<Case['step'], string>> = {
  requested: 'yellow',
  refunded: 'green',
  done: 'green',
  rejected: 'gray',
  withdrawn: 'gray',
};
const ACTION_COLOURS = { sending: 'blue', todo: 'yellow', stalled: 'red' };

export function CaseState({ item: { step, action, escalated_at } }: { item: Case }): ReactNode {
  const words = useCaseWords();
  if (action) return <Badge color={ACTION_COLOURS[action]}>{words.actions[action]}</Badge>;
  if (step === 'requested' && escalated_at) return <Badge color="red">{words.overdue}</Badge>;
  return <Badge color={STEP_COLOURS[step] ?? 'blue'}>{words.steps[step]}</Badge>;
}

export function CaseRow({ item, to, current }: { item: Case; to: string; current?: boolean }): ReactNode {
  const titleOf = useCaseTitle();
  return (
    <LinkRow to={to} current={current}>
      <Group gap={6} wrap="nowrap">
        <Text fw={600} truncate>
          {titleOf(item)}
        </Text>
        <Ago at={item.created_at} />
      </Group>
      <Text truncate>{[item.order_id, ...item.items.map(({ name }) => name)].join(' · ')}</Text>
      <Group gap={6}>
        <Text size="xs" c="dimmed">
          {item.id}
        </Text>
        <CaseState item={item} />
        <SampleMark thread={item.thread_id} />
      </Group>
    </LinkRow>
  );
}

export function CaseLine({ item }: { item: Case }): ReactNode {
  const titleOf = useCaseTitle();
  return (
    <Group gap="2px 8px">
      <TextLink to={`/cases/${item.id}`}>{item.id}</TextLink>
      <Text flex={1} miw="fit-content">
        {titleOf(item)}
      </Text>
      <CaseState item={item} />
    </Group>
  );
}
