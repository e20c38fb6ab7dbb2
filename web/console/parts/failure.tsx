import { Alert, Button } from '@mantine/core';
import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { ApiError } from '../api/request.js';
import { useCommonWords } from '../language/common.js';

/** What kind of failure it was, in the reader's language. The server's own message names the cause. */
export function useFailureTitle(): (error: Error) => string {
  const { failures } = useCommonWords();
  return (error) => (error instanceof ApiError && failures[error.status as 0]) || failures.other;
}

export function Failure({ error, retry }: { error: Error | null; retry?: () => void }): ReactNode {
  const words = useCommonWords();
  const titleOf = useFailureTitle();
  if (!error) return null;
  return (
    <Alert color="red" icon={<CircleAlert />} title={titleOf(error)}>
      <div className="prose">{error.message}</div>
      {retry && (
        <Button size="xs" variant="default" mt="xs" onClick={() => retry()}>
          {words.retry}
        </Button>
      )}
    </Alert>
  );
}
