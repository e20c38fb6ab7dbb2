import { randomBytes } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { cp, mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join, parse, relative } from 'node:path';
import { XiaoerError } from '../core/errors.js';
import { LANGUAGES, type Language, readLanguageFile } from '../core/language.js';
import { packagePath } from '../core/paths.js';
import { SHOP_FILE } from '../shop/folder.js';

const partOf = (name: string): string => parse(name).name.toLowerCase();

/** Copies the starter shop into `folder`. One that already holds shop files gets only a `shop.yaml`. */
export async function init(folder: string, options: { language: string }): Promise<void> {
  const language = LANGUAGES.find((known) => known === options.language);
  if (!language) throw new XiaoerError('invalid', `--language must be ${LANGUAGES.join(' or ')}.`);
  if (statSync(folder, { throwIfNoEntry: false })?.isFile())
    throw new XiaoerError('invalid', `${folder} is a file. Name a folder.`);
  if (existsSync(join(folder, SHOP_FILE)))
    throw new XiaoerError('conflict', `${join(folder, SHOP_FILE)} already exists. Nothing was changed.`);

  await mkdir(folder, { recursive: true });
  const starter = packagePath('examples', `starter-${language}`);
  // Sample orders beside real ones would be served as real, and the sample scenario holds only for the samples.
  const present = new Set((await readdir(folder)).map(partOf));
  const samples = (await readdir(starter)).filter((name) => name !== SHOP_FILE);
  const hasOwnData = samples.some((name) => present.has(partOf(name)));
  if (!hasOwnData)
    for (const name of samples) await cp(join(starter, name), join(folder, name), { recursive: true, force: false });

  const settings = await readFile(join(starter, SHOP_FILE), 'utf8');
  const id = `shop-${randomBytes(4).toString('hex')}`;
  const schema = relative(folder, packagePath('schema', 'shop.schema.json')).replaceAll('\\', '/');
  const own = settings.replace(/^id: .*$/m, `id: ${id}`).replace(/(?<=\$schema=).*/, () => schema);
  await writeFile(join(folder, SHOP_FILE), own, { flag: 'wx' });
  console.log(nextSteps(language, folder, hasOwnData));
}

function nextSteps(language: Language, folder: string, hasOwnData: boolean): string {
  const text = readLanguageFile<Record<'wrote_samples' | 'kept_files' | 'next', string>>(language, 'init.yaml');
  const argument = /^[\p{L}\p{N}_./\\:-]+$/u.test(folder) ? folder : JSON.stringify(folder);
  return [hasOwnData ? text.kept_files : text.wrote_samples, text.next]
    .join('\n')
    .replaceAll('{folder}', () => argument);
}
