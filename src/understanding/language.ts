import type { Language } from '../core/language.js';
import { DIALOGUE, everywhere } from './cues.js';
import { withoutCodes } from './order-ids.js';

const NEUTRAL = everywhere(DIALOGUE.neutral);

/** Undefined when the message shows no language: an order number, "ok", an emoji, a brand name. */
export function languageOf(normalized: string, isEnglish: (word: string) => boolean): Language | undefined {
  const text = withoutCodes(normalized).replace(NEUTRAL, ' ');
  const han = text.match(/\p{Script=Han}/gu)?.length ?? 0;
  const latin = text.match(/[a-z]{2,}/g) ?? [];
  const english = latin.filter(isEnglish).length;
  // An English sentence may quote a Chinese product name, and a Chinese one an English name.
  if (han > 0) return english >= 3 && english * 2 > han ? 'en' : 'zh';
  return english > 0 && english * 2 >= latin.length ? 'en' : undefined;
}
