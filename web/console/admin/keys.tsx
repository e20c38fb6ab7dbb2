import { Alert, Badge, Button, Code, CopyButton, Group, NativeSelect, Paper, Text, TextInput } from '@mantine/core';
import { KeyRound, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useApi, useList } from '../api/hooks.js';
import { path } from '../api/request.js';
import type { Key, NewKey } from '../api/types.js';
import { useFormat } from '../language/format.js';
import { DeleteButton, DialogButton } from '../parts/actions.js';
import { optionsOf } from '../parts/choice.js';
import { Row, Toolbar } from '../parts/layout.js';
import { Rows } from '../parts/loaded.js';
import { MomentInput, toMoment } from '../parts/moment-input.js';
import { useStaffWords } from './wording.js';

/** An old value always lasts a little, or rotating the key that one signed in with would hide the new one. */
export function Keys(): ReactNode {
  const words = useStaffWords();
  const format = useFormat();
  const { send } = useApi();
  const [fresh, setFresh] = useState<NewKey>();
  const obtain = (route: string, body: object): Promise<void> => send<NewKey>('POST', route, body).then(setFresh);
  return (
    <>
      <Toolbar hint={words.keysHint}>
        <DialogButton
          label={words.issue}
          button={{ variant: 'filled', leftSection: <Plus /> }}
          action={(fields) => obtain('/keys', { ...fields, expires_at: toMoment(fields.expires_at) })}
        >
          <TextInput name="name" label={words.keyName} maxLength={64} required />
          <NativeSelect name="role" label={words.keyKind} data={optionsOf(words.keyRoles)} />
          <MomentInput name="expires_at" label={words.expires} description={words.optional} />
        </DialogButton>
      </Toolbar>
      {fresh && <FreshKey value={fresh.value} name={fresh.name} />}
      <Paper>
        <Rows list={useList<Key>('/keys')} empty={{ icon: KeyRound, title: words.noKeys }}>
          {({ id, name, role, source, expires_at }) => (
            <Row key={id}>
              <Group gap="xs">
                <Text fw={600}>{name}</Text>
                <Badge color={role === 'admin' ? 'yellow' : 'gray'}>{words.keyRoles[role]}</Badge>
                <Text c="dimmed" mr="auto">
                  {words.sources[source]}
                  {expires_at && ` · ${words.expires} ${format.time(expires_at)}`}
                </Text>
                {source !== 'configured' && (
                  <>
                    <DialogButton
                      label={words.rotate}
                      title={`${words.rotate} · ${name}`}
                      action={({ grace }) => obtain(path`/keys/${id}/rotate`, { grace_minutes: Number(grace) })}
                    >
                      <NativeSelect name="grace" label={words.grace} defaultValue="60" data={optionsOf(words.graces)} />
                    </DialogButton>
                    <DeleteButton name={name} route={path`/keys/${id}`} hint={words.revokeHint} />
                  </>
                )}
              </Group>
            </Row>
          )}
        </Rows>
      </Paper>
    </>
  );
}

function FreshKey({ name, value }: Pick<NewKey, 'name' | 'value'>): ReactNode {
  const words = useStaffWords();
  return (
    <Alert color="green" title={`${name} · ${words.once}`}>
      <Group gap="xs">
        <Code fz="sm" bg="white" style={{ userSelect: 'all' }}>
          {value}
        </Code>
        {/* A page served over plain HTTP has no clipboard. */}
        {isSecureContext && (
          <CopyButton value={value}>
            {({ copied, copy }) => (
              <Button size="xs" variant="default" onClick={copy}>
                {copied ? words.copied : words.copy}
              </Button>
            )}
          </CopyButton>
        )}
      </Group>
    </Alert>
  );
}
