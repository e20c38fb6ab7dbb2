import { Badge, Code, Group, Stack, Text, Timeline } from '@mantine/core';
import { Brain, type LucideIcon, Play, ScanText, Search, ShieldCheck, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { useGet } from '../api/hooks.js';
import { path } from '../api/request.js';
import type { Hit, Trace } from '../api/types.js';
import { useFormat } from '../language/format.js';
import { labelOf } from '../language/language.js';
import { Facts } from '../parts/layout.js';
import { Loaded } from '../parts/loaded.js';
import { Score } from '../parts/score.js';
import { useConversationWords, useResults } from './wording.js';

type Step = Trace['steps'][number];

const ICONS: Record<Step['kind'], LucideIcon> = {
  understand: ScanText,
  retrieval: Search,
  tool: Wrench,
  model: Brain,
  guard: ShieldCheck,
  effect: Play,
};
const LONGEST_INLINE = 140;

/** A step's detail has no fixed shape, so any JSON is written out as plain lines. */
function plainly(value: unknown, between = '\n'): string {
  if (Array.isArray(value)) return value.map((item) => plainly(item, ', ')).join(between);
  if (typeof value === 'number') return String(Number(value.toFixed(3)));
  if (typeof value !== 'object' || value === null) return String(value ?? '');
  return Object.entries(value)
    .map(([key, inner]) => [key, plainly(inner, ', ')])
    .filter(([, text]) => text)
    .map(([key, text]) => (key === 'type' || key === 'text' ? text : `${key}: ${text}`))
    .join(' · ');
}

export function TurnTimeline({ id }: { id: string }): ReactNode {
  const words = useConversationWords();
  const { outcomes } = useResults();
  const format = useFormat();
  return (
    <Loaded query={useGet<Trace>(path`/traces/${id}`)}>
      {(trace) => (
        <Stack>
          <Group gap={6}>
            <Badge>{outcomes[trace.reply.outcome]}</Badge>
            <Badge>{format.milliseconds(trace.duration_ms)}</Badge>
            <Badge>{words.release(trace.release)}</Badge>
            {trace.model_calls === 0 && <Badge>{words.noModel}</Badge>}
          </Group>
          {trace.model_calls > 0 && (
            <Facts
              rows={[
                [words.tokens, `${format.number(trace.input_tokens)} / ${format.number(trace.output_tokens)}`],
                [words.cost, format.cost(trace.cost)],
              ]}
            />
          )}
          {trace.steps.length === 0 && <Text c="dimmed">{words.stepsGone}</Text>}
          <Timeline bulletSize={26} lineWidth={2}>
            {trace.steps.map((step, position) => {
              const Icon = ICONS[step.kind];
              return (
                <Timeline.Item key={position} bullet={<Icon />}>
                  <StepBody step={step} />
                </Timeline.Item>
              );
            })}
          </Timeline>
          <Text size="xs" c="dimmed" ff="monospace">
            {trace.trace_id}
          </Text>
        </Stack>
      )}
    </Loaded>
  );
}

function StepBody({ step }: { step: Step }): ReactNode {
  const words = useConversationWords();
  const { intents, decisions, moods, outcomes, readers, statuses, truths } = useResults();
  const format = useFormat();
  const { hits, ...detail } = step.detail ?? {};
  const labels: Record<string, Record<string, string>> = {
    intent: intents,
    decision: decisions,
    mood: moods,
    outcome: outcomes,
    by: readers,
    status: statuses,
  };
  const entries = Object.entries(detail).map(([key, value]): [string, string] => [
    labelOf(words.details, key),
    labelOf(typeof value === 'boolean' ? truths : (labels[key] ?? {}), plainly(value)),
  ]);
  return (
    <Stack gap={6} fz="xs">
      <Group gap={8} wrap="nowrap">
        <Text fw={600} flex="none" c={detail.error ? 'red.9' : undefined}>
          {words.kinds[step.kind]}
        </Text>
        <Text size="xs" c="dimmed" ff="monospace" truncate>
          {step.name}
        </Text>
        <Text size="xs" c="dimmed" ml="auto" flex="none">
          {format.milliseconds(step.ms)}
        </Text>
      </Group>
      <Facts rows={entries.filter(([, text]) => text.length <= LONGEST_INLINE)} />
      {Array.isArray(hits) &&
        hits.map(({ chunk_id, title, score }: Hit) => (
          <Group key={chunk_id} gap="xs" wrap="nowrap" justify="space-between">
            <span>{title}</span>
            <Score score={score} />
          </Group>
        ))}
      {entries
        .filter(([, text]) => text.length > LONGEST_INLINE)
        .map(([label, text]) => (
          <details key={label}>
            <summary>{label}</summary>
            <Code block mt={4} style={{ whiteSpace: 'pre-wrap' }}>
              {text}
            </Code>
          </details>
        ))}
    </Stack>
  );
}
