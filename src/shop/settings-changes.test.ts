import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changesBetween, mergeEdits } from './settings-changes.js';

const leaf = fc.integer({ min: 1, max: 3 });
const section = fc.record({ a: leaf, b: leaf }, { requiredKeys: [], noNullPrototype: true });
const settings = fc.record(
  { name: leaf, policy: section, handoff: section },
  { requiredKeys: [], noNullPrototype: true },
);

test('a merge keeps every later edit, and every earlier one that it does not name as replaced', () => {
  const property = fc.property(settings, settings, settings, (base, earlier, later) => {
    const { merged, replaced } = mergeEdits(base, earlier, later);
    const edits = (edited: object) => new Map(changesBetween(base, edited).map(({ key, after }) => [key, after]));
    expect(edits(merged)).toEqual(new Map([...edits(earlier), ...edits(later)]));
    const lost = [...edits(earlier)].filter(([key, value]) => edits(merged).get(key) !== value).map(([key]) => key);
    expect(replaced.toSorted()).toEqual(lost.toSorted());
  });
  fc.assert(property, { seed: 7, numRuns: 1000 });
});
