import { QUANTITIES } from './vocabulary.js';

const DIGITS = new Map(QUANTITIES.flatMap(({ digits }) => Object.entries(digits)));
const MULTIPLIERS = new Map(QUANTITIES.flatMap(({ multipliers }) => Object.entries(multipliers)));
const REWRITES = QUANTITIES.flatMap(({ rewrites }) =>
  rewrites.map(([from, to]) => [new RegExp(from, 'gu'), to] as const),
);

const isWord = (numeral: string): boolean => /^[a-z]/.test(numeral);
const anyOf = (numerals: Iterable<string>): string =>
  [...numerals].map((numeral) => (isWord(numeral) ? `\\b${numeral}\\b` : numeral)).join('|');
const NUMERAL = anyOf([...DIGITS.keys(), ...MULTIPLIERS.keys()]);
const TOKEN = new RegExp(`\\d+(?:\\.\\d+)?|${NUMERAL}`, 'g');
const RUN = new RegExp(
  `(?:\\d+(?:\\.\\d+)? ?(?=${anyOf(MULTIPLIERS.keys())}))?(?:${NUMERAL})(?:(?:(?<=[a-z])[ -])?(?:${NUMERAL}))*`,
  'g',
);

/**
 * Writes the numerals of normalised text as digits. A lone "one" is mostly an article and a lone multiplier part of
 * a word, so they count only where `startsWithUnit` holds for what follows.
 */
export function withDigits(text: string, startsWithUnit: (rest: string) => boolean): string {
  const rewritten = REWRITES.reduce((result, [from, to]) => result.replace(from, to), text);
  return rewritten.replace(RUN, (run: string, at: number) => {
    const doubtful = DIGITS.get(run) === 1 || (MULTIPLIERS.get(run) ?? 0) > 10;
    const inDecimal = rewritten[at - 1] === '.' || /^\.\S/.test(rewritten.slice(at + run.length));
    if (doubtful && !inDecimal && !startsWithUnit(rewritten.slice(at + run.length))) return run;
    return valueOfRun(run.match(TOKEN) as string[]);
  });
}

function valueOfRun(tokens: string[]): string {
  const spelled = tokens.some(isWord);
  // Digits read out one by one, as in a year or a phone number.
  if (tokens.every((token) => (DIGITS.get(token) ?? 10) < 10)) return tokens.map((token) => DIGITS.get(token)).join('');
  let total = 0;
  let group = 0;
  let pending = 0;
  let place = 1;
  for (const token of tokens) {
    const multiplier = MULTIPLIERS.get(token);
    if (multiplier === undefined) {
      const digit = DIGITS.get(token) ?? Number(token);
      pending += digit;
      if (digit === 0) place = 1;
      continue;
    }
    if (multiplier >= (spelled ? 1000 : 10_000)) {
      total += (group + pending || 1) * multiplier;
      group = 0;
    } else {
      group += (pending || 1) * multiplier;
    }
    pending = 0;
    // In Chinese a last digit takes the next place down: 一百五 is 150, and 一百零五 is 105.
    place = spelled ? 1 : multiplier / 10;
  }
  return String(total + group + pending * place);
}
