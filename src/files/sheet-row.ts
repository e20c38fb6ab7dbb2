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

/** Where a row is, for a problem report. */
export function placeOf(sheetName: string, rowNumber: number): string {
  return sheetName ? `sheet ${sheetName}, row ${rowNumber}` : `row ${rowNumber}`;
}
