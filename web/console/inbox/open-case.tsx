import { NativeSelect, Textarea, TextInput } from '@mantine/core';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '../api/hooks.js';
import { DialogButton } from '../parts/actions.js';
import { optionsOf } from '../parts/choice.js';
import { useSession } from '../shell/session.js';
import { useCaseWords } from './case-wording.js';

export function OpenCase({ orderId, threadId }: { orderId?: string; threadId?: string }): ReactNode {
  const words = useCaseWords();
  const { shop, isAtLeast } = useSession();
  const { send } = useApi();
  const { refund, return: sendBack, coupon } = words.types;
  if (!isAtLeast('approver')) return null;
  return (
    <DialogButton
      label={words.open}
      hint={words.openHint}
      done={words.opened}
      button={{ leftSection: <Plus /> }}
      action={(fields) => send('POST', '/cases', { ...fields, order_id: fields.order_id?.trim(), thread_id: threadId })}
    >
      <TextInput name="order_id" label={words.orderId} defaultValue={orderId} required />
      <NativeSelect name="type" label={words.type} data={optionsOf({ refund, return: sendBack, coupon })} />
      <TextInput
        name="amount"
        label={shop.currency ? `${words.amount} (${shop.currency})` : words.amount}
        type="number"
        inputMode="decimal"
        min={0.01}
        step={0.01}
        required
      />
      <Textarea name="reason" label={words.details.reason} maxLength={1000} required />
    </DialogButton>
  );
}
