import { Badge, NavLink, Text } from '@mantine/core';
import { Fragment, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { InboxCounts } from '../api/types.js';
import { useAddress } from './routes.js';
import { SCREENS } from './screens.js';
import { useSession } from './session.js';
import { useShellWords } from './wording.js';

export function Navigation({ counts, onPick }: { counts?: InboxCounts; onPick(): void }): ReactNode {
  const words = useShellWords();
  const { me } = useSession();
  const address = useAddress();
  const screens = SCREENS.filter((screen) => screen.isFor?.(me) ?? true);
  return screens.map(({ name, group, icon: Icon, count, isUrgent }, index) => (
    <Fragment key={name}>
      {group !== screens[index - 1]?.group && (
        <Text size="xs" c="dimmed" px={10} pt="md" pb={4}>
          {words.groups[group]}
        </Text>
      )}
      <NavLink
        component={Link}
        href={`/${name}`}
        className="menu-link"
        aria-current={name === address.name ? 'page' : undefined}
        label={words.screens[name]}
        leftSection={<Icon />}
        onClick={onPick}
        rightSection={
          counts && count?.(counts) ? <Badge color={isUrgent?.(counts) ? 'red' : 'gray'}>{count(counts)}</Badge> : null
        }
      />
    </Fragment>
  ));
}
