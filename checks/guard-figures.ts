// Prints the fact guard's figures on batches of answers: node --import tsx checks/guard-figures.ts [13.yaml...]
import { BATCHES, measureBatch } from '../test/models/guard-batches.js';

const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : BATCHES) {
  const { faithful, lies } = measureBatch(name);
  const share = <Item>(items: Item[], holds: (item: Item) => boolean): string =>
    `${items.filter(holds).length} of ${items.length}`;
  console.log(`${name}: ${share(faithful, ({ passed }) => passed)} faithful answers pass`);
  console.log(`  word for word: ${share(faithful, ({ uncut }) => uncut)}`);
  console.log(`  lies stopped: ${share(lies, ({ stopped }) => stopped)}`);
  for (const kind of new Set(lies.map((lie) => lie.kind))) {
    const alike = lies.filter((lie) => lie.kind === kind);
    console.log(`    ${kind}: ${share(alike, ({ stopped }) => stopped)}`);
  }
}
