import { stringify } from 'csv-stringify/sync';
import { HANDOFF_REASONS } from '../../handoff/reasons.js';
import type { ShopContext } from '../../shop/context.js';
import { Voice } from '../../shop/replies.js';
import { ENDINGS } from '../vocabulary.js';
import type { FigureFilter, Stats } from './stats.js';

const FIGURES = [
  'conversations',
  'resolution_rate',
  'handoff_rate',
  'satisfaction',
  'ratings',
  'turns',
  'latency_p50_ms',
  'latency_p95_ms',
  'tokens',
  'cost',
  'cost_per_conversation',
  'without_model_rate',
] as const;

/** One row a week. The byte-order mark makes Excel read it as UTF-8, and no cell can start a formula. */
export function statsSheet({ id, settings }: ShopContext, { channel, release }: FigureFilter, stats: Stats): string {
  const voice = new Voice(settings, settings.language);
  const title = (column: string): string => voice.say(`operations.column.${column}`);
  const reasons = HANDOFF_REASONS.filter((reason) => stats.handoff_reasons[reason]);
  const header = [
    ...['week', 'shop', 'channel', 'release', ...FIGURES, ...ENDINGS].map(title),
    ...reasons.map((reason) => `${title('handed_off')}: ${voice.say(`handoff.reason.${reason}`)}`),
    title('remark'),
  ];
  const rows = stats.weeks.map((week) => [
    week.week,
    settings.name ?? id,
    channel ?? title('all'),
    release ?? title('all'),
    ...FIGURES.map((figure) => week[figure] && Number(week[figure].toFixed(6))),
    ...ENDINGS.map((ending) => week.endings[ending]),
    ...reasons.map((reason) => week.handoff_reasons[reason] ?? 0),
    voice.list(
      [week.provisional && 'provisional', stats.sample && 'sample'].flatMap((remark) => (remark ? title(remark) : [])),
    ),
  ]);
  return stringify([header, ...rows], {
    bom: true,
    escape_formulas: true,
    record_delimiter: 'windows',
    quoted_match: /[;\t\r\n]/,
  });
}
