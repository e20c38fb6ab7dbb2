import { withDigits } from './numerals.js';
import { QUANTITIES } from './vocabulary.js';

/** Something exact, in one spelling: 七天, 7 日 and "a week" are all 168 `hours`. */
export interface Fact {
  kind: string;
  value: string;
  /** For a quantity, its number as written, before any change of unit. */
  number?: string;
  /** It was not written in digits. */
  spelled?: boolean;
  /** A small number in words and with no unit, as in "two options". It is no amount, and needs no evidence. */
  loose?: boolean;
}

/** Stands where a fact was taken out of a text. */
export const FACT_MARK = '\uFFFC';

const CONVERSIONS: Record<string, [kind: string, factor: number]> = {
  days: ['hours', 24],
  weeks: ['hours', 168],
  years: ['months', 12],
};

const global = (pattern: string): RegExp => new RegExp(pattern, 'gu');
const UNITS = QUANTITIES.flatMap(({ units }) => Object.entries(units));
const UNIT = UNITS.map(([, pattern]) => `(?:${pattern})`).join('|');
const UNIT_KINDS = UNITS.map(([kind, pattern]) => [kind, new RegExp(`^(?:${pattern})`, 'u')] as const);
const STARTS_WITH_UNIT = new RegExp(`^[ -]?(?:${UNIT})`, 'u');
const NUMBER = String.raw`\d+(?:,\d{3})*(?:\.\d+)?`;
const NUMBERS = global(NUMBER);
const RANGE = ['[-~–—]', ...QUANTITIES.map(({ range }) => range)].join('|');
const QUANTITY = global(`(?:(?<from>${NUMBER}) ?(?:${RANGE}) ?)?(?<to>${NUMBER})(?:[ -]?(?<unit>${UNIT}))?`);
const MONTHS = QUANTITIES.flatMap(({ months = [] }) => months);
const DATES = [
  String.raw`(?<year>\d{4})[-/.](?<month>\d{1,2})[-/.](?<day>\d{1,2})(?!\d)`,
  ...QUANTITIES.flatMap(({ dates }) => dates),
].map(global);
const TIMES = [...QUANTITIES.flatMap(({ times }) => times), String.raw`(?<hour>\d{1,2}):(?<minute>\d\d)`].map(global);
const NAMED_DAYS = QUANTITIES.flatMap(({ named_days }) =>
  Object.entries(named_days).map(([name, pattern]) => [name, global(pattern)] as const),
);
const LINK = /(?:\b[a-z]{2,12}:\/\/|\b(?:[\w.+-]{1,64}@)?(?:[a-z0-9-]{1,63}\.){1,6}[a-z]{2,24}\b)[\w\-./?%&=#:@~+]*/g;
const CODE = /\b(?:[a-z]+[-_]?\d[a-z\d]*(?:[-_][a-z\d]+)*|\d+(?:-\d+){2,}|\d{3,4}-\d{7,8}|\d{7,}[a-z\d]*)\b/g;
const LIST_NUMBER = /^\W*\d{1,2}(?:[.)] |[、)]|\.(?=\P{ASCII}))/u;

/** The facts of one normalised sentence, and its words without them. */
export function readFacts(sentence: string): { facts: Fact[]; rest: string } {
  const facts: Fact[] = [];
  let rest = sentence.replace(LIST_NUMBER, '');
  const take = (pattern: RegExp, read: (found: string, groups: Record<string, string | undefined>) => Fact[]): void => {
    rest = rest.replace(pattern, (found: string, ...more) => {
      facts.push(...read(found, more.at(-1)));
      return FACT_MARK;
    });
  };

  take(LINK, (link) => [{ kind: 'link', value: link.replace(/^https?:\/\/|[./?:]+$/g, '') }]);
  for (const [value, pattern] of NAMED_DAYS) take(pattern, () => [{ kind: 'day', value }]);
  rest = withDigits(rest, (following) => STARTS_WITH_UNIT.test(following));
  if (!/\d/.test(rest)) return { facts, rest };
  for (const pattern of DATES) take(pattern, (_, date) => dateFacts(date));
  // Twelve-hour and 24-hour clocks must agree.
  for (const pattern of TIMES)
    take(pattern, (_, { hour, minute = 0 }) => [{ kind: 'time', value: `${Number(hour) % 12}:${Number(minute)}` }]);
  take(CODE, (code) => [{ kind: 'code', value: code.replace(/[-_]/g, '') }]);
  take(QUANTITY, (_, { from, to, unit }) => [from, to].flatMap((number) => (number ? quantity(number, unit) : [])));
  for (const fact of facts) {
    fact.spelled = fact.number !== undefined && !sentence.match(NUMBERS)?.includes(fact.number);
    fact.loose = fact.spelled && fact.kind === 'number' && Number(fact.value) < 10;
  }
  return { facts, rest };
}

function dateFacts({ year, month = '', day }: Record<string, string | undefined>): Fact[] {
  const date = { kind: 'date', value: `${Number(month) || MONTHS.indexOf(month.slice(0, 3)) + 1}-${Number(day)}` };
  return year ? [date, { kind: 'year', value: year }] : [date];
}

function quantity(written: string, unit = ''): Fact {
  const number = Number(written.replaceAll(',', ''));
  const named = UNIT_KINDS.find(([, pattern]) => pattern.test(unit))?.[0] ?? 'number';
  const [kind, factor] = CONVERSIONS[named] ?? [named, 1];
  // 八五折 is 8.5 折.
  const value = kind === 'tenths' && number > 10 ? number / 10 : number * factor;
  return { kind, value: String(value), number: String(number) };
}

export const isPeriod = ({ kind }: Fact): boolean => ['minutes', 'hours', 'working_days', 'months'].includes(kind);
export const isMoney = ({ kind }: Fact): boolean => ['yuan', 'dollars', 'pounds', 'euros'].includes(kind);

/** A number with no unit may stand for a price or a measure, as in 满 99 包邮, but not for a period. */
export function bearsOut(evidence: Fact, claimed: Fact): boolean {
  if (claimed.kind === 'number') return evidence.number === claimed.value;
  const kindFits =
    evidence.kind === claimed.kind || (evidence.kind === 'number' && (isMoney(claimed) || claimed.kind === 'measure'));
  return kindFits && evidence.value === claimed.value;
}
