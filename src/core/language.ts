import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { packagePath } from './paths.js';

export const LANGUAGES = ['zh', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

export function readLanguageFile<T>(language: Language, file: string): T {
  return parse(readFileSync(packagePath('language', language, file), 'utf8')) as T;
}

/** The top-level keys of every file in one of a language's folders, merged. */
export function readLanguageFolder<T>(language: Language, folder: string): Record<string, T> {
  const files = readdirSync(packagePath('language', language, folder)).sort();
  return Object.assign({}, ...files.map((file) => readLanguageFile(language, join(folder, file))));
}
