import { expect, test } from 'vitest';
import { differenceOf, intervalOf } from './uncertainty.js';

function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/** The customer after whom the canary is first found worse, looking after each one. */
function stoppedAt(random: () => number, live: number, candidate: number, share: number, customers: number): number {
  const [before, after] = [
    { customers: 0, hits: 0 },
    { customers: 0, hits: 0 },
  ];
  for (let seen = 1; seen <= customers; seen++) {
    const [arm, rate] = random() < share ? [after, candidate] : [before, live];
    arm.customers++;
    if (random() < rate) arm.hits++;
    if ((differenceOf(before, after)?.high ?? 0) < 0) return seen;
  }
  return Infinity;
}

test("Wilson's interval for 8 of 10", () => {
  expect(intervalOf({ customers: 10, hits: 8 })).toEqual({
    low: expect.closeTo(0.49, 2),
    high: expect.closeTo(0.943, 3),
  });
});

test.each([
  [0.7, 0.5],
  [0.7, 0.1],
  [0.95, 0.1],
])('an equal release (rate %d, share %d) survives a look after every customer', (rate, share) => {
  const random = seeded(7);
  const stops = Array.from({ length: 1000 }, () => stoppedAt(random, rate, rate, share, 2000)).filter(Number.isFinite);
  expect(stops.length / 1000).toBeLessThan(0.025 / 3);
});

test('a fall from 75% to 55% is found within a thousand customers', () => {
  const random = seeded(7);
  const stops = Array.from({ length: 200 }, () => stoppedAt(random, 0.75, 0.55, 0.5, 1000)).filter(Number.isFinite);
  expect(stops.length).toBeGreaterThanOrEqual(195);
});
