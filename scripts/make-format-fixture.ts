// Writes test/storage/formats/<version>.db.gz from today's code. A released version's file never changes.
import { rm } from 'node:fs/promises';
import { packagePath } from '../src/core/paths.js';
import { backUp } from '../src/storage/backup/backup.js';
import { placeOf, startLivedInShop } from '../test/storage/lived-in.js';

const version = process.argv[2] ?? '';
if (!/^\d+$/.test(version)) throw new Error('Usage: npm run fixture -- <format version>');

const file = packagePath('test', 'storage', 'formats', `${version}.db.gz`);
const shop = await startLivedInShop();
try {
  await rm(file, { force: true });
  console.log(`Wrote ${await backUp(placeOf(shop), file)} rows to ${file}.`);
} finally {
  await shop.close();
}
