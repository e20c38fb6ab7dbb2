import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A path inside the installed package; `src/` and `dist/` sit at the same depth. */
export function packagePath(...parts: string[]): string {
  return join(fileURLToPath(new URL('../..', import.meta.url)), ...parts);
}
