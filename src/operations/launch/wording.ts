import { readLanguageFile } from '../../core/language.js';
import { type Values, Voice } from '../../shop/replies.js';
import type { Behaviour } from '../../shop/settings/schema.js';

export interface Wording {
  /** One line of the report. */
  say(key: string, values?: Values): string;
  /** What a trial customer writes, message by message. */
  script(key: string, values?: Values): string[];
}

/** From `language/<language>/launch.yaml`, in the shop's language. */
export function wordingIn(settings: Behaviour): Wording {
  const texts = readLanguageFile<Record<string, string | string[]>>(settings.language, 'launch.yaml');
  const voice = new Voice(settings, settings.language);
  function script(key: string, values: Values = {}): string[] {
    const text = texts[key];
    if (text === undefined) throw new Error(`launch.yaml has no "${key}" in ${settings.language}`);
    return [text].flat().map((template) => voice.fill(template, values));
  }
  return { script, say: (key, values) => script(key, values).join(' ') };
}
