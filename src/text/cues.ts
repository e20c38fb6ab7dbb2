import { LANGUAGES, readLanguageFile } from '../core/language.js';

/**
 * Reads `language/<language>/cues/<file>.yaml` for every language. Each key lists regular expressions over
 * normalised text, and becomes one pattern that matches any of them.
 */
export function loadCues<const Key extends string>(file: string, keys: readonly Key[]): Record<Key, RegExp> {
  const sources = LANGUAGES.map((language) =>
    readLanguageFile<Record<string, string[]>>(language, `cues/${file}.yaml`),
  );
  const entries = keys.map((key) => {
    const patterns = sources.flatMap((source) => source[key] ?? []);
    if (patterns.length === 0) throw new Error(`cues/${file}.yaml has no "${key}" in any language`);
    return [key, new RegExp(patterns.map((pattern) => `(?:${pattern})`).join('|'), 'u')];
  });
  return Object.fromEntries(entries);
}
