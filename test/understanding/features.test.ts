import fc from 'fast-check';
import { expect, test } from 'vitest';
import { featuresOf } from '../../src/understanding/features.js';

test("an order number's digits make no difference to what the classifier sees", () => {
  const ids = fc.tuple(fc.constantFrom('', 'b', 'jd'), fc.integer({ min: 10_000 })).map((parts) => parts.join(''));
  fc.assert(
    fc.property(ids, (id) => {
      expect(featuresOf(`${id} 发货了吗`)).toEqual(featuresOf('a1001 发货了吗'));
    }),
    { seed: 3, examples: [['b706182']] },
  );
});
