import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { ApiError, hasStatus } from './request.js';

export const ME = ['me'];

export function createQueryClient(): QueryClient {
  function checkSession(error: Error): void {
    if (hasStatus(error, 401)) void client.invalidateQueries({ queryKey: ME });
  }
  const client: QueryClient = new QueryClient({
    queryCache: new QueryCache({ onError: (error, { queryKey }) => queryKey[0] !== ME[0] && checkSession(error) }),
    // One change can show on any screen, and only what is on screen is fetched again.
    mutationCache: new MutationCache({ onError: checkSession, onSettled: () => void client.invalidateQueries() }),
    defaultOptions: {
      queries: {
        networkMode: 'always',
        refetchOnReconnect: true,
        retry: (failures, error) =>
          failures < 2 && !(error instanceof ApiError && error.status >= 400 && error.status < 500),
      },
      // A refund clicked while offline must fail now rather than go out later.
      mutations: { networkMode: 'always' },
    },
  });
  return client;
}
