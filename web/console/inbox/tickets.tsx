import { Badge, Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useList } from '../api/hooks.js';
import { path } from '../api/request.js';
import type { Ticket } from '../api/types.js';
import { LoadSample } from '../dashboard/load-sample.js';
import { useFormat } from '../language/format.js';
import { useReasons } from '../language/reasons.js';
import { Segments } from '../parts/choice.js';
import { SampleMark, shortId } from '../parts/customer.js';
import { LinkRow, Split } from '../parts/layout.js';
import { Rows } from '../parts/loaded.js';
import { Ago, useMinuteTick } from '../parts/time.js';
import { useSession } from '../shell/session.js';
import { useMessages } from './thread.js';
import { TicketDesk } from './ticket-desk.js';
import { useTicketWords } from './ticket-wording.js';

export default function Tickets({ id }: { id?: string }): ReactNode {
  const words = useTicketWords();
  const reasons = useReasons();
  const { me } = useSession();
  const [status, setStatus] = useState('open');
  const tickets = useList<Ticket>('/tickets', { status });
  return (
    <Split
      title={words.title}
      actions={<Segments labels={words.statuses} value={status} onChange={setStatus} />}
      prompt={words.prompt}
      detail={id && <TicketDesk key={id} id={id} />}
    >
      <Rows
        list={tickets}
        empty={
          status === 'open'
            ? { title: words.empty, hint: words.emptyHint, children: <LoadSample /> }
            : { title: words.noneClosed }
        }
      >
        {(ticket) => (
          <LinkRow key={ticket.id} to={path`/tickets/${ticket.id}`} current={ticket.id === id}>
            <Group gap={6} wrap="nowrap">
              <Text fw={600} truncate>
                {shortId(ticket.user_id)}
              </Text>
              <Timing ticket={ticket} />
            </Group>
            {ticket.status === 'open' && ticket.assignee === me.name ? (
              <LastWords ticket={ticket} />
            ) : (
              <Text lineClamp={2}>{ticket.pack.customer_words.at(-1)}</Text>
            )}
            <Group gap={6}>
              <Text size="xs" c="dimmed">
                {ticket.id}
              </Text>
              {ticket.status === 'open' && ticket.priority === 'high' && <Badge color="red">{words.urgent}</Badge>}
              <Badge>{reasons[ticket.reason]}</Badge>
              {ticket.status === 'open' && ticket.pack.draft && <Badge color="blue">{words.draft}</Badge>}
              <SampleMark thread={ticket.thread_id} />
            </Group>
          </LinkRow>
        )}
      </Rows>
    </Split>
  );
}

/** Someone with several tickets in hand must see which customers have written back. */
function LastWords({ ticket }: { ticket: Ticket }): ReactNode {
  const words = useTicketWords();
  const last = useMessages(ticket.thread_id).data?.findLast(({ role }) => role !== 'bot');
  const isMyTurn = last?.role === 'customer';
  return (
    <Group gap={6} wrap="nowrap" justify="space-between" align="flex-start">
      <Text lineClamp={2} c={isMyTurn ? undefined : 'dimmed'}>
        {last?.text ?? ticket.pack.customer_words.at(-1)}
      </Text>
      {isMyTurn && <Badge color="yellow">{words.yourTurn}</Badge>}
    </Group>
  );
}

function Timing({ ticket: { closed_at, assignee, joined_at, due_at } }: { ticket: Ticket }): ReactNode {
  const words = useTicketWords();
  const format = useFormat();
  useMinuteTick();
  if (closed_at) return <Ago at={closed_at} />;
  if (joined_at && !assignee) return <Ago at={joined_at} />;
  const isLate = !assignee && Date.parse(due_at) < Date.now();
  return (
    <Text
      size="xs"
      ml="auto"
      flex="none"
      maw="60%"
      truncate
      c={isLate ? 'red.9' : 'dimmed'}
      fw={isLate ? 600 : undefined}
    >
      {assignee ? words.heldBy(assignee) : words[isLate ? 'overdue' : 'due'](format.relative(due_at))}
    </Text>
  );
}
