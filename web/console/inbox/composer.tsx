import { Button, Group, Paper, Stack, Text, Textarea } from '@mantine/core';
import { getHotkeyHandler, useSessionStorage } from '@mantine/hooks';
import { SendHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '../api/hooks.js';
import { path } from '../api/request.js';
import type { Ticket } from '../api/types.js';
import { ActionButton, useAction } from '../parts/actions.js';
import { useSession } from '../shell/session.js';
import { useTicketWords } from './ticket-wording.js';

/** An unsent reply outlasts a reload, a visit to another ticket, and a colleague closing this one. */
export function Composer({ ticket }: { ticket: Ticket }): ReactNode {
  const words = useTicketWords();
  const { me, shop } = useSession();
  const { send } = useApi();
  const [text, setText] = useSessionStorage({
    key: `xiaoer.console.reply.${me.name}.${shop.id}.${ticket.id}`,
    defaultValue: '',
    getInitialValueInEffect: false,
  });
  const post = (message: string) => send('POST', path`/tickets/${ticket.id}/reply`, { text: message });
  const reply = useAction(() => post(text).then(() => setText('')));
  const isOpen = ticket.status === 'open';
  const canSend = isOpen && text.trim() !== '' && !reply.isPending;
  const { draft } = ticket.pack;
  if (!isOpen && !text) return null;

  return (
    <Stack gap="xs" p="sm" bg="white" style={{ borderTop: 'var(--line)' }}>
      {isOpen && draft && !text.includes(draft) && (
        <Paper p="xs" bg="blue.0" withBorder={false}>
          <Text size="xs" fw={600} c="blue.9">
            {words.draftTitle}
          </Text>
          <Text className="prose" my={6} mah="20dvh" style={{ overflowY: 'auto' }}>
            {draft}
          </Text>
          <Group gap="xs">
            <ActionButton variant="filled" action={() => post(draft)}>
              {words.sendDraft}
            </ActionButton>
            <Button size="xs" variant="default" onClick={() => setText(text ? `${text}\n${draft}` : draft)}>
              {words.editDraft}
            </Button>
          </Group>
        </Paper>
      )}
      <Textarea
        aria-label={words.reply}
        placeholder={words.reply}
        autosize
        minRows={2}
        maxRows={8}
        value={text}
        readOnly={reply.isPending}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={getHotkeyHandler([['mod+Enter', () => canSend && reply.mutate()]])}
      />
      <Group justify="flex-end" wrap="nowrap">
        <Text size="xs" c="dimmed" flex={1} visibleFrom="sm">
          {words.sendHint}
        </Text>
        <Button size="xs" rightSection={<SendHorizontal />} disabled={!canSend} onClick={() => reply.mutate()}>
          {words.send}
        </Button>
      </Group>
    </Stack>
  );
}
