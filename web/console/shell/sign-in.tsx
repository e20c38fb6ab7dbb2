import {
  Button,
  Center,
  Divider,
  Group,
  Paper,
  PasswordInput,
  SegmentedControl,
  Stack,
  Text,
  TextInput,
  Title,
} from '@mantine/core';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { ArrowRight } from 'lucide-react';
import { type ReactNode, startTransition, useActionState, useState } from 'react';
import { ME } from '../api/query-client.js';
import { ApiError, apiUrl, hasStatus, request } from '../api/request.js';
import type { Me, Shop } from '../api/types.js';
import { Failure } from '../parts/failure.js';
import { type Fields, onFields } from '../parts/fields.js';
import { Brand, LanguageButton } from './brand.js';
import { useShellWords } from './wording.js';

export function SignIn({ hasEnded }: { hasEnded: boolean }): ReactNode {
  const words = useShellWords();
  const client = useQueryClient();
  const [way, setWay] = useState<'account' | 'key'>('account');
  const demos = useQuery({
    queryKey: ['demos'],
    queryFn: () => request<{ items: Shop[] }>('GET', apiUrl('/demo/shops')),
  });
  const [error, attempt, isPending] = useActionState(async (_last: Error | null, fields: Fields) => {
    try {
      client.setQueryData(ME, await request<Me>('POST', apiUrl(fields.shop ? '/demo/session' : '/session'), fields));
      return null;
    } catch (refusal) {
      return hasStatus(refusal, 401)
        ? new ApiError(401, fields.key ? words.wrongKey : words.wrongPassword)
        : (refusal as Error);
    }
  }, null);
  const signIn = (fields: Fields): void => startTransition(() => attempt(fields));

  return (
    <Center component="main" mih="100dvh" p="md">
      <Stack w="100%" maw={400}>
        <Group justify="space-between">
          <Brand />
          <LanguageButton />
        </Group>
        <Paper p="xl" shadow="xs">
          <form onSubmit={onFields(signIn)}>
            <Stack>
              <Title order={1}>{words.signInTitle}</Title>
              {hasEnded && <Text c="dimmed">{words.sessionEnded}</Text>}
              <SegmentedControl
                value={way}
                onChange={setWay}
                data={[
                  { value: 'account', label: words.withAccount },
                  { value: 'key', label: words.adminKey },
                ]}
              />
              {way === 'account' ? (
                <>
                  <TextInput
                    name="name"
                    label={words.name}
                    description={words.noAccount}
                    autoComplete="username"
                    autoCapitalize="none"
                    required
                    withAsterisk={false}
                  />
                  <PasswordInput
                    name="password"
                    label={words.password}
                    autoComplete="current-password"
                    required
                    withAsterisk={false}
                  />
                </>
              ) : (
                <PasswordInput
                  name="key"
                  label={words.adminKey}
                  description={words.adminKeyHint}
                  autoComplete="off"
                  required
                  withAsterisk={false}
                />
              )}
              <Failure error={error} />
              <Button type="submit" loading={isPending}>
                {words.signIn}
              </Button>
              {Boolean(demos.data?.items.length) && <Divider label={words.orDemo} />}
              {demos.data?.items.map(({ id, name }) => (
                <Button key={id} variant="default" rightSection={<ArrowRight />} onClick={() => signIn({ shop: id })}>
                  {words.enterDemo(name)}
                </Button>
              ))}
            </Stack>
          </form>
        </Paper>
      </Stack>
    </Center>
  );
}
