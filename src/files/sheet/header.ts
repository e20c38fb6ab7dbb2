import { normalize } from '../../text/normalize.js';
import type { SheetRow } from './row.js';

export interface Header<Field extends string> {
  /** The header's position in `rows`; the data starts after it. */
  index: number;
  titles: string[];
  /** The columns that hold each field, in the order of its aliases. */
  columns: Record<Field, number[]>;
  /** The first of a field's columns that is filled in this row, or an empty string. */
  cell(row: SheetRow, field: Field): string;
  /** The row is wider than the table, so its cells may have slid under the wrong titles. */
  overflows(row: SheetRow): boolean;
}

const TITLE_ROWS = 30;

/** Width, case, script, spacing, punctuation and a bracketed note such as `(元)` or `（必填）` make no difference. */
export function headerKey(title: string): string {
  return normalize(title)
    .replace(/(?<=.)[([【][^)\]】]*[)\]】]/g, '')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** The row near the top that names the most fields, among those that name every required one. */
export function findHeader<Field extends string>(
  rows: SheetRow[],
  aliases: Record<Field, readonly string[]>,
  required: readonly NoInfer<Field>[],
): Header<Field> | undefined {
  const wanted = (Object.entries(aliases) as [Field, string[]][]).map(
    ([field, names]) => [field, [...new Set(names.map(headerKey))]] as const,
  );
  let best: Header<Field> | undefined;
  let mostFields = 0;
  for (const [index, { cells }] of rows.slice(0, TITLE_ROWS).entries()) {
    const keys = cells.map(headerKey);
    const columnsNamed = (name: string): number[] => keys.flatMap((key, column) => (key === name ? [column] : []));
    const found = wanted.map(([field, names]) => [field, names.flatMap(columnsNamed)] as const);
    const columns = Object.fromEntries(found) as Record<Field, number[]>;
    const fields = found.filter(([, at]) => at.length > 0).length;
    if (fields <= mostFields || required.some((field) => columns[field].length === 0)) continue;
    mostFields = fields;
    const cell = (row: SheetRow, field: Field): string =>
      row.cells[columns[field].find((column) => row.cells[column]) ?? -1] ?? '';
    // Some exports end every row but the header with a separator.
    const width = Math.max(
      cells.length,
      Math.min(...rows.slice(index + 1, index + TITLE_ROWS).map((row) => row.cells.length)),
    );
    const overflows = (row: SheetRow): boolean =>
      row.cells.length > width || row.cells.slice(cells.length).some(Boolean);
    best = { index, titles: cells, columns, cell, overflows };
  }
  return best;
}
