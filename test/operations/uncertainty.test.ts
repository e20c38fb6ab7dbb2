import { expect, test } from 'vitest';
import { intervalOf } from '../../src/operations/releases/uncertainty.js';
import { simulateCanaries } from './canary-simulation.js';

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
  const stops = simulateCanaries({ live: rate, candidate: rate, share, canaries: 1000, customers: 2000 });
  expect(stops.length / 1000).toBeLessThan(0.025 / 3);
});

test('a fall from 75% to 55% is found within a thousand customers', () => {
  const stops = simulateCanaries({ live: 0.75, candidate: 0.55, share: 0.5, canaries: 200, customers: 1000 });
  expect(stops.length).toBeGreaterThanOrEqual(195);
});
