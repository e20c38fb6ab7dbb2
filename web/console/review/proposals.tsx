import { Badge, Group, Paper, Text } from '@mantine/core';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi, useList } from '../api/hooks.js';
import { path } from '../api/request.js';
import type { Proposal } from '../api/types.js';
import { QuestionAndAnswer, Wordings } from '../knowledge/entry-form.js';
import { useKnowledgeWords } from '../knowledge/wording.js';
import { DialogButton } from '../parts/actions.js';
import { linesOf } from '../parts/fields.js';
import { Facts, Row, Toolbar } from '../parts/layout.js';
import { Rows } from '../parts/loaded.js';
import { Ago } from '../parts/time.js';
import { useSession } from '../shell/session.js';
import { useReviewWords } from './wording.js';

export function Proposals(): ReactNode {
  const words = useReviewWords();
  return (
    <>
      <Toolbar hint={words.proposalsHint} />
      <Paper>
        <Rows
          list={useList<Proposal>('/proposals', { status: 'pending' })}
          empty={{ icon: CircleCheck, title: words.noProposals }}
        >
          {(proposal) => <ProposalRow key={proposal.id} proposal={proposal} />}
        </Rows>
      </Paper>
    </>
  );
}

function ProposalRow({ proposal }: { proposal: Proposal }): ReactNode {
  const words = useReviewWords();
  const knowledge = useKnowledgeWords();
  const { isAtLeast } = useSession();
  const { send } = useApi();
  const { id, kind, question, answer, wordings } = proposal;
  return (
    <Row>
      <Group gap="xs">
        <Badge color="blue">{words.proposalKinds[kind]}</Badge>
        <Text size="xs" c="dimmed">
          {proposal.author}
        </Text>
        <Ago at={proposal.created_at} />
      </Group>
      <Facts
        rows={[
          [knowledge.question, question && <b key="question">{question}</b>],
          [knowledge.answer, answer ?? (kind === 'entry' && words.noAnswerYet)],
          [knowledge.wordings, wordings.filter((text) => text !== question).join(' · ')],
        ]}
      />
      {isAtLeast('admin') ? (
        <Group gap="xs">
          <DialogButton
            wide
            label={words.approve}
            done={words.approved}
            button={{ variant: 'filled' }}
            action={(fields) =>
              send('POST', path`/proposals/${id}/approve`, { ...fields, wordings: linesOf(fields.wordings) })
            }
          >
            {kind === 'entry' && <QuestionAndAnswer question={question ?? ''} answer={answer ?? ''} />}
            <Wordings wordings={wordings} />
          </DialogButton>
          <DialogButton
            danger
            label={words.reject}
            hint={question ?? undefined}
            action={() => send('POST', path`/proposals/${id}/reject`)}
          />
        </Group>
      ) : (
        <Text c="dimmed">{words.forAdmins}</Text>
      )}
    </Row>
  );
}
