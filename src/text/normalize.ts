import { Converter } from 'opencc-js/t2cn';

const toSimplified = Converter({ from: 'tw', to: 'cn' });

/** The form in which text is compared: width, case, traditional characters and spacing make no difference. */
export function normalize(text: string): string {
  return toSimplified(text.normalize('NFKC').toLowerCase()).replaceAll('’', "'").replace(/\s+/g, ' ').trim();
}

/** Cuts to `length` characters without splitting one. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  const characters = [...text];
  return characters.length <= length ? text : `${characters.slice(0, length - 1).join('')}…`;
}
