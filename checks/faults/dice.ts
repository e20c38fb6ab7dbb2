import { createHash } from 'node:crypto';

/** A number from 0 up to 1 for each name. The same seed gives the same ones, in whatever order they are asked for. */
export type Dice = (...name: unknown[]) => number;

export function createDice(seed: number): Dice {
  return (...name) =>
    createHash('sha256')
      .update([seed, ...name].join('/'))
      .digest()
      .readUInt32BE() /
    2 ** 32;
}

export function pick<Item>(items: readonly Item[], roll: number): Item {
  return items[Math.floor(roll * items.length)] as Item;
}
