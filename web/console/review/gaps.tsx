import { Badge, Checkbox, Fieldset, Group, Paper, Stack, Text } from '@mantine/core';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi, useList } from '../api/hooks.js';
import type { GapGroup } from '../api/types.js';
import { QuestionAndAnswer } from '../knowledge/entry-form.js';
import { DialogButton } from '../parts/actions.js';
import type { Fields } from '../parts/fields.js';
import { Row, Toolbar } from '../parts/layout.js';
import { Rows } from '../parts/loaded.js';
import { Ago } from '../parts/time.js';
import { useReviewWords } from './wording.js';

export function Gaps(): ReactNode {
  const words = useReviewWords();
  return (
    <>
      <Toolbar hint={words.gapsHint} />
      <Paper>
        <Rows list={useList<GapGroup>('/gaps')} empty={{ icon: CircleCheck, title: words.noGaps }}>
          {(group) => <GapRow key={group.question} group={group} />}
        </Rows>
      </Paper>
    </>
  );
}

function GapRow({ group: { question, count, wordings, nearest, last_at } }: { group: GapGroup }): ReactNode {
  const words = useReviewWords();
  const { send } = useApi();
  const ticked = (fields: Fields): string[] => wordings.map(({ key }) => key).filter((key) => fields[`wording:${key}`]);
  const choice = (
    <Fieldset legend={words.wordings} p="sm">
      <Stack gap={6}>
        {wordings.map(({ key, text }) => (
          <Checkbox key={key} name={`wording:${key}`} label={text} defaultChecked />
        ))}
      </Stack>
    </Fieldset>
  );
  const proposing = { hint: words.proposeHint, confirm: words.propose, done: words.proposed };
  const others = wordings.map(({ text }) => text).filter((text) => text !== question);
  return (
    <Row>
      <Group gap="xs" wrap="nowrap">
        <Text fw={600}>{question}</Text>
        <Badge color="yellow">{words.times(count)}</Badge>
        <Ago at={last_at} />
      </Group>
      {others.length > 0 && (
        <Text c="dimmed" lineClamp={2}>
          {others.join(' · ')}
        </Text>
      )}
      {nearest && (
        <Text>
          {nearest.picked ? words.picked : words.nearest} · {nearest.question}
        </Text>
      )}
      <Group gap="xs">
        <DialogButton
          wide
          {...proposing}
          label={words.writeAnswer}
          action={(fields) =>
            send('POST', '/proposals', { keys: ticked(fields), question: fields.question, answer: fields.answer })
          }
        >
          <QuestionAndAnswer question={question} />
          {choice}
        </DialogButton>
        {nearest && (
          <DialogButton
            {...proposing}
            label={words.addWordings}
            title={nearest.question}
            action={(fields) => send('POST', '/proposals', { keys: ticked(fields), entry_id: nearest.entry_id })}
          >
            {choice}
          </DialogButton>
        )}
        <DialogButton
          label={words.ignore}
          hint={words.ignoreHint}
          button={{ variant: 'subtle' }}
          action={(fields) => send('POST', '/gaps/dismiss', { keys: ticked(fields) })}
        >
          {choice}
        </DialogButton>
      </Group>
    </Row>
  );
}
