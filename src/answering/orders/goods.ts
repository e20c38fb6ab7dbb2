import type { RowPick } from '../../approvals/policy.js';
import type { Order, OrderItem } from '../../commerce/order.js';
import { splitExclusion } from '../../commerce/products/wish.js';
import { loadCues } from '../../text/cues.js';
import { normalize } from '../../text/normalize.js';
import { CUES } from './cues.js';

const NOT_GOODS = new RegExp(CUES.not_goods, 'gu');
const NUMERALS = Object.values(
  loadCues('numerals', ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten']),
);
const HAN = /\p{Script=Han}/u;

export const clausesOf = (text: string): string[] =>
  text.split(/[,，;；。!！?？\n]|\.(?:\s|$)/).flatMap((clause) => clause.trim() || []);

/** Latin words without a plural's s, and every pair of characters that includes a Chinese one. */
function piecesOf(normalized: string): string[] {
  const words = (normalized.match(/[a-z][a-z0-9]{2,}/g) ?? []).map((word) => word.replace(/s$/, ''));
  const characters = [...normalized];
  const pairs = characters.slice(1).map((character, index) => `${characters[index]}${character}`);
  return [...words, ...pairs.filter((pair) => HAN.test(pair) && /^[\p{L}\d]+$/u.test(pair))];
}

/** A Chinese name ends in what the thing is, so 袜子 names 运动袜. */
function marksOf({ name, sku }: OrderItem): string[] {
  const plain = normalize(name).replace(NOT_GOODS, ' ');
  const ending = /\p{Script=Han}(?=\P{Script=Han}*$)/u.exec(plain.split(/[ (]/)[0] ?? '')?.[0];
  const head = ending && !CUES.generic_ending.test(ending) ? [ending] : [];
  return [...piecesOf(plain), ...head, ...(sku ? piecesOf(normalize(sku)) : [])];
}

/** Which of `rows` a text names. A row whose every match is shared with a better one is not meant. */
export function namedIn<Row extends OrderItem>(text: string, rows: Row[]): Row[] {
  const plain = normalize(text).replace(NOT_GOODS, ' ');
  const said = new Set([...piecesOf(plain), ...plain]);
  const hits = rows.map((row) => new Set(marksOf(row).filter((mark) => said.has(mark))));
  // The 枕 of 抱枕套 does not name 乳胶枕, unless it is said again.
  const accountsFor = (other: Set<string>, mark: string): boolean =>
    other.has(mark) ||
    (mark.length === 1 && plain.split(mark).length === 2 && [...other].some((one) => one.includes(mark)));
  const outdone = (own: Set<string>): boolean =>
    hits.some((other) => other.size > own.size && [...own].every((mark) => accountsFor(other, mark)));
  return rows.filter((_, index) => hits[index]?.size && !outdone(hits[index]));
}

/** "All except the hose": the orders that hold nothing but what a text rules out. */
export function ruledOut(text: string, orders: Order[]): Order[] {
  const { without } = splitExclusion(normalize(text));
  const rows = without
    ? namedIn(
        without,
        orders.flatMap(({ items }) => items),
      )
    : [];
  return orders.filter(({ items }) => items.length > 0 && items.every((row) => rows.includes(row)));
}

export function numberIn(normalized: string): number | undefined {
  return Number(/\d{1,3}/.exec(normalized)?.[0]) || NUMERALS.findIndex((cue) => cue.test(normalized)) + 1 || undefined;
}

/** "1 and 3", of a list that shows each name once. */
function atPositions(normalized: string, rows: OrderItem[]): RowPick[] | undefined {
  const listed = [...new Set(rows.map(({ name }) => name))];
  const names = (normalized.match(/\d/g) ?? []).map((position) => listed[Number(position) - 1]);
  return names.includes(undefined) ? undefined : rows.flatMap(({ name }, row) => (names.includes(name) ? { row } : []));
}

/** The rows that a text asks about, and how many of each. In an answer to "which?", a bare "all" is enough. */
export function picksIn(text: string, rows: OrderItem[], asked = false): RowPick[] | undefined {
  const plain = normalize(text);
  if (asked && CUES.positions.test(plain)) return atPositions(plain, rows);
  const clauses = clausesOf(plain);
  const kept = namedIn(clauses.filter((clause) => CUES.not_this.test(clause)).join(' '), rows);
  const wanted = clauses.filter((clause) => !CUES.not_this.test(clause));
  let picks = wanted.flatMap((clause): RowPick[] => {
    const named = namedIn(clause, rows);
    const alone = named.length === 1 || (named.length === 0 && rows.length === 1);
    const quantity = alone ? numberIn(CUES.count.exec(clause)?.[0] ?? '') : undefined;
    const meant = named.length === 0 && quantity ? rows : named;
    return meant.map((row) => ({ row: rows.indexOf(row), quantity }));
  });
  // "Everything except the rug" says both in one clause.
  const saysAll = (kept.length > 0 ? clauses : wanted).some(
    (clause) => CUES.all_items.test(clause) || (asked && CUES.all_when_asked.test(clause)),
  );
  if (picks.length === 0 && saysAll) picks = rows.flatMap((row, index) => (kept.includes(row) ? [] : [{ row: index }]));
  const byRow = new Map<number, RowPick>();
  for (const pick of picks) if (!byRow.get(pick.row)?.quantity) byRow.set(pick.row, pick);
  return byRow.size > 0 ? [...byRow.values()] : undefined;
}
