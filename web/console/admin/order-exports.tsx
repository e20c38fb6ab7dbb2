import { Badge, Group, Paper, Text } from '@mantine/core';
import { FileSpreadsheet } from 'lucide-react';
import type { ReactNode } from 'react';
import { useList } from '../api/hooks.js';
import type { OrderExport } from '../api/types.js';
import { useCommonWords } from '../language/common.js';
import { useFormat } from '../language/format.js';
import { DeleteButton } from '../parts/actions.js';
import { Row, Screen } from '../parts/layout.js';
import { Rows } from '../parts/loaded.js';
import { MomentInput, toMoment } from '../parts/moment-input.js';
import { Problems } from '../parts/problems.js';
import { UploadButton } from '../parts/upload-button.js';
import { useExportWords } from './wording.js';

export default function OrderExports(): ReactNode {
  const words = useExportWords();
  const { origins } = useCommonWords();
  const format = useFormat();
  const upload = (
    <UploadButton route="/exports" query={({ as_of }) => ({ as_of: toMoment(as_of) })}>
      <MomentInput name="as_of" label={words.asOf} description={words.asOfHint} />
    </UploadButton>
  );
  return (
    <Screen title={words.title} hint={words.hint} actions={upload}>
      <Paper>
        <Rows
          list={useList<OrderExport>('/exports')}
          empty={{ icon: FileSpreadsheet, title: words.none, hint: words.noneHint }}
        >
          {({ id, name, origin, as_of, orders, problems }) => (
            <Row key={id}>
              <Group gap="xs">
                <Text fw={600}>{name}</Text>
                <Badge color={origin === 'upload' ? 'blue' : 'gray'}>{origins[origin]}</Badge>
                <Text c="dimmed" ml="auto">
                  {words.orders(format.number(orders))}
                  {as_of && ` · ${words.asOf} ${format.time(as_of)}`}
                </Text>
                {origin === 'upload' && <DeleteButton name={name} route={`/exports/${id}`} />}
              </Group>
              <Problems problems={problems} />
            </Row>
          )}
        </Rows>
      </Paper>
    </Screen>
  );
}
