import { loadCues } from './cues.js';
import { applyPatches, fold, matchesOf, type Patch } from './fold.js';

const CUES = loadCues('contacts', ['phone', 'address']);
const CONTACT = new RegExp(`(?<phone>${CUES.phone.source})|${CUES.address.source}`, 'gu');
/** Every contact has one of these, and testing for them is far cheaper than folding. */
const MAY_HOLD_ONE = /[\d０-９@＠号號栋棟幢座室弄组組楼樓]/;

/** Hides phone numbers, email and street addresses. A phone keeps its last four digits, so that staff can confirm it. */
export function maskContacts(text: string): string {
  if (!MAY_HOLD_ONE.test(text)) return text;
  const patches = matchesOf(CONTACT, fold(text)).map(({ 0: found, index, groups }): Patch => {
    const tail = groups?.phone && !found.includes('@') ? found.replace(/\D/g, '').slice(-4) : '';
    return { start: index, end: index + found.length, text: `[***${tail}]` };
  });
  return applyPatches(text, patches);
}

/** `maskContacts` on every string in plain data. */
export function maskContactsIn<Data>(data: Data): Data {
  return JSON.parse(JSON.stringify(data, (_key, value) => (typeof value === 'string' ? maskContacts(value) : value)));
}
