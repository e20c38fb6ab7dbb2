import { Alert, Group, Progress, SimpleGrid, Stack, Text, Timeline } from '@mantine/core';
import type { ReactNode } from 'react';
import { goodsComeBack } from '../../../src/approvals/actions.js';
import { path } from '../api/request.js';
import type { Background, Case } from '../api/types.js';
import { useCommonWords } from '../language/common.js';
import { useFormat } from '../language/format.js';
import { labelOf } from '../language/language.js';
import { CustomerLink } from '../parts/customer.js';
import { DetailHeading, Facts, Panel, TextLink } from '../parts/layout.js';
import { CaseActions, lastStepOf } from './case-actions.js';
import { CaseLine, CaseState, useCaseTitle } from './case-parts.js';
import { useCaseWords } from './case-wording.js';

/** For a query of one case: the shop's server usually answers within moments. */
export const whileSending = {
  refetchInterval: ({ state }: { state: { data?: { action: Case['action'] } } }) =>
    state.data?.action === 'sending' && 1500,
};

export function CaseDetail({ item, back }: { item: Case & Background; back: string }): ReactNode {
  const words = useCaseWords();
  const common = useCommonWords();
  const format = useFormat();
  const titleOf = useCaseTitle();
  const { order } = item;
  const list = (items: Case['items']): string =>
    items
      .map(({ name, quantity, amount }) => `${name} × ${quantity}  ${amount ? format.money(amount) : ''}`)
      .join('\n');
  return (
    <Stack p={{ base: 'md', md: 'lg' }} maw={980}>
      <DetailHeading
        back={back}
        title={titleOf(item)}
        hint={`${item.id} · ${format.time(item.created_at)}`}
        actions={<CaseActions item={item} />}
      >
        <CaseState item={item} />
      </DetailHeading>
      <Steps item={item} />
      {item.action && (
        <Alert color={item.action === 'sending' ? 'blue' : 'yellow'} role="note">
          {words.actionHints[item.action]}
        </Alert>
      )}
      {item.intercept && !item.closed_at && (
        <Alert color="red" role="note">
          {words.intercept}
        </Alert>
      )}
      <SimpleGrid type="container" cols={{ base: 1, '620px': 2 }}>
        <Panel title={words.request}>
          <Facts
            rows={[
              [
                words.verdict,
                <Text key="verdict" span inherit fw={600} c={item.verdict === 'discretion' ? 'red.9' : undefined}>
                  {words.verdicts[item.verdict]}
                </Text>,
              ],
              [words.items, list(item.items)],
              ...Object.entries(item.details ?? {}).map(([key, value]): [string, string] => [
                labelOf(words.details, key),
                value,
              ]),
              [words.reference, item.reference],
              [common.customer, item.user_id && <CustomerLink key="customer" id={item.user_id} />],
              [
                common.conversation,
                item.thread_id && (
                  <TextLink key="thread" to={path`/conversations/${item.thread_id}`}>
                    {words.openThread}
                  </TextLink>
                ),
              ],
            ]}
          />
        </Panel>
        <Panel title={`${words.orderNow} · ${item.order_id}`}>
          {order ? (
            <Facts
              rows={[
                [common.status, words.orderStatuses[order.status]],
                [words.items, list(order.items)],
                ...(['paid', 'refunded', 'reserved', 'left'] as const).map((sum): [string, string] => [
                  words[sum],
                  format.money(order[sum]),
                ]),
              ]}
            />
          ) : (
            <Alert color="yellow" title={words.orderUnread}>
              {item.order_error}
            </Alert>
          )}
        </Panel>
        <Panel title={words.log}>
          <Timeline bulletSize={10} lineWidth={2} active={item.log.length}>
            {item.log.map(({ event, actor, note, at }) => (
              <Timeline.Item key={event + at} title={labelOf(words.events, event)}>
                <Text size="xs" c="dimmed">
                  {labelOf(words.actors, actor)} · {format.time(at)}
                </Text>
                {note && <Text className="prose">{note}</Text>}
              </Timeline.Item>
            ))}
          </Timeline>
        </Panel>
        <Panel title={words.history}>
          {item.history.map((other) => (
            <CaseLine key={other.id} item={other} />
          ))}
          {item.history.length === 0 && <Text c="dimmed">{words.noHistory}</Text>}
        </Panel>
      </SimpleGrid>
    </Stack>
  );
}

function Steps({ item }: { item: Case }): ReactNode {
  const words = useCaseWords();
  const parcel = goodsComeBack(item.type) ? (['sent_back', 'inspected'] as const) : [];
  const last = item.step === 'refunded' || item.step === 'done' ? item.step : lastStepOf(item);
  const steps: Case['step'][] = ['requested', 'reviewed', ...parcel, last];
  const reached = steps.indexOf(item.step);
  if (reached < 0) return null;
  return (
    <Group gap={6} grow align="flex-start" wrap="nowrap">
      {steps.map((step, position) => (
        <div key={step} aria-current={position === reached ? 'step' : undefined}>
          <Progress.Root size={5} bg={position <= reached ? 'var(--accent)' : undefined} />
          <Text
            size="xs"
            mt={4}
            fw={position === reached ? 600 : undefined}
            c={position <= reached ? undefined : 'dimmed'}
          >
            {step === 'requested' ? words.requested : words.steps[step]}
          </Text>
        </div>
      ))}
    </Group>
  );
}
