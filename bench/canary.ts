// How often, and how soon, the canary's rule rolls back, looking after every customer: tsx bench/canary.ts
import { simulateCanaries } from '../test/operations/canary-simulation.js';
import { median } from './src/statistics.js';

const TRIALS = [
  { live: 0.75, candidate: 0.75, share: 0.5 },
  { live: 0.75, candidate: 0.75, share: 0.1 },
  { live: 0.95, candidate: 0.95, share: 0.1 },
  { live: 0.75, candidate: 0.7, share: 0.5 },
  { live: 0.75, candidate: 0.65, share: 0.5 },
  { live: 0.75, candidate: 0.55, share: 0.5 },
  { live: 0.75, candidate: 0.55, share: 0.1 },
];

console.table(
  TRIALS.map((trial) => {
    const stops = simulateCanaries({ ...trial, canaries: 2000, customers: 10_000 });
    return { ...trial, 'rolled back of 2000': stops.length, 'median customers': median(stops) };
  }),
);
