const PIECE = /\p{Script=Han}+|[\p{Script=Latin}\p{Script=Cyrillic}\p{N}]+/gu;
const HAN = /^\p{Script=Han}/u;

function singular(word: string): string {
  if (word.length < 4 || /(ss|us|\d)$/.test(word)) return word;
  return word.replace(/(?<=..)ies$|(?<=..)ie$/, 'y').replace(/(?<=x|ch|sh|ss)es$|s$/, '');
}

/**
 * Normalised text as units: each Chinese character, and each other word in the singular. Product names are full of
 * coinages that a dictionary would split wrongly, so they are compared unit by unit.
 */
export function unitsOf(normalized: string): string[] {
  return (normalized.match(PIECE) ?? []).flatMap((piece) => (HAN.test(piece) ? [...piece] : singular(piece)));
}

export function isCharacter(unit: string): boolean {
  return HAN.test(unit);
}

/** Units as a phrase: one string in which `includes` finds only whole units. */
export function joinUnits(units: string[]): string {
  return units.map((unit) => (isCharacter(unit) ? unit : ` ${unit} `)).join('');
}

export function phraseOf(normalized: string): string {
  return joinUnits(unitsOf(normalized));
}

/** Finds a phrase in normalised text, in the singular or the plural and with any punctuation between its units. */
export function patternOf(phrase: string): RegExp {
  const units = unitsOf(phrase).map((unit) => (isCharacter(unit) ? unit : `${unit.replace(/y$/, '(?:y|ie)')}(?:e?s)?`));
  // Plain ranges, because a Unicode property takes about a millisecond to compile.
  return new RegExp(units.join('[^\\da-z\\u3400-\\u9fff]*') || '$^');
}

/** What text is searched by: words, and pairs of adjacent Chinese characters. Each is a phrase. */
export function termsOf(normalized: string): string[] {
  return (normalized.match(PIECE) ?? []).flatMap((piece) => {
    if (!HAN.test(piece)) return piece.length > 1 ? ` ${singular(piece)} ` : [];
    const characters = [...piece];
    return characters.slice(1).map((character, index) => characters[index] + character);
  });
}

/** The share of `terms` that `phrase` accounts for. The pair between two known words is no word, and counts as known. */
export function coverage(terms: string[], phrase: string): number {
  const known = terms.map((term) => phrase.includes(term));
  const bridges = (index: number): boolean =>
    isCharacter(terms[index] ?? '') && known[index - 1] === true && known[index + 1] === true;
  return terms.length === 0 ? 0 : known.filter((isKnown, index) => isKnown || bridges(index)).length / terms.length;
}

/** Chinese shortens a name by leaving characters out, so 蛋挞托 is 蛋挞锡纸托. */
export function abbreviates(terms: string[], phrase: string): boolean {
  return terms.every((term) => {
    if (!isCharacter(term)) return phrase.includes(term);
    const [first = '', second = ''] = term;
    return phrase.includes(first) && phrase.includes(second, phrase.indexOf(first) + 1);
  });
}
