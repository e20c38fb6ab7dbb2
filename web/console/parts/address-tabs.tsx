import { Badge, Stack, Tabs } from '@mantine/core';
import type { ComponentType, ReactNode } from 'react';
import { useLocation } from 'wouter';

interface AddressTabsProps<Name extends string> {
  /** The address of the tab named ''. The others are under it. */
  base: string;
  current: string;
  labels: Record<Name | '', string>;
  views: Record<Name | '', ComponentType>;
  counts?: Partial<Record<Name | '', number>>;
}

export function AddressTabs<Name extends string>({
  base,
  current,
  labels,
  views,
  counts,
}: AddressTabsProps<Name>): ReactNode {
  const [, navigate] = useLocation();
  const names = Object.keys(views) as Name[];
  const addressOf = (name: string): string => (name ? `${base}/${name}` : base);
  const shown = names.find((name) => name === current) ?? '';
  const View: ComponentType = views[shown];
  return (
    <Tabs value={addressOf(shown)} onChange={(address) => address && navigate(address)}>
      <Tabs.List>
        {names.map((name) => (
          <Tabs.Tab
            key={name}
            value={addressOf(name)}
            px="sm"
            rightSection={counts?.[name] ? <Badge>{counts[name]}</Badge> : null}
          >
            {labels[name]}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      <Tabs.Panel value={addressOf(shown)} pt="md">
        <Stack gap="sm">
          <View />
        </Stack>
      </Tabs.Panel>
    </Tabs>
  );
}
