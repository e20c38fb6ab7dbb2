import { writeFile } from 'node:fs/promises';
import { packagePath } from '../../src/core/paths.js';
import { referenceFiles } from './files.js';

for (const [path, content] of Object.entries(referenceFiles())) {
  await writeFile(packagePath(path), content);
  console.log(`Wrote ${path}`);
}
