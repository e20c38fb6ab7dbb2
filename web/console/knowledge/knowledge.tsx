import type { ReactNode } from 'react';
import { AddressTabs } from '../parts/address-tabs.js';
import { Screen } from '../parts/layout.js';
import { Entries } from './entries.js';
import { Files } from './files.js';
import { Reports, useReports } from './reports.js';
import { Tester } from './tester.js';
import { useKnowledgeWords } from './wording.js';

const VIEWS = { '': Entries, files: Files, tester: Tester, reports: Reports };

export default function Knowledge({ id = '' }: { id?: string }): ReactNode {
  const words = useKnowledgeWords();
  const problems = useReports().data?.flatMap((report) => report.problems);
  return (
    <Screen title={words.title} hint={words.relation}>
      <AddressTabs
        base="/knowledge"
        current={id}
        labels={words.tabs}
        views={VIEWS}
        counts={{ reports: problems?.length }}
      />
    </Screen>
  );
}
