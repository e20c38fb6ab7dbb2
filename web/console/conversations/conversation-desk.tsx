import { Anchor, Button, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Fragment, type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { useApi, useList } from '../api/hooks.js';
import { hasStatus, path } from '../api/request.js';
import type { Conversation, ConversationTurn, Message, Page, Ticket } from '../api/types.js';
import { ThreadMessage, useMessages } from '../inbox/thread.js';
import { useFormat } from '../language/format.js';
import { ActionButton } from '../parts/actions.js';
import { CustomerLink, SampleMark } from '../parts/customer.js';
import { Desk, type DeskSide } from '../parts/desk.js';
import { DetailHeading } from '../parts/layout.js';
import { Loaded, Rows } from '../parts/loaded.js';
import { Bubble, Cited, Thumb } from './bubble.js';
import { EndingBadge } from './conversation-row.js';
import { TurnTimeline } from './timeline.js';
import { useConversationWords, useResults } from './wording.js';

/** Cases and notices know only the thread, so its id leads to its latest conversation. */
function useConversation(id: string) {
  const { url, send } = useApi();
  const route = path`/conversations/${id}`;
  return useQuery({
    queryKey: [route, url(route)],
    queryFn: () =>
      send<Conversation>('GET', route).catch(async (error) => {
        if (!hasStatus(error, 404)) throw error;
        const { items } = await send<Page<Conversation>>('GET', '/conversations', undefined, { q: id });
        return items.find(({ thread_id }) => thread_id === id) ?? Promise.reject(error);
      }),
  });
}

export function ConversationDesk({ id }: { id: string }): ReactNode {
  return <Loaded query={useConversation(id)}>{(conversation) => <Turns conversation={conversation} />}</Loaded>;
}

/** What staff, or the bot unprompted, wrote after the customer's message `seq` and before their next. */
function writtenAfter(messages: Message[], seq: number): Message[] {
  const later = messages.filter((message) => message.seq > seq);
  const next = later.findIndex(({ role }) => role === 'customer');
  return later.slice(0, next < 0 ? undefined : next).filter(({ trace_id }) => trace_id === null);
}

function Turns({ conversation }: { conversation: Conversation }): ReactNode {
  const words = useConversationWords();
  const { outcomes } = useResults();
  const format = useFormat();
  const turns = useList<ConversationTurn>(path`/conversations/${conversation.id}/turns`, { limit: 200 });
  const { data: messages = [] } = useMessages(conversation.thread_id);
  const [picked, pick] = useState<string>();
  const [showing, show] = useState<DeskSide>('messages');
  const traceId = picked ?? turns.data?.[0]?.trace_id;
  function open(id: string): void {
    pick(id);
    show('panel');
  }
  return (
    <Desk
      heading={<Heading conversation={conversation} />}
      panel={traceId && <TurnTimeline id={traceId} />}
      panelName={words.why}
      showing={showing}
      show={show}
    >
      <div className="messages from-the-top">
        <Stack gap="sm">
          <Rows list={turns} empty={{ title: words.erased }}>
            {({ trace_id, seq, message, reply, score, comment, created_at }) => (
              <Fragment key={trace_id}>
                <Bubble from="customer" caption={format.time(created_at)}>
                  {message ?? words.erased}
                </Bubble>
                <Bubble
                  from="bot"
                  current={trace_id === traceId}
                  caption={
                    <>
                      {comment && <q>{comment}</q>}
                      <Thumb score={score} />
                      <span>{outcomes[reply.outcome]}</span>
                      <Anchor component="button" onClick={() => open(trace_id)}>
                        {words.why}
                      </Anchor>
                    </>
                  }
                >
                  {reply.answer || (
                    <Text span c="dimmed">
                      {words.silent}
                    </Text>
                  )}
                  <Cited sources={reply.sources} />
                </Bubble>
                {writtenAfter(messages, seq).map((later) => (
                  <ThreadMessage key={later.seq} message={later} />
                ))}
              </Fragment>
            )}
          </Rows>
        </Stack>
      </div>
    </Desk>
  );
}

function Heading({ conversation }: { conversation: Conversation }): ReactNode {
  const words = useConversationWords();
  const format = useFormat();
  const { send } = useApi();
  const [, navigate] = useLocation();
  const { thread_id, ticket_id } = conversation;
  async function takeOver(): Promise<void> {
    const ticket = await send<Ticket>('POST', path`/threads/${thread_id}/take`);
    navigate(path`/tickets/${ticket.id}`);
  }
  return (
    <DetailHeading
      back="/conversations"
      title={format.time(conversation.started_at)}
      hint={
        <>
          <CustomerLink id={conversation.user_id} channel={conversation.channel} /> ·{' '}
          {words.release(conversation.release)}
        </>
      }
      actions={
        <>
          {ticket_id && (
            <Button component={Link} href={path`/tickets/${ticket_id}`} size="xs" variant="default">
              {ticket_id}
            </Button>
          )}
          <ActionButton action={takeOver}>{words.takeOver}</ActionButton>
        </>
      }
    >
      <EndingBadge ending={conversation.ending} />
      <SampleMark thread={thread_id} />
    </DetailHeading>
  );
}
