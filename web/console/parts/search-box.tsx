import { TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { Search } from 'lucide-react';
import type { ReactNode } from 'react';

export function SearchBox({ label, onSearch }: { label: string; onSearch(text: string): void }): ReactNode {
  const search = useDebouncedCallback(onSearch, 300);
  return (
    <TextInput
      type="search"
      size="xs"
      maxLength={128}
      aria-label={label}
      placeholder={label}
      leftSection={<Search />}
      onChange={({ target }) => search(target.value.trim())}
    />
  );
}
