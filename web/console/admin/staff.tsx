import { Badge, Checkbox, Group, NativeSelect, Paper, PasswordInput, Text, TextInput } from '@mantine/core';
import { Plus, UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { STAFF_ROLES } from '../../../src/access/roles.js';
import { useApi, useList } from '../api/hooks.js';
import { path } from '../api/request.js';
import type { Account } from '../api/types.js';
import { useCommonWords } from '../language/common.js';
import { DeleteButton, DialogButton } from '../parts/actions.js';
import { AddressTabs } from '../parts/address-tabs.js';
import type { Fields } from '../parts/fields.js';
import { Row, Screen, Toolbar } from '../parts/layout.js';
import { Rows } from '../parts/loaded.js';
import { useSession } from '../shell/session.js';
import { useShellWords } from '../shell/wording.js';
import { Keys } from './keys.js';
import { useStaffWords } from './wording.js';

export default function StaffAndKeys({ id = '' }: { id?: string }): ReactNode {
  const words = useStaffWords();
  return (
    <Screen title={words.title}>
      <AddressTabs base="/staff" current={id} labels={words.tabs} views={{ '': Accounts, keys: Keys }} />
    </Screen>
  );
}

function Accounts(): ReactNode {
  const words = useStaffWords();
  const common = useCommonWords();
  const { me } = useSession();
  const { send } = useApi();
  const nameOf = (id: string): string => me.shops.find((shop) => shop.id === id)?.name ?? id;
  function toDetails({ role, password, shops }: Fields, account?: Account) {
    const untickedAll = account?.shops && me.shops.length > 1 ? null : undefined;
    return { role, password: password || undefined, shops: shops ? shops.split(',') : untickedAll };
  }
  return (
    <>
      <Toolbar hint={words.hint}>
        <DialogButton
          label={words.add}
          confirm={common.save}
          button={{ variant: 'filled', leftSection: <Plus /> }}
          action={(fields) => send('POST', '/staff', { ...toDetails(fields), name: fields.name })}
        >
          <AccountFields />
        </DialogButton>
      </Toolbar>
      <Paper>
        <Rows list={useList<Account>('/staff')} empty={{ icon: UsersRound, title: words.none }}>
          {(account) => (
            <Row key={account.name}>
              <Group gap="xs">
                <Text fw={600}>{account.name}</Text>
                <Badge>{common.roles[account.role]}</Badge>
                {account.name === me.name && <Badge color="blue">{words.you}</Badge>}
                <Text c="dimmed" mr="auto">
                  {account.shops?.map(nameOf).join(', ') ?? words.everyShop}
                </Text>
                <DialogButton
                  label={common.edit}
                  title={account.name}
                  confirm={common.save}
                  done={common.saved}
                  action={(fields) => send('PATCH', path`/staff/${account.name}`, toDetails(fields, account))}
                >
                  <AccountFields account={account} />
                </DialogButton>
                {account.name !== me.name && (
                  <DeleteButton name={account.name} route={path`/staff/${account.name}`} hint={words.removeHint} />
                )}
              </Group>
            </Row>
          )}
        </Rows>
      </Paper>
    </>
  );
}

function AccountFields({ account }: { account?: Account }): ReactNode {
  const words = useStaffWords();
  const shell = useShellWords();
  const { roles } = useCommonWords();
  const { me } = useSession();
  return (
    <>
      {!account && (
        <TextInput name="name" label={shell.name} description={words.nameRule} autoComplete="off" required />
      )}
      <PasswordInput
        name="password"
        label={shell.password}
        description={account ? words.keepPassword : shell.passwordRule}
        autoComplete="new-password"
        minLength={10}
        required={!account}
      />
      <NativeSelect
        name="role"
        label={words.role}
        defaultValue={account?.role}
        data={STAFF_ROLES.map((role) => ({ value: role, label: `${roles[role]} · ${words.powers[role]}` }))}
      />
      {me.shops.length > 1 && (
        <Checkbox.Group
          name="shops"
          label={words.shops}
          description={words.shopsHint}
          defaultValue={account?.shops ?? []}
        >
          {me.shops.map(({ id, name }) => (
            <Checkbox key={id} value={id} label={name} mt={6} />
          ))}
        </Checkbox.Group>
      )}
    </>
  );
}
