import type { ReactNode } from 'react';
import { useApi, useGet } from '../api/hooks.js';
import type { Sample } from '../api/types.js';
import { ActionButton } from '../parts/actions.js';
import { useSession } from '../shell/session.js';
import { useFigureWords } from './wording.js';

/** Shown in a demo shop that has no sample traffic yet. */
export function LoadSample(): ReactNode {
  const words = useFigureWords();
  const { shop, isAtLeast } = useSession();
  const { send } = useApi();
  const { data } = useGet<Sample>('/sample', {}, { enabled: shop.demo && isAtLeast('admin') });
  if (!data?.available || data.conversations > 0) return null;
  return (
    <ActionButton size="sm" mx="auto" mt="xs" action={() => send('POST', '/sample')}>
      {words.loadSample}
    </ActionButton>
  );
}
