/** The highest order id of each shape. Shops and platforms number their orders upwards. */
export type IdRange = Record<string, string>;

const MOST_SHAPES = 20;
/** An id this long is a platform's, and its first digit seldom changes. */
const PLATFORM_ID = 12;

/** `A1001` and `A2040` have one shape; `B1001` and `A10010` have others. */
function shapeOf(key: string): string {
  return key.replace(/\d/g, '0');
}

export function widenRange(range: IdRange, key: string): void {
  const shape = shapeOf(key);
  const highest = range[shape];
  if (highest === undefined ? Object.keys(range).length < MOST_SHAPES : key > highest) range[shape] = key;
}

/** Those whose ids look like `key`. Platforms with long ids of one length differ in their first digit. */
export function numberedLike<Item>(key: string, items: Item[], rangeOf: (item: Item) => IdRange): Item[] {
  const alike = items.filter((item) => shapeOf(key) in rangeOf(item));
  const closest = alike.filter((item) => rangeOf(item)[shapeOf(key)]?.[0] === key[0]);
  return key.length >= PLATFORM_ID && closest.length > 0 ? closest : alike;
}

export function isBeyond(range: IdRange, key: string): boolean {
  return key > (range[shapeOf(key)] ?? key);
}
