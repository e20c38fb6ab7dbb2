import { Badge, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useApi, useGet } from '../api/hooks.js';
import { path } from '../api/request.js';
import type { Ticket } from '../api/types.js';
import { useReasons } from '../language/reasons.js';
import { ActionButton, DialogButton } from '../parts/actions.js';
import { CustomerLink, SampleMark } from '../parts/customer.js';
import { Desk, type DeskSide } from '../parts/desk.js';
import { DetailHeading } from '../parts/layout.js';
import { Loaded } from '../parts/loaded.js';
import { useSession } from '../shell/session.js';
import { Composer } from './composer.js';
import { Pack } from './pack.js';
import { Thread } from './thread.js';
import { useTicketWords } from './ticket-wording.js';

export function TicketDesk({ id }: { id: string }): ReactNode {
  const words = useTicketWords();
  const [showing, show] = useState<DeskSide>('messages');
  return (
    <Loaded query={useGet<Ticket>(path`/tickets/${id}`)}>
      {(ticket) => (
        <Desk
          heading={<Heading ticket={ticket} />}
          panel={<Pack ticket={ticket} />}
          panelName={words.pack}
          showing={showing}
          show={show}
        >
          <Thread id={ticket.thread_id} />
          <Composer ticket={ticket} />
          {ticket.status === 'closed' && (
            <Text c="dimmed" ta="center" p="md">
              {words.isClosed}
            </Text>
          )}
        </Desk>
      )}
    </Loaded>
  );
}

function Heading({ ticket }: { ticket: Ticket }): ReactNode {
  const words = useTicketWords();
  const reasons = useReasons();
  const { me } = useSession();
  const { send } = useApi();
  const { id, assignee } = ticket;
  const isOpen = ticket.status === 'open';
  const post = (verb: string) => () => send('POST', path`/tickets/${id}/${verb}`);
  const actions = (
    <>
      {assignee !== me.name && (
        <ActionButton variant="filled" action={post('take')}>
          {words.take}
        </ActionButton>
      )}
      {assignee && <ActionButton action={post('hand-back')}>{words.handBack}</ActionButton>}
      <DialogButton label={words.close} hint={words.closeHint} action={post('close')} />
    </>
  );
  return (
    <DetailHeading
      back="/tickets"
      title={id}
      hint={
        <>
          <CustomerLink id={ticket.user_id} channel={ticket.channel} /> · {reasons[ticket.reason]}
        </>
      }
      actions={isOpen && actions}
    >
      {isOpen && ticket.priority === 'high' && <Badge color="red">{words.urgent}</Badge>}
      {isOpen ? (
        <Badge color={assignee ? 'green' : 'yellow'}>{assignee ? words.heldBy(assignee) : words.waiting}</Badge>
      ) : (
        <Badge>{words.closed}</Badge>
      )}
      <SampleMark thread={ticket.thread_id} />
    </DetailHeading>
  );
}
