import { Button, type ButtonProps, Group, Modal, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { notifications } from '@mantine/notifications';
import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useApi } from '../api/hooks.js';
import { useCommonWords } from '../language/common.js';
import { Failure, useFailureTitle } from './failure.js';
import { type Fields, onFields } from './fields.js';

export function announce(message: string | undefined): void {
  if (message) notifications.show({ message, color: 'green', withCloseButton: false, autoClose: 2500 });
}

/** A change whose failure is shown as a notice. */
export function useAction<Input = void, Result = unknown>(
  work: (input: Input) => Promise<Result>,
  done?: string,
): UseMutationResult<Result, Error, Input> {
  const titleOf = useFailureTitle();
  const { close } = useCommonWords();
  return useMutation({
    mutationFn: work,
    onSuccess: () => announce(done),
    onError: (error) =>
      notifications.show({
        title: titleOf(error),
        message: error.message,
        color: 'red',
        autoClose: 12_000,
        closeButtonProps: { 'aria-label': close },
      }),
  });
}

interface ActionButtonProps extends ButtonProps {
  action(): Promise<unknown>;
  done?: string;
}

export function ActionButton({ action, done, ...button }: ActionButtonProps): ReactNode {
  const { mutate, isPending } = useAction(action, done);
  return <Button size="xs" variant="default" loading={isPending} onClick={() => mutate()} {...button} />;
}

interface FormProps {
  title: string;
  hint?: string;
  /** The words on the button that submits. */
  confirm?: string;
  danger?: boolean;
  wide?: boolean;
  done?: string;
  action(fields: Fields): Promise<unknown>;
  children?: ReactNode;
}

/** It stays open on a failure and on a stray click or key, so that nothing typed is lost. */
export function FormDialog({ onClose, ...form }: FormProps & { onClose(): void }): ReactNode {
  const words = useCommonWords();
  const { mutate, isPending, error } = useMutation({
    mutationFn: form.action,
    onSuccess() {
      announce(form.done);
      onClose();
    },
  });
  return (
    <Modal
      opened
      onClose={onClose}
      title={<b>{form.title}</b>}
      size={form.wide ? 'lg' : 'md'}
      withCloseButton={false}
      closeOnClickOutside={!form.children}
      closeOnEscape={!form.children}
    >
      <form onSubmit={onFields(mutate)}>
        <Stack gap="sm">
          {form.hint && <Text c="dimmed">{form.hint}</Text>}
          {form.children}
          <Failure error={error} />
          <Group justify="flex-end" gap="xs" mt="xs">
            <Button variant="default" onClick={onClose}>
              {words.cancel}
            </Button>
            <Button type="submit" color={form.danger ? 'red' : undefined} loading={isPending}>
              {form.confirm ?? words.save}
            </Button>
          </Group>
        </Stack>
      </form>
    </Modal>
  );
}

interface DialogButtonProps extends Omit<FormProps, 'title'> {
  label: string;
  title?: string;
  button?: ButtonProps;
}

export function DialogButton({ label, title = label, confirm = label, button, ...form }: DialogButtonProps): ReactNode {
  const [opened, { open, close }] = useDisclosure();
  return (
    <>
      <Button size="xs" variant="default" flex="none" c={form.danger ? 'red.9' : undefined} onClick={open} {...button}>
        {label}
      </Button>
      {opened && <FormDialog {...form} title={title} confirm={confirm} onClose={close} />}
    </>
  );
}

export function DeleteButton({ name, route, hint }: { name: string; route: string; hint?: string }): ReactNode {
  const words = useCommonWords();
  const { send } = useApi();
  return (
    <DialogButton
      danger
      label={words.delete}
      title={words.deleteTitle(name)}
      hint={hint ?? words.forGood}
      action={() => send('DELETE', route)}
    />
  );
}
