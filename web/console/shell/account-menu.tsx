import { Avatar, Group, Menu, PasswordInput, Text, UnstyledButton } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { KeyRound, LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '../api/hooks.js';
import { useCommonWords } from '../language/common.js';
import { FormDialog, useAction } from '../parts/actions.js';
import { useSession } from './session.js';
import { useShellWords } from './wording.js';

export function AccountMenu(): ReactNode {
  const words = useShellWords();
  const common = useCommonWords();
  const { me } = useSession();
  const { send } = useApi();
  const [isChanging, { open, close }] = useDisclosure();
  // Loading the page afresh leaves nothing of this person's in memory for the next one.
  const signOut = useAction(async () => {
    await send('DELETE', '/session');
    sessionStorage.clear();
    location.assign(document.baseURI);
  });
  return (
    <>
      <Menu position="top-start" width={200}>
        <Menu.Target>
          <UnstyledButton miw={0} flex={1}>
            <Group gap={8} wrap="nowrap">
              <Avatar size={30} name={me.name} aria-hidden />
              <div style={{ minWidth: 0 }}>
                <Text truncate fw={600} lh={1.2}>
                  {me.name}
                </Text>
                <Text size="xs" c="dimmed">
                  {common.roles[me.role]}
                </Text>
              </div>
            </Group>
          </UnstyledButton>
        </Menu.Target>
        <Menu.Dropdown>
          {me.via === 'account' && (
            <Menu.Item leftSection={<KeyRound />} onClick={open}>
              {words.changePassword}
            </Menu.Item>
          )}
          <Menu.Item leftSection={<LogOut />} onClick={() => signOut.mutate()}>
            {words.signOut}
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
      {isChanging && (
        <FormDialog
          title={words.changePassword}
          hint={words.passwordHint}
          done={common.saved}
          onClose={close}
          action={(fields) => send('POST', '/me/password', fields)}
        >
          <PasswordInput name="current" label={words.currentPassword} autoComplete="current-password" required />
          <PasswordInput
            name="password"
            label={words.newPassword}
            description={words.passwordRule}
            autoComplete="new-password"
            minLength={10}
            required
          />
        </FormDialog>
      )}
    </>
  );
}
