import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir, totalmem } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { sideBySide } from './side-by-side.js';

const { values } = parseArgs({
  options: { json: { type: 'boolean' }, data: { type: 'string', default: '../shared/data' } },
});
const hardware = `${cpus().length} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.versions.node}`;
const scratch = mkdtempSync(join(tmpdir(), 'xiaoer-bench-'));
process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));

const { facts, rows } = await sideBySide(scratch, resolve(values.data));
if (values.json) {
  console.log(JSON.stringify({ hardware, ...facts, rows }, null, 2));
} else {
  console.table(rows);
  for (const [name, fact] of Object.entries({ hardware, ...facts })) console.log(`${name}: ${fact}`);
}
