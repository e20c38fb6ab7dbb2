import { hashOf } from '../learning/lexicon.js';

/** A list held as bytes, so that 100,000 items pass between threads at once and cost the collector nothing. */
export interface Packed<Item> {
  bytes: Uint8Array;
  ends: Uint32Array;
  ids: Float64Array;
  /** Never set; it only carries the type. */
  item?: Item;
}

export function pack<Item extends { id: string }>(items: Item[]): Packed<Item> {
  const parts = items.map((item) => Buffer.from(JSON.stringify(item)));
  let end = 0;
  const ends = Uint32Array.from(parts, ({ length }) => {
    end += length;
    return end;
  });
  return { bytes: Buffer.concat(parts), ends, ids: Float64Array.from(items, ({ id }) => hashOf(id)) };
}

export function join<Item>(lists: Packed<Item>[]): Packed<Item> {
  const count = lists.reduce((sum, { ids }) => sum + ids.length, 0);
  const joined = {
    bytes: Buffer.concat(lists.map(({ bytes }) => bytes)),
    ends: new Uint32Array(count),
    ids: new Float64Array(count),
  };
  let position = 0;
  for (const { ends, ids } of lists) {
    const start = joined.ends[position - 1] ?? 0;
    joined.ends.set(
      ends.map((end) => start + end),
      position,
    );
    joined.ids.set(ids, position);
    position += ids.length;
  }
  return joined;
}

export function itemAt<Item>({ bytes, ends }: Packed<Item>, position: number): Item {
  const start = ends[position - 1] ?? 0;
  const length = (ends[position] as number) - start;
  return JSON.parse(Buffer.from(bytes.buffer, bytes.byteOffset + start, length).toString());
}

export function itemWithId<Item>(packed: Packed<Item>, id: string): Item | undefined {
  const position = packed.ids.indexOf(hashOf(id));
  return position < 0 ? undefined : itemAt(packed, position);
}

export function* unpack<Item>(packed: Packed<Item>): Generator<Item> {
  for (let position = 0; position < packed.ends.length; position++) yield itemAt(packed, position);
}
