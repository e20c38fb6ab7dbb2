import { Text, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { goodsComeBack, OPEN_STEPS } from '../../../src/approvals/actions.js';
import type { Move } from '../../../src/approvals/steps.js';
import { useApi } from '../api/hooks.js';
import { path } from '../api/request.js';
import type { Case } from '../api/types.js';
import { ActionButton, DialogButton } from '../parts/actions.js';
import { useSession } from '../shell/session.js';
import { useCaseTitle } from './case-parts.js';
import { useCaseWords } from './case-wording.js';

export const lastStepOf = ({ type, amount }: Case): 'refunded' | 'done' =>
  amount !== null && type !== 'coupon' ? 'refunded' : 'done';

/** The usual next step comes first. */
function movesOf(item: Case): Move[] {
  if (!OPEN_STEPS.includes(item.step) || item.action === 'sending') return [];
  if (!goodsComeBack(item.type) || item.step === 'inspected') return [lastStepOf(item), 'rejected'];
  if (item.step === 'sent_back') return ['inspected', 'rejected'];
  return item.action ? ['rejected'] : ['sent_back', 'inspected', 'rejected'];
}

export function CaseActions({ item }: { item: Case }): ReactNode {
  const words = useCaseWords();
  const titleOf = useCaseTitle();
  const isApprover = useSession().isAtLeast('approver');
  const { send } = useApi();
  const about = (verb: string): string => `${verb} · ${titleOf(item)} · ${item.order_id}`;
  const message = <Textarea name="message" label={words.message} maxLength={1000} autosize minRows={2} />;
  const notYours = <Text c="dimmed">{words.forApprovers}</Text>;

  if (item.approval === 'pending') {
    if (!isApprover) return notYours;
    return (['approve', 'reject'] as const).map((decision) => (
      <DialogButton
        key={decision}
        label={words[decision]}
        title={about(words[decision])}
        hint={decision === 'approve' ? words.approveHint : undefined}
        danger={decision === 'reject'}
        button={{ variant: decision === 'approve' ? 'filled' : 'default' }}
        action={(fields) => send('POST', '/review', { ...fields, interrupt_id: item.approval_id, decision })}
      >
        {message}
      </DialogButton>
    ));
  }

  const moves = movesOf(item);
  const allowed = moves.filter((step) => isApprover || item.amount === null || step === 'sent_back');
  return (
    <>
      {moves.length > 0 && allowed.length === 0 && notYours}
      {item.action === 'stalled' && isApprover && (
        <ActionButton variant="filled" action={() => send('POST', path`/cases/${item.id}/retry`)}>
          {words.retry}
        </ActionButton>
      )}
      {allowed.map((step, position) => (
        <DialogButton
          key={step}
          label={words.moves[step]}
          title={about(words.moves[step])}
          danger={step === 'rejected'}
          button={{
            variant: position === 0 && step !== 'rejected' && item.action !== 'stalled' ? 'filled' : 'default',
          }}
          action={({ message, tracking_no }) =>
            send('POST', path`/cases/${item.id}/move`, { step, message, tracking_no: tracking_no || undefined })
          }
        >
          {step === 'sent_back' && <TextInput name="tracking_no" label={words.details.tracking_no} maxLength={128} />}
          {message}
        </DialogButton>
      ))}
    </>
  );
}
