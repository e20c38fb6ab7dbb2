import type { Shop } from '../../conversation/shop.js';
import { Voice } from '../../shop/replies.js';
import { maskContacts } from '../../text/contacts.js';
import { loadCues } from '../../text/cues.js';
import { applyPatches, fold, type Patch } from '../../text/fold.js';
import { LINK } from '../../text/links.js';

const NAME = new RegExp(loadCues('operations', ['name']).name.source, 'gu');
const MASKED = /\[\*{3}(\d*)\]/g;
/** Order, parcel, tax and link codes. A bare number of four digits or fewer is more likely a price or a year. */
const CODE = /link-[a-z\d]+|(?<![a-z\d])(?=[a-z\d-]*\d{4})(?!\d{4}(?![a-z\d]))[a-z\d]+(?:-[a-z\d]+)*/g;

/**
 * Replaces contacts, links, codes and names with made-up ones. A code gets the same stand-in each time. `known` is
 * what the records say identifies this customer, such as their id and saved name.
 */
export function anonymiser(shop: Shop, known: string[] = []): (text: string) => string {
  const voice = new Voice(shop.settings, shop.settings.language);
  const codes: string[] = [];
  const standInCode = (code: string): string =>
    `X${9000 + (codes.includes(code) ? codes.indexOf(code) + 1 : codes.push(code))}`;

  return (original) => {
    const text = maskContacts(original);
    const folded = fold(text);
    const patch = (pattern: RegExp, replace: (match: RegExpExecArray) => string | undefined): Patch[] =>
      [...folded.matchAll(pattern)].flatMap((match) => {
        const standIn = replace(match);
        return standIn === undefined ? [] : { start: match.index, end: match.index + match[0].length, text: standIn };
      });
    const name = (): string => voice.say('operations.stand_in_name');
    const literally = (word: string): RegExp =>
      new RegExp(`(?<![a-z\\d])${fold(word).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}(?![a-z\\d])`, 'g');
    return applyPatches(text, [
      ...known.filter(Boolean).flatMap((word) => patch(literally(word), name)),
      ...patch(MASKED, ([, digits]) => voice.say(digits ? 'operations.stand_in_phone' : 'operations.stand_in_address')),
      ...patch(LINK, () => 'https://example.com/'),
      ...patch(CODE, ([code]) => (shop.catalogue.get(code.toUpperCase()) ? undefined : standInCode(code))),
      ...patch(NAME, name),
    ]);
  };
}
