import type { Tx } from '../../storage/store.js';
import { inChunks } from '../in-chunks.js';
import type { CountedTurn } from './conversation.js';
import type { ConversationRow, TallyRow } from './tables.js';

export type Totals = Map<string, number>;
type Place = Omit<TallyRow, 'name' | 'value'>;

const LATENCY = 'latency:';
/** Each latency bucket ends this much above the one before, which bounds a percentile's error. */
const LATENCY_STEP = 1.25;

/** Changes to the running totals, gathered over a batch and stored together. */
export class TallySheet {
  readonly #places = new Map<string, { place: Place; totals: Totals }>();

  addTurn(conversation: Place, turn: CountedTurn): void {
    const bucket = Math.ceil(Math.log(Math.max(1, turn.duration_ms)) / Math.log(LATENCY_STEP));
    this.#add(conversation, 1, {
      turns: 1,
      turns_with_model: Number(turn.model_calls > 0),
      tokens: turn.input_tokens + turn.output_tokens,
      cost: turn.cost,
      [LATENCY + bucket]: 1,
    });
  }

  /** A conversation that changes is taken off as it was, and added as it is. */
  addConversation(row: ConversationRow, sign: 1 | -1): void {
    const { ending, handoff_reason, ratings, satisfied } = row;
    const reason = handoff_reason ? { [`reason:${handoff_reason}`]: 1 } : {};
    this.#add(row, sign, { [`ending:${ending}`]: 1, ratings, satisfied, ...reason });
  }

  async store({ db }: Tx): Promise<void> {
    const rows = [...this.#places.values()].flatMap(({ place, totals }) =>
      [...totals].flatMap(([name, value]) => (value === 0 ? [] : { ...place, name, value })),
    );
    await inChunks(rows, (chunk) =>
      db
        .insertInto('tallies')
        .values(chunk)
        .onConflict((conflict) =>
          conflict
            .columns(['shop', 'day', 'channel', 'release', 'sample', 'name'])
            .doUpdateSet((eb) => ({ value: eb('tallies.value', '+', eb.ref('excluded.value')) })),
        )
        .execute(),
    );
  }

  #add({ shop, day, channel, release, sample }: Place, sign: number, values: Record<string, number>): void {
    const key = `${day} ${release} ${sample} ${channel}`;
    const entry = this.#places.get(key) ?? { place: { shop, day, channel, release, sample }, totals: new Map() };
    this.#places.set(key, entry);
    for (const [name, value] of Object.entries(values)) addTo(entry.totals, name, sign * value);
  }
}

export function addTo(totals: Totals, name: string, value: number): void {
  totals.set(name, (totals.get(name) ?? 0) + value);
}

/** The end of the bucket that holds this share of turns: never below the true figure, and at most a quarter above. */
export function latencyAt(totals: Totals, share: number): number | null {
  let remaining = Math.ceil((totals.get('turns') ?? 0) * share);
  if (remaining === 0) return null;
  const buckets = [...totals.keys()].flatMap((name) =>
    name.startsWith(LATENCY) ? Number(name.slice(LATENCY.length)) : [],
  );
  for (const bucket of buckets.sort((a, b) => a - b)) {
    remaining -= totals.get(LATENCY + bucket) ?? 0;
    if (remaining <= 0) return Math.ceil(LATENCY_STEP ** bucket * 10) / 10;
  }
  return null;
}
