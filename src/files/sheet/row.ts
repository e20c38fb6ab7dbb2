export interface SheetRow {
  /** As a spreadsheet numbers it, from 1. */
  number: number;
  /** As shown, trimmed. Real date cells read `2024-01-31` or `2024-01-31 09:30:00`. */
  cells: string[];
  /** Columns whose value comes from a cell merged down from a row above. */
  merged?: number[];
}

/** Blank rows are left out. A csv file is one sheet with an empty name. */
export interface Sheet {
  name: string;
  rows: SheetRow[];
}

export const ROWS_PER_PIECE = 500;

/** Where a row is, for a problem report. */
export function placeOf(sheetName: string, rowNumber: number): string {
  return sheetName ? `sheet ${sheetName}, row ${rowNumber}` : `row ${rowNumber}`;
}

const UNSEEN = /[\r\0\u00a0\u200b\ufeff]/;

/** Without the characters that a spreadsheet does not show and that would keep equal cells from comparing equal. */
export function tidy(cell: string): string {
  if (!UNSEEN.test(cell)) return cell.trim();
  return cell.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ').replace(new RegExp(UNSEEN, 'g'), '').trim();
}

const SUMMARY = /^(合计|总计|小计|汇总|共计?\s*\d|导出|(grand |sub)?totals?\b|sum\b|exported)/i;

/** Whether a cell opens a row of totals or a footer. */
export function opensSummary(cell: string): boolean {
  return SUMMARY.test(cell);
}
