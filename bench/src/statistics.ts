export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ?? Number.NaN;
}

export const median = (values: number[]): number => percentile(values, 0.5);

/** Does `work` for every item, `atOnce` at a time. Returns the seconds it took. */
export async function inParallel<Item>(
  items: Item[],
  atOnce: number,
  work: (item: Item) => Promise<unknown>,
): Promise<number> {
  const started = performance.now();
  const queue = items.values();
  await Promise.all(
    Array.from({ length: atOnce }, async () => {
      for (const item of queue) await work(item);
    }),
  );
  return (performance.now() - started) / 1000;
}

export const rounded = (value: number): number => Number(value.toPrecision(3));

export type Figures = Record<string, number>;

export interface Report {
  facts: Record<string, string>;
  rows: Record<string, string | number | boolean>[];
}

/** The milliseconds that `work` takes. */
export async function timed(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** The same whole numbers on every run. */
export function seeded(): () => number {
  let seed = 20_270_101;
  return () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed;
  };
}
