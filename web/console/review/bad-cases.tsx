import { Badge, Group, NativeSelect, Paper, Text, Textarea } from '@mantine/core';
import { useSetState } from '@mantine/hooks';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { BUCKETS } from '../../../src/operations/vocabulary.js';
import { useApi, useList } from '../api/hooks.js';
import { path } from '../api/request.js';
import type { BadCase } from '../api/types.js';
import { useConversationWords, useResults } from '../conversations/wording.js';
import { AddEntry } from '../knowledge/entry-form.js';
import { useCommonWords } from '../language/common.js';
import { useReasons } from '../language/reasons.js';
import { ActionButton, DialogButton } from '../parts/actions.js';
import { Filter, optionsOf } from '../parts/choice.js';
import { SampleMark } from '../parts/customer.js';
import { linesOf } from '../parts/fields.js';
import { Facts, Row, TextLink, Toolbar } from '../parts/layout.js';
import { Rows } from '../parts/loaded.js';
import { Ago } from '../parts/time.js';
import { useReviewWords } from './wording.js';

export function BadCases(): ReactNode {
  const words = useReviewWords();
  const common = useCommonWords();
  const [query, change] = useSetState({ status: 'new', kind: '' });
  return (
    <>
      <Toolbar hint={words.badCasesHint}>
        <Filter name={words.kind} labels={words.kinds} value={query.kind} onChange={(kind) => change({ kind })} />
        <Filter
          name={common.status}
          labels={words.statuses}
          value={query.status}
          onChange={(status) => change({ status })}
        />
      </Toolbar>
      <CaseList query={query} empty={words.noBadCases} />
    </>
  );
}

export function FixList(): ReactNode {
  const words = useReviewWords();
  const [query, change] = useSetState({ status: 'to_fix', bucket: '' });
  return (
    <>
      <Toolbar hint={words.fixesHint}>
        <Filter
          name={words.cause}
          labels={words.buckets}
          value={query.bucket}
          onChange={(bucket) => change({ bucket })}
        />
      </Toolbar>
      <CaseList query={query} empty={words.noFixes} />
    </>
  );
}

function CaseList({ query, empty }: { query: Record<string, string>; empty: string }): ReactNode {
  return (
    <Paper>
      <Rows list={useList<BadCase>('/bad-cases', query)} empty={{ icon: CircleCheck, title: empty }}>
        {(item) => <BadCaseRow key={item.id} item={item} />}
      </Rows>
    </Paper>
  );
}

function BadCaseRow({ item }: { item: BadCase }): ReactNode {
  const words = useReviewWords();
  const { erased, openConversation, why } = useConversationWords();
  const reasons = useReasons();
  const { check } = item;
  return (
    <Row>
      <Group gap={6}>
        <Badge color={item.kind === 'thumbs_down' ? 'red' : 'blue'}>{words.kinds[item.kind]}</Badge>
        {item.handoff_reason && <Badge>{reasons[item.handoff_reason]}</Badge>}
        {item.bucket && <Badge color="yellow">{words.buckets[item.bucket]}</Badge>}
        {(item.status === 'fixed' || item.status === 'dismissed') && (
          <Badge color="green">{words.statuses[item.status]}</Badge>
        )}
        {item.has_scenario && <Badge>{words.hasScenario}</Badge>}
        <SampleMark thread={item.thread_id} />
        <Ago at={item.created_at} />
      </Group>
      <Facts
        rows={[
          [words.said, <b key="message">{item.message ?? erased}</b>],
          [words.answered, item.answer],
          [words.comment, item.comment],
          [words.note, item.note],
          [
            words.now,
            check && (
              <>
                {check.answer}{' '}
                <Badge color={check.changed ? 'green' : 'gray'}>
                  {check.changed ? words.changed : words.unchanged}
                </Badge>
              </>
            ),
          ],
        ]}
      />
      <Group gap="xs">
        {item.status === 'new' ? <Sorting item={item} /> : <Fixing item={item} />}
        <Group gap="sm" ml="auto" fz="xs">
          <TextLink to={path`/traces/${item.trace_id}`}>{why}</TextLink>
          <TextLink to={path`/conversations/${item.conversation_id}`}>{openConversation}</TextLink>
        </Group>
      </Group>
    </Row>
  );
}

function Sorting({ item }: { item: BadCase }): ReactNode {
  const words = useReviewWords();
  const { send } = useApi();
  const review = (body: object) => () => send('POST', path`/bad-cases/${item.id}/review`, body);
  return (
    <>
      <Text size="xs" c="dimmed">
        {words.chooseCause}
      </Text>
      {BUCKETS.map((bucket) => (
        <ActionButton key={bucket} done={words.sorted} action={review({ bucket })}>
          {words.buckets[bucket]}
        </ActionButton>
      ))}
      <ActionButton variant="subtle" action={review({ status: 'dismissed' })}>
        {words.botWasRight}
      </ActionButton>
    </>
  );
}

function Fixing({ item }: { item: BadCase }): ReactNode {
  const words = useReviewWords();
  const common = useCommonWords();
  const { outcomes } = useResults();
  const { send } = useApi();
  const post = (verb: string, body?: object) => send('POST', path`/bad-cases/${item.id}/${verb}`, body);
  const { fixed, to_fix, dismissed } = words.statuses;
  return (
    <>
      {item.status === 'to_fix' && (
        <>
          {item.bucket === 'missing_knowledge' && <AddEntry label={words.addEntry} question={item.message ?? ''} />}
          <ActionButton action={() => post('check')}>{words.askAgain}</ActionButton>
          <ActionButton
            action={() => post('review', { status: 'fixed', bucket: item.bucket, note: item.note ?? undefined })}
          >
            {words.markFixed}
          </ActionButton>
        </>
      )}
      <DialogButton
        label={words.makeScenario}
        hint={words.scenarioHint}
        confirm={common.save}
        done={common.saved}
        action={({ contains, outcome }) =>
          post('scenario', { contains: linesOf(contains), outcome: outcome || undefined })
        }
      >
        <Text fw={600} className="prose">
          {item.message}
        </Text>
        <Textarea name="contains" label={words.contains} autosize minRows={2} />
        <NativeSelect name="outcome" label={words.outcome} data={optionsOf({ '': words.automatic, ...outcomes })} />
      </DialogButton>
      <DialogButton label={common.edit} confirm={common.save} action={(fields) => post('review', fields)}>
        <NativeSelect
          name="bucket"
          label={words.cause}
          defaultValue={item.bucket ?? undefined}
          data={optionsOf(words.buckets)}
        />
        <NativeSelect
          name="status"
          label={common.status}
          defaultValue={item.status}
          data={optionsOf({ to_fix, fixed, dismissed })}
        />
        <Textarea name="note" label={words.note} defaultValue={item.note ?? ''} autosize minRows={2} />
      </DialogButton>
    </>
  );
}
