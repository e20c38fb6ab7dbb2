import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { digest } from './ids.js';
import { packagePath } from './paths.js';

/** Changes with the code in these source folders and with the language files. What they made is good only while it holds. */
export function fingerprintCode(folders: string[]): string {
  const code = folders.map((name) => fileURLToPath(new URL(`../${name}`, import.meta.url)));
  const files = [...code, packagePath('language')].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => /\.([jt]s|yaml|json)$/.test(name))
      .sort()
      .map((name) => readFileSync(join(folder, name))),
  );
  return digest(Buffer.concat([...files, Buffer.from(process.versions.v8.split('.')[0] ?? '')]));
}
