import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir, totalmem } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { sideBySide } from './side-by-side.js';
import type { Report } from './statistics.js';
import { onPostgres } from './wide/replicas.js';
import { acrossSizes } from './wide/sizes.js';

const SUITES: Record<string, (scratch: string, data: string) => Promise<Report>> = {
  baseline: sideBySide,
  sizes: acrossSizes,
  postgres: onPostgres,
};

const {
  values,
  positionals: [name = 'baseline'],
} = parseArgs({
  allowPositionals: true,
  options: { json: { type: 'boolean' }, data: { type: 'string', default: '../shared/data' } },
});
const suite = SUITES[name];
if (!suite) throw new Error(`Choose one of: ${Object.keys(SUITES).join(', ')}.`);
const hardware = `${cpus().length} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.versions.node}`;
const scratch = mkdtempSync(join(tmpdir(), 'xiaoer-bench-'));
process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));

const { facts, rows } = await suite(scratch, resolve(values.data));
if (values.json) {
  console.log(JSON.stringify({ hardware, ...facts, rows }, null, 2));
} else {
  console.table(rows);
  for (const [label, fact] of Object.entries({ hardware, ...facts })) console.log(`${label}: ${fact}`);
}
