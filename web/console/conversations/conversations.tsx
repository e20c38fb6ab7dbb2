import { Badge, Button, SimpleGrid, TextInput } from '@mantine/core';
import { useDisclosure, useSetState } from '@mantine/hooks';
import { ListFilter, MessagesSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { useList } from '../api/hooks.js';
import type { Conversation } from '../api/types.js';
import { useCommonWords } from '../language/common.js';
import { useReasons } from '../language/reasons.js';
import { Filter } from '../parts/choice.js';
import { Split } from '../parts/layout.js';
import { Rows } from '../parts/loaded.js';
import { SearchBox } from '../parts/search-box.js';
import { ConversationDesk } from './conversation-desk.js';
import { ConversationRow } from './conversation-row.js';
import { useConversationWords, useResults } from './wording.js';

export default function Conversations({ id }: { id?: string }): ReactNode {
  const words = useConversationWords();
  const common = useCommonWords();
  const { endings } = useResults();
  const reasons = useReasons();
  const [query, change] = useSetState({ q: '', ending: '', reason: '', channel: '', from: '', to: '' });
  const [showsFilters, { toggle }] = useDisclosure();
  const conversations = useList<Conversation>('/conversations', query);
  const { q, ...narrowed } = query;
  const filterCount = Object.values(narrowed).filter(Boolean).length;
  const filters = (
    <>
      <SearchBox label={words.search} onSearch={(text) => change({ q: text })} />
      {showsFilters && (
        <SimpleGrid cols={2} spacing="xs">
          {(['from', 'to'] as const).map((end) => (
            <TextInput
              key={end}
              type="date"
              size="xs"
              label={words[end]}
              value={query[end]}
              onChange={({ target }) => change({ [end]: target.value })}
            />
          ))}
          <Filter name={words.ending} labels={endings} value={query.ending} onChange={(ending) => change({ ending })} />
          <Filter
            name={common.channel}
            labels={common.channels}
            value={query.channel}
            onChange={(channel) => change({ channel })}
          />
          <Filter name={words.reason} labels={reasons} value={query.reason} onChange={(reason) => change({ reason })} />
        </SimpleGrid>
      )}
    </>
  );
  return (
    <Split
      title={words.title}
      actions={
        <Button
          size="xs"
          variant="default"
          aria-expanded={showsFilters}
          leftSection={<ListFilter />}
          rightSection={filterCount > 0 && <Badge>{filterCount}</Badge>}
          onClick={toggle}
        >
          {words.filters}
        </Button>
      }
      filters={filters}
      prompt={words.prompt}
      detail={id && <ConversationDesk key={id} id={id} />}
    >
      <Rows
        list={conversations}
        empty={
          q || filterCount
            ? { title: common.noMatch }
            : { icon: MessagesSquare, title: words.empty, hint: words.emptyHint }
        }
      >
        {(item) => <ConversationRow key={item.id} item={item} current={item.id === id} />}
      </Rows>
    </Split>
  );
}
