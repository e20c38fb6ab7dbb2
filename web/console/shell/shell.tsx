import { AppShell, Badge, Burger, Button, Group, NativeSelect, Text } from '@mantine/core';
import { useDisclosure, useDocumentTitle, useLocalStorage } from '@mantine/hooks';
import { Notifications } from '@mantine/notifications';
import { Lock } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import { useSearch } from 'wouter/use-browser-location';
import { useGet } from '../api/hooks.js';
import { useLiveUpdates } from '../api/live.js';
import { path } from '../api/request.js';
import type { InboxCounts, Me } from '../api/types.js';
import { labelOf } from '../language/language.js';
import { Empty } from '../parts/loaded.js';
import { AccountMenu } from './account-menu.js';
import { Brand, LanguageButton } from './brand.js';
import { ChannelSwitches } from './channel-switches.js';
import { Navigation } from './navigation.js';
import { CurrentScreen, useAddress } from './routes.js';
import { SessionContext, useSession } from './session.js';
import { useShellWords } from './wording.js';

/** A hidden tab has no stream, and its title must still say that someone waits. */
const COUNT_EVERY = 30_000;

export default function Shell({ me }: { me: Me }): ReactNode {
  const words = useShellWords();
  const [, navigate] = useLocation();
  const { name } = useAddress();
  const [lastUsed, setLastUsed] = useLocalStorage({ key: 'xiaoer.console.shop', getInitialValueInEffect: false });
  const usual = me.shops.find(({ id }) => id === lastUsed) ?? me.shops[0];
  const named = new URLSearchParams(useSearch()).get('shop');
  const [current, setCurrent] = useState(usual?.id);
  const shopId = named ?? current;
  const shop = me.shops.find(({ id }) => id === shopId);

  // Every shop has a T-10001, so a copied address must say which shop it means.
  useEffect(() => {
    if (named !== null) setCurrent(named);
    else if (current) history.replaceState(null, '', location.pathname + path`?shop=${current}`);
  }, [named, current]);

  function chooseShop(id: string): void {
    setLastUsed(id);
    navigate(path`/${name === 'traces' ? 'conversations' : name}?shop=${id}`);
  }

  if (!shop)
    return (
      <Empty icon={Lock} title={words.noShop}>
        {usual && <Button onClick={() => chooseShop(usual.id)}>{words.otherShop}</Button>}
      </Empty>
    );
  return (
    <SessionContext value={{ me, shop, chooseShop }}>
      <Notifications position="top-center" limit={3} />
      <Frame key={shop.id} />
    </SessionContext>
  );
}

function Frame(): ReactNode {
  const words = useShellWords();
  const { shop } = useSession();
  const { name } = useAddress();
  const [isMenuOpen, menu] = useDisclosure();
  useLiveUpdates();
  const { data: counts, isError } = useGet<InboxCounts>(
    '/inbox',
    {},
    { refetchInterval: COUNT_EVERY, refetchIntervalInBackground: true },
  );
  const waiting = counts ? counts.tickets_waiting + counts.approvals : 0;
  useDocumentTitle(`${waiting ? `(${waiting}) ` : ''}${labelOf(words.screens, name)} · ${shop.name}`);

  return (
    <AppShell
      layout="alt"
      header={{ height: 52 }}
      navbar={{ width: 216, breakpoint: 'md', collapsed: { mobile: !isMenuOpen } }}
    >
      <AppShell.Header>
        <Group h="100%" px="md" gap="xs" wrap="nowrap">
          <Burger onClick={menu.open} hiddenFrom="md" size="sm" aria-label={words.menu} />
          <ShopPicker />
          {isError && <Badge color="red">{words.offline}</Badge>}
          <ChannelSwitches />
        </Group>
      </AppShell.Header>
      <AppShell.Navbar>
        <Group h={52} pl="md" pr="xs" gap="xs" wrap="nowrap" flex="none">
          <Brand />
          <LanguageButton />
          <Burger opened onClick={menu.close} hiddenFrom="md" size="sm" aria-label={words.closeMenu} />
        </Group>
        <AppShell.Section grow px={8} style={{ overflowY: 'auto' }}>
          <Navigation counts={counts} onPick={menu.close} />
        </AppShell.Section>
        <Group p="sm" gap={0} wrap="nowrap" style={{ borderTop: 'var(--line)' }}>
          <AccountMenu />
        </Group>
      </AppShell.Navbar>
      <AppShell.Main>
        <CurrentScreen />
      </AppShell.Main>
    </AppShell>
  );
}

function ShopPicker(): ReactNode {
  const words = useShellWords();
  const { me, shop, chooseShop } = useSession();
  return (
    <Group gap="xs" wrap="nowrap" flex={1} miw={0}>
      {me.shops.length > 1 ? (
        <NativeSelect
          size="xs"
          aria-label={words.shop}
          value={shop.id}
          onChange={({ target }) => chooseShop(target.value)}
          data={me.shops.map(({ id, name }) => ({ value: id, label: name }))}
        />
      ) : (
        <Text fw={600} truncate>
          {shop.name}
        </Text>
      )}
      {shop.demo && <Badge visibleFrom="xs">{words.demo}</Badge>}
    </Group>
  );
}
