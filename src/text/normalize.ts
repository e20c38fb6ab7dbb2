import { Converter } from 'opencc-js/t2cn';

// Not Taiwan's table, which would also rewrite simplified text: it turns the question word 么 into 幺.
const toSimplified = Converter({ from: 't', to: 'cn' });

const UNSEEN = 0;
const SAME = 1;
const DIFFERS = 2;
/** By UTF-16 unit, filled in as characters are met. */
const traditional = new Uint8Array(0x10000);

/** Converting is slow, and most text has nothing to convert. */
export function simplify(text: string): string {
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    if (traditional[unit] === UNSEEN) traditional[unit] = toSimplified(text.charAt(at)) === text[at] ? SAME : DIFFERS;
    if (traditional[unit] === DIFFERS) return toSimplified(text);
  }
  return text;
}

/** The form in which text is compared: width, case, traditional characters and spacing make no difference. */
export function normalize(text: string): string {
  return simplify(text.normalize('NFKC').toLowerCase()).replaceAll('’', "'").replace(/\s+/g, ' ').trim();
}

/** Cuts to `length` characters without splitting one. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  const characters = [...text];
  return characters.length <= length ? text : `${characters.slice(0, length - 1).join('')}…`;
}
