import type { ReactNode } from 'react';
import { useGet } from '../api/hooks.js';
import type { InboxCounts } from '../api/types.js';
import { AddressTabs } from '../parts/address-tabs.js';
import { Screen } from '../parts/layout.js';
import { BadCases, FixList } from './bad-cases.js';
import { Gaps } from './gaps.js';
import { Proposals } from './proposals.js';
import { Scenarios } from './scenarios.js';
import { useReviewWords } from './wording.js';

const VIEWS = { '': BadCases, fixes: FixList, unanswered: Gaps, proposals: Proposals, scenarios: Scenarios };

export default function Review({ id = '' }: { id?: string }): ReactNode {
  const words = useReviewWords();
  const { data: counts } = useGet<InboxCounts>('/inbox');
  return (
    <Screen title={words.title} hint={words.hint}>
      <AddressTabs
        base="/review"
        current={id}
        labels={words.tabs}
        views={VIEWS}
        counts={{ '': counts?.bad_cases, proposals: counts?.proposals }}
      />
    </Screen>
  );
}
