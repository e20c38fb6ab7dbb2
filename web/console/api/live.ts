import { useDocumentVisibility } from '@mantine/hooks';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useApi } from './hooks.js';
import { path } from './request.js';
import type { StaffEvent } from './types.js';

const DESK = ['/inbox', '/tickets', '/approvals', '/cases', '/todos', '/failures', '/alerts', '/replays'];
const RELEASES = ['/modes', '/rollout', '/releases'];
const RECONNECT_AFTER = 5000;

function routesChangedBy(event: StaffEvent): string[] {
  if (event.type === 'resync') return [...DESK, ...RELEASES, '/threads'];
  return [
    ...(event.desk.length > 0 ? DESK : []),
    ...(event.releases ? RELEASES : []),
    ...event.threads.map((id) => path`/threads/${id}/`),
  ];
}

/** Keeps what is on screen current. A hidden tab lets go of its stream: a browser allows a server only six. */
export function useLiveUpdates(): void {
  const url = useApi().url('/events');
  const client = useQueryClient();
  const isVisible = useDocumentVisibility() === 'visible';
  useEffect(() => {
    if (!isVisible) return;
    function onmessage({ data }: MessageEvent<string>): void {
      const routes = routesChangedBy(JSON.parse(data));
      void client.invalidateQueries({
        predicate: ({ queryKey }) => routes.some((route) => String(queryKey[0]).startsWith(route)),
      });
    }
    const connect = (): EventSource => Object.assign(new EventSource(url), { onmessage });
    let source = connect();
    // The browser gives up for good on an error status, such as a proxy's during a restart.
    const watch = setInterval(() => {
      if (source.readyState === EventSource.CLOSED) source = connect();
    }, RECONNECT_AFTER);
    return () => {
      clearInterval(watch);
      source.close();
    };
  }, [url, client, isVisible]);
}
