import { Alert, Button, Group, Paper, SimpleGrid, Text, TextInput } from '@mantine/core';
import { UserRoundSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { useApi, useGet, useList } from '../api/hooks.js';
import { path } from '../api/request.js';
import type { Conversation, Memory } from '../api/types.js';
import { ConversationRow } from '../conversations/conversation-row.js';
import { useCommonWords } from '../language/common.js';
import { announce, DialogButton } from '../parts/actions.js';
import { type Fields, onFields } from '../parts/fields.js';
import { Facts, Panel, Screen } from '../parts/layout.js';
import { Empty, Loaded, Rows } from '../parts/loaded.js';
import { MomentInput, toMoment } from '../parts/moment-input.js';
import { useSession } from '../shell/session.js';
import { useCustomerWords } from './wording.js';

export default function Customers({ id }: { id?: string }): ReactNode {
  const words = useCustomerWords();
  const [, navigate] = useLocation();
  return (
    <Screen title={words.title} hint={words.hint}>
      <form key={id} onSubmit={onFields((fields) => navigate(path`/customers/${fields.id?.trim() ?? ''}`))}>
        <Group gap="xs" align="flex-end" maw={480}>
          <TextInput name="id" label={words.id} defaultValue={id} flex={1} maxLength={128} />
          <Button type="submit">{words.find}</Button>
        </Group>
      </form>
      {id ? (
        <Customer id={id} />
      ) : (
        <Paper>
          <Empty icon={UserRoundSearch} title={words.prompt} />
        </Paper>
      )}
    </Screen>
  );
}

function Customer({ id }: { id: string }): ReactNode {
  const words = useCustomerWords();
  const conversations = useList<Conversation>('/conversations', { q: id, limit: 10 });
  const nothing = <Text c="dimmed">{words.nothing}</Text>;
  const byKind = <Item extends { kind: string }>(
    labels: Record<string, string>,
    items: Item[],
    textOf: (item: Item) => string,
  ): ReactNode =>
    items.length === 0 ? (
      nothing
    ) : (
      <Facts
        rows={Object.entries(labels).map(([kind, label]) => [
          label,
          items
            .filter((item) => item.kind === kind)
            .map(textOf)
            .join('\n'),
        ])}
      />
    );
  return (
    <Loaded query={useGet<Memory>(path`/users/${id}/memory`)}>
      {(memory) => (
        <>
          {!memory.consent && (
            <Alert color="yellow" role="note">
              {words.noConsent}
            </Alert>
          )}
          <SimpleGrid cols={{ base: 1, sm: 3 }}>
            <Panel title={words.profile}>
              {byKind(
                words.items,
                memory.items.filter(({ kind }) => kind !== 'consent'),
                ({ value }) => value,
              )}
            </Panel>
            <Panel title={words.facts}>{byKind(words.factKinds, memory.facts, ({ subject }) => subject)}</Panel>
            <Panel title={words.summaries}>
              {memory.summaries.length === 0 && nothing}
              {memory.summaries.map(({ thread_id, text }) => (
                <Text key={thread_id} className="prose">
                  {text}
                </Text>
              ))}
            </Panel>
          </SimpleGrid>
          <Group gap="xs">
            <MemoryActions id={id} memory={memory} />
          </Group>
          <Panel title={words.conversations}>
            <Paper style={{ overflow: 'hidden' }}>
              <Rows list={conversations} empty={{ title: words.nothing }}>
                {(item) => <ConversationRow key={item.id} item={item} />}
              </Rows>
            </Paper>
          </Panel>
        </>
      )}
    </Loaded>
  );
}

function MemoryActions({ id, memory: { consent, items } }: { id: string; memory: Memory }): ReactNode {
  const words = useCustomerWords();
  const { save } = useCommonWords();
  const { isAtLeast } = useSession();
  const { send } = useApi();
  const route = path`/users/${id}`;
  const tier = items.find(({ kind }) => kind === 'tier');
  async function erase({ typed }: Fields): Promise<void> {
    if (typed?.trim() !== id) throw new Error(words.mismatch);
    const { threads } = await send<{ threads: number }>('DELETE', route);
    announce(words.erased(threads));
  }
  return (
    <>
      <DialogButton
        label={words.forget}
        hint={words.forgetHint}
        done={words.forgotten}
        action={() => send('DELETE', `${route}/memory`)}
      />
      <DialogButton
        label={consent ? words.stopRemembering : words.startRemembering}
        hint={consent ? words.consentHint : words.restoreHint}
        action={() => send('PUT', `${route}/consent`, { consent: !consent })}
      />
      {isAtLeast('admin') && (
        <>
          <DialogButton
            label={words.setTier}
            hint={words.tierHint}
            confirm={save}
            action={(fields) =>
              send('PUT', `${route}/tier`, {
                tier: fields.tier?.trim() || null,
                expires_at: toMoment(fields.until) ?? undefined,
              })
            }
          >
            <TextInput name="tier" label={words.items.tier} defaultValue={tier?.value} maxLength={40} />
            <MomentInput name="until" label={words.until} at={tier?.expires_at} />
          </DialogButton>
          <DialogButton danger label={words.erase} hint={words.eraseHint} action={erase}>
            <TextInput name="typed" label={words.typeId(id)} autoComplete="off" required />
          </DialogButton>
        </>
      )}
    </>
  );
}
