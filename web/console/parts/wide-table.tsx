import { Table } from '@mantine/core';
import type { ReactNode } from 'react';

/** On a phone it scrolls sideways, and the page does not. */
export function WideTable({ head, children }: { head: string[]; children: ReactNode }): ReactNode {
  return (
    <Table.ScrollContainer type="native" minWidth={head.length * 100} tabIndex={0}>
      <Table>
        <Table.Thead>
          <Table.Tr>
            {head.map((name) => (
              <Table.Th key={name} c="dimmed" fz="xs">
                {name}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>{children}</Table.Tbody>
      </Table>
    </Table.ScrollContainer>
  );
}
