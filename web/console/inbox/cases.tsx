import { Group } from '@mantine/core';
import { useSetState } from '@mantine/hooks';
import { PackageOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { useGet, useList } from '../api/hooks.js';
import { path } from '../api/request.js';
import type { Background, Case } from '../api/types.js';
import { useCommonWords } from '../language/common.js';
import { Filter } from '../parts/choice.js';
import { Split } from '../parts/layout.js';
import { Loaded, Rows } from '../parts/loaded.js';
import { SearchBox } from '../parts/search-box.js';
import { CaseDetail, whileSending } from './case-detail.js';
import { CaseRow } from './case-parts.js';
import { useCaseWords } from './case-wording.js';
import { OpenCase } from './open-case.js';

export default function Cases({ id }: { id?: string }): ReactNode {
  const words = useCaseWords();
  const { noMatch } = useCommonWords();
  const [query, change] = useSetState({ order_id: '', type: '', step: '' });
  const cases = useList<Case>('/cases', query);
  const filters = (
    <>
      <SearchBox label={words.byOrder} onSearch={(order_id) => change({ order_id })} />
      <Group gap="xs" grow>
        <Filter name={words.type} labels={words.types} value={query.type} onChange={(type) => change({ type })} />
        <Filter name={words.step} labels={words.steps} value={query.step} onChange={(step) => change({ step })} />
      </Group>
    </>
  );
  const isFiltered = Object.values(query).some(Boolean);
  return (
    <Split
      title={words.cases}
      actions={<OpenCase />}
      filters={filters}
      prompt={words.pickCase}
      detail={id && <ChosenCase key={id} id={id} />}
    >
      <Rows
        list={cases}
        empty={isFiltered ? { title: noMatch } : { icon: PackageOpen, title: words.noCases, hint: words.noCasesHint }}
      >
        {(item) => <CaseRow key={item.id} item={item} to={path`/cases/${item.id}`} current={item.id === id} />}
      </Rows>
    </Split>
  );
}

function ChosenCase({ id }: { id: string }): ReactNode {
  const item = useGet<Case & Background>(path`/cases/${id}`, {}, whileSending);
  return <Loaded query={item}>{(data) => <CaseDetail item={data} back="/cases" />}</Loaded>;
}
