/**
 * A set of strings, kept as sorted 53-bit hashes; a string's column is its position. Unlike a `Map`, a million of
 * them pass between threads and to the database as one block of bytes.
 */
export type Lexicon = Float64Array;

export function hashOf(text: string): number {
  let low = 0x811c9dc5;
  let high = text.length;
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    low = Math.imul(low ^ unit, 0x01000193);
    high = Math.imul(high ^ (high >>> 15) ^ unit, 0x85ebca6b);
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

export function toLexicon(distinct: Iterable<string>): Lexicon {
  return Float64Array.from(distinct, hashOf).sort();
}

/** -1 for a string that the lexicon lacks. */
export function columnOf(lexicon: Lexicon, text: string): number {
  const hash = hashOf(text);
  let low = 0;
  let high = lexicon.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (lexicon[middle]! < hash) low = middle + 1;
    else high = middle;
  }
  return lexicon[low] === hash ? low : -1;
}
