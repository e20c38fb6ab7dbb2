import { Box } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Activity, lazy, type ReactNode, Suspense } from 'react';
import { ME } from '../api/query-client.js';
import { apiUrl, hasStatus, request } from '../api/request.js';
import type { Me } from '../api/types.js';
import { Failure } from '../parts/failure.js';
import { Waiting } from '../parts/loaded.js';
import { SignIn } from './sign-in.js';

const Shell = lazy(() => import('./shell.js'));

export function App(): ReactNode {
  const {
    data: me,
    error,
    refetch,
  } = useQuery({
    queryKey: ME,
    queryFn: () => request<Me>('GET', apiUrl('/me')),
    // Asking again would blank the sign-in form each time its reader looks up a password.
    refetchOnWindowFocus: ({ state }) => state.data !== undefined,
    refetchOnReconnect: false,
  });
  const isSignedOut = hasStatus(error, 401);
  if (!me && !error) return <Waiting />;
  if (!me && !isSignedOut)
    return (
      <Box p="xl">
        <Failure error={error} retry={refetch} />
      </Box>
    );
  return (
    <>
      {isSignedOut && <SignIn hasEnded={me !== undefined} />}
      {/* When a session ends, the screen is only hidden, so that what was typed is there after signing in again. */}
      {me && (
        <Activity mode={isSignedOut ? 'hidden' : 'visible'}>
          <Suspense fallback={<Waiting />}>
            <Shell key={me.name} me={me} />
          </Suspense>
        </Activity>
      )}
    </>
  );
}
