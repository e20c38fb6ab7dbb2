import '@mantine/charts/styles.css';
import { BarChart, LineChart, type LineChartProps } from '@mantine/charts';
import { Box, Group, Paper, SimpleGrid, Stack, Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { HandoffReason } from '../../../src/handoff/reasons.js';
import { ENDINGS, HEADLINES, type Headline } from '../../../src/operations/vocabulary.js';
import type { Figures, Stats } from '../api/types.js';
import { ENDING_COLOURS, useResults } from '../conversations/wording.js';
import { useFormat } from '../language/format.js';
import { useReasons } from '../language/reasons.js';
import { Panel } from '../parts/layout.js';
import { WideTable } from '../parts/wide-table.js';
import { useFigureWords } from './wording.js';

const RATES = { resolution: 'resolution_rate', handoff: 'handoff_rate', satisfaction: 'satisfaction' } as const;
const COLOURS = { resolution: 'green.8', handoff: 'blue.7', satisfaction: 'orange.8' };

export function Report({ stats: all }: { stats: Stats }): ReactNode {
  // The weeks before the first conversation would only squeeze the rest.
  const stats = { ...all, weeks: all.weeks.slice(all.weeks.findIndex((week) => week.conversations > 0)) };
  const words = useFigureWords();
  const { endings } = useResults();
  const format = useFormat();
  return (
    <>
      <SimpleGrid cols={{ base: 1, sm: 3 }}>
        {HEADLINES.map((name) => (
          <HeadlineFigure key={name} name={name} stats={stats} />
        ))}
      </SimpleGrid>
      <SimpleGrid cols={{ base: 1, sm: 2 }}>
        <Panel title={words.endings}>
          <BarChart
            h={240}
            type="stacked"
            dataKey="week"
            data={stats.weeks.map((week) => ({ week: format.day(week.week), ...week.endings }))}
            series={ENDINGS.toReversed().map((name) => ({
              name,
              label: endings[name],
              color: name === 'resolved' ? 'green.3' : `${ENDING_COLOURS[name]}.6`,
            }))}
            withLegend
            legendProps={{ verticalAlign: 'bottom' }}
            tickLine="none"
            maxBarWidth={32}
            barChartProps={{ margin: { top: 14, left: 10 } }}
            styles={{ legendItem: { padding: 4 }, legendItemName: { fontSize: 12 } }}
            yAxisProps={{ width: 'auto', allowDecimals: false }}
          />
        </Panel>
        <Reasons stats={stats} />
      </SimpleGrid>
      <SimpleGrid cols={{ base: 1, sm: 3 }}>
        <Figure
          name={words.latency}
          value={format.milliseconds(stats.latency_p50_ms)}
          basis={words.slowest(format.milliseconds(stats.latency_p95_ms))}
        />
        <Figure
          name={words.cost}
          value={format.cost(stats.cost_per_conversation)}
          basis={words.tokens(format.number(stats.tokens))}
        />
        <Figure
          name={words.withoutModel}
          value={format.percent(stats.without_model_rate)}
          basis={words.turns(format.number(stats.turns))}
        />
      </SimpleGrid>
      <Panel title={words.table} hint={stats.weeks.some((week) => week.provisional) && words.provisional}>
        <WideTable
          head={[
            words.week,
            words.conversations,
            ...HEADLINES.map((name) => words.headlines[name]),
            words.latency,
            words.withoutModel,
          ]}
        >
          {stats.weeks.toReversed().map((week) => (
            <Table.Tr key={week.week}>
              <Table.Td>
                {format.day(week.week)}
                {week.provisional && ' *'}
              </Table.Td>
              <Table.Td>{format.number(week.conversations)}</Table.Td>
              {HEADLINES.map((name) => (
                <Table.Td key={name}>{format.percent(week[RATES[name]])}</Table.Td>
              ))}
              <Table.Td>{format.milliseconds(week.latency_p50_ms)}</Table.Td>
              <Table.Td>{format.percent(week.without_model_rate)}</Table.Td>
            </Table.Tr>
          ))}
        </WideTable>
      </Panel>
    </>
  );
}

function Figure({
  name,
  value,
  basis,
  children,
}: {
  name: string;
  value: string;
  basis: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <Paper component="section" aria-label={name} p="md" miw={0}>
      <Text component="h2" fw={600}>
        {name}
      </Text>
      <Group gap="0 8px" align="baseline">
        <Text fz={28} fw={650}>
          {value}
        </Text>
        <Text size="xs" c="dimmed">
          {basis}
        </Text>
      </Group>
      {children}
    </Paper>
  );
}

function HeadlineFigure({ name, stats }: { name: Headline; stats: Stats }): ReactNode {
  const words = useFigureWords();
  const format = useFormat();
  const basis =
    name === 'satisfaction'
      ? words.ratings(format.number(stats.ratings))
      : words.outOf(format.number(stats.conversations));
  return (
    <Figure name={words.headlines[name]} value={format.percent(stats[RATES[name]])} basis={basis}>
      <WeeklyRates
        height={130}
        top={name === 'handoff' ? 'auto' : 1}
        data={stats.weeks.map((week) => ({ week: format.day(week.week), rate: week[RATES[name]] }))}
        series={[{ name: 'rate', label: words.headlines[name], color: COLOURS[name] }]}
      />
      <Text size="xs" c="dimmed">
        {words.meanings[name]}
      </Text>
    </Figure>
  );
}

const REASON_COLOURS = ['blue.7', 'orange.7', 'grape.6', 'teal.7', 'pink.6'];

/** The commonest reasons are drawn, and all are listed. */
function Reasons({ stats }: { stats: Stats }): ReactNode {
  const words = useFigureWords();
  const reasons = useReasons();
  const format = useFormat();
  const counts = (Object.entries(stats.handoff_reasons) as [HandoffReason, number][]).sort(([, a], [, b]) => b - a);
  const drawn = counts.slice(0, REASON_COLOURS.length).map(([reason]) => reason);
  const ratesOf = ({ conversations, handoff_reasons }: Figures) =>
    Object.fromEntries(
      drawn.map((name) => [name, conversations ? (handoff_reasons[name] ?? 0) / conversations : null]),
    );
  return (
    <Panel title={words.reasons}>
      {counts.length === 0 ? (
        <Text c="dimmed">{words.noHandoffs}</Text>
      ) : (
        <WeeklyRates
          height={150}
          data={stats.weeks.map((week) => ({ week: format.day(week.week), ...ratesOf(week) }))}
          series={drawn.map((name, position) => ({ name, label: reasons[name], color: REASON_COLOURS[position] }))}
        />
      )}
      <Stack gap={2}>
        {counts.map(([reason, count], position) => (
          <Group key={reason} gap="xs" wrap="nowrap">
            <Box w={8} h={8} bdrs="xl" bg={REASON_COLOURS[position] ?? 'gray.4'} />
            <Text flex={1}>{reasons[reason]}</Text>
            <Text>{format.number(count)}</Text>
            <Text w="3.5em" ta="right" c="dimmed">
              {format.percent(count / stats.conversations)}
            </Text>
          </Group>
        ))}
      </Stack>
    </Panel>
  );
}

function WeeklyRates({
  height,
  top = 'auto',
  ...lines
}: Pick<LineChartProps, 'data' | 'series'> & { height: number; top?: number | 'auto' }): ReactNode {
  return (
    <LineChart
      {...lines}
      h={height}
      my="xs"
      dataKey="week"
      valueFormatter={useFormat().percent}
      curveType="linear"
      lineChartProps={{ margin: { top: 14, right: 12, left: 10 } }}
      connectNulls={false}
      tickLine="none"
      dotProps={{ r: 2.5 }}
      xAxisProps={{ minTickGap: 30, padding: { left: 8, right: 8 }, interval: 'preserveStartEnd' }}
      yAxisProps={{ width: 'auto', tickCount: 3, domain: [0, top] }}
    />
  );
}
