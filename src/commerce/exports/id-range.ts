/** The highest order id of each shape. Shops and platforms number their orders upwards. */
export type IdRange = Record<string, string>;

const MOST_SHAPES = 20;

/** `A1001` and `A2040` have one shape; `B1001` and `A10010` have others. */
function shapeOf(key: string): string {
  return key.replace(/\d/g, '0');
}

export function widenRange(range: IdRange, key: string): void {
  const shape = shapeOf(key);
  const highest = range[shape];
  if (highest === undefined ? Object.keys(range).length < MOST_SHAPES : key > highest) range[shape] = key;
}

/** Whether `key` looks like the ids in these ranges and comes after all of them. */
export function isBeyond(ranges: IdRange[], key: string): boolean {
  const highest = ranges.flatMap((range) => range[shapeOf(key)] ?? []);
  return highest.length > 0 && highest.every((other) => key > other);
}
