/** An integer amount in minor units: fen or cents. */
export type Money = number;

/** Reads a plain decimal such as `199` or `199.50`. Anything else is not an amount. */
export function parseMoney(decimal: string): Money | undefined {
  const match = /^(\d{1,12})(?:\.(\d{1,2})0*)?$/.exec(decimal);
  return match ? Number(match[1]) * 100 + Number((match[2] ?? '').padEnd(2, '0')) : undefined;
}

export function toDecimal(amount: Money): string {
  return `${Math.trunc(amount / 100)}.${String(amount % 100).padStart(2, '0')}`;
}
