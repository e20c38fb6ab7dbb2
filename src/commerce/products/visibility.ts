import type { ProductSettings } from '../../shop/settings/exports.js';
import { loadCues } from '../../text/cues.js';
import { normalize } from '../../text/normalize.js';

const CUES = loadCues('product-columns', ['internal', 'money', 'public_money']);

/** Brackets count here: `价格（成本）` is a cost. */
const squeezed = (title: string): string => normalize(title).replace(/[^\p{L}\p{N}]/gu, '');

/** Cost, supplier and internal notes, in any spelling, and what the shop has hidden. */
export function isInternal(title: string, { hidden, shown, columns }: ProductSettings): boolean {
  const key = squeezed(title);
  const isAmong = (titles: (string | undefined)[]): boolean => titles.some((other) => other && squeezed(other) === key);
  return isAmong(hidden) || (CUES.internal.test(key) && !isAmong([...shown, ...Object.values(columns)]));
}

/** A second price is taken for a cost unless it is known to be public, and an untitled column could be anything. */
export function isPublicAttribute(title: string, settings: ProductSettings): boolean {
  const key = squeezed(title);
  if (!key || isInternal(title, settings)) return false;
  return (
    !CUES.money.test(key) || CUES.public_money.test(key) || settings.shown.some((other) => squeezed(other) === key)
  );
}
