import { differenceOf } from '../../src/operations/releases/uncertainty.js';

/** Seeded canaries with these true rates, looked at after every customer. Gives the customer at which each one stopped. */
export function simulateCanaries({ live, candidate, share, canaries, customers }) {
  let state = 7;
  const random = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const stops = [];
  for (let canary = 0; canary < canaries; canary++) {
    const [before, after] = [
      { customers: 0, hits: 0 },
      { customers: 0, hits: 0 },
    ];
    for (let seen = 1; seen <= customers; seen++) {
      const onTrial = random() < share;
      const arm = onTrial ? after : before;
      arm.customers++;
      if (random() < (onTrial ? candidate : live)) arm.hits++;
      if ((differenceOf(before, after)?.high ?? 0) >= 0) continue;
      stops.push(seen);
      break;
    }
  }
  return stops;
}
