import { Stamp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useGet, useList } from '../api/hooks.js';
import { path } from '../api/request.js';
import type { Approval, Background } from '../api/types.js';
import { Segments } from '../parts/choice.js';
import { Split } from '../parts/layout.js';
import { Loaded, Rows } from '../parts/loaded.js';
import { CaseDetail, whileSending } from './case-detail.js';
import { asCase, CaseRow } from './case-parts.js';
import { useCaseWords } from './case-wording.js';

export default function Approvals({ id }: { id?: string }): ReactNode {
  const words = useCaseWords();
  const [status, setStatus] = useState('pending');
  const approvals = useList<Approval>('/approvals', { status });
  return (
    <Split
      title={words.approvals}
      actions={<Segments labels={words.approvalFilters} value={status} onChange={setStatus} />}
      prompt={words.pickApproval}
      detail={id && <ChosenApproval key={id} id={id} />}
    >
      <Rows list={approvals} empty={{ icon: Stamp, title: words.noApprovals, hint: words.noApprovalsHint }}>
        {(approval) => (
          <CaseRow
            key={approval.id}
            item={asCase(approval)}
            to={path`/approvals/${approval.id}`}
            current={approval.id === id}
          />
        )}
      </Rows>
    </Split>
  );
}

function ChosenApproval({ id }: { id: string }): ReactNode {
  const approval = useGet<Approval & Background>(path`/approvals/${id}`, {}, whileSending);
  return <Loaded query={approval}>{(data) => <CaseDetail item={asCase(data)} back="/approvals" />}</Loaded>;
}
