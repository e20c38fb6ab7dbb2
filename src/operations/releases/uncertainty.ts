/** Each customer is one observation: the share of their conversations, or ratings, that went this way. */
export interface Arm {
  customers: number;
  /** The sum of their shares. */
  hits: number;
}

export interface Interval {
  low: number;
  high: number;
}

const Z_95 = 1.96;
/** Two-sided, for each of three figures. One side rolls back, so an equal release is at risk 2.5% of the time at most. */
const ERROR_RATE = 0.05 / 3;
/** The size of difference that the test is quickest to find. */
const EXPECTED_DIFFERENCE = 0.2;
/** Below this the normal approximation is not trusted. */
const FEWEST_CUSTOMERS = 10;

/** Wilson's 95% interval. */
export function intervalOf({ customers, hits }: Arm): Interval {
  if (customers === 0) return { low: 0, high: 1 };
  const weight = customers + Z_95 ** 2;
  const centre = (hits + Z_95 ** 2 / 2) / weight;
  const radius = (Z_95 / weight) * Math.sqrt((hits * (customers - hits)) / customers + Z_95 ** 2 / 4);
  return { low: Math.max(0, centre - radius), high: Math.min(1, centre + radius) };
}

/**
 * Candidate minus live, within a normal-mixture confidence sequence. Unlike an ordinary interval it holds at every
 * look at once, so it can be checked each minute for weeks without false alarms adding up.
 */
export function differenceOf(live: Arm, candidate: Arm): (Interval & { estimate: number }) | null {
  if (Math.min(live.customers, candidate.customers) < FEWEST_CUSTOMERS) return null;
  const spreadOf = (hits: number, customers: number): number => {
    const rate = (hits + 1) / (customers + 2);
    return rate * (1 - rate);
  };
  const pooled = spreadOf(live.hits + candidate.hits, live.customers + candidate.customers);
  // An arm that has seen only one outcome so far must not pass for certain.
  const varianceOf = ({ hits, customers }: Arm): number => Math.max(pooled, spreadOf(hits, customers)) / customers;
  const variance = varianceOf(live) + varianceOf(candidate);
  const mixed = variance + EXPECTED_DIFFERENCE ** 2;
  const radius =
    Math.sqrt(variance * mixed * (Math.log(mixed / variance) - 2 * Math.log(ERROR_RATE))) / EXPECTED_DIFFERENCE;
  const estimate = candidate.hits / candidate.customers - live.hits / live.customers;
  return { estimate, low: Math.max(-1, estimate - radius), high: Math.min(1, estimate + radius) };
}
