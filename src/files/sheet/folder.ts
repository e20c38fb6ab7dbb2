import { readdir } from 'node:fs/promises';
import { join, parse, sep } from 'node:path';
import { isSheetFile } from './read.js';

/** Editors leave lock files and systems leave hidden copies beside the real ones. */
const STRAY = /(^|\/)(~\$|\.|__MACOSX)/;

/** `<part>.csv`, `<part>.xlsx` and the sheets below `<part>/`, in any case, by their path from `root`. */
export async function sheetFilesOf(root: string, part: string): Promise<string[]> {
  const names: string[] = [];
  for (const entry of await readdir(root, { withFileTypes: true })) {
    if (parse(entry.name).name.toLowerCase() !== part) continue;
    if (entry.isFile() || parse(entry.name).ext) names.push(entry.name);
    else
      names.push(...(await readdir(join(root, entry.name), { recursive: true })).map((name) => join(entry.name, name)));
  }
  return names
    .map((name) => name.replaceAll(sep, '/'))
    .filter((name) => isSheetFile(name) && !STRAY.test(name))
    .sort();
}
