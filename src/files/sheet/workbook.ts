import ExcelJS from 'exceljs';
import { format } from 'numfmt';
import { messageOf, XiaoerError } from '../../core/errors.js';
import { ROWS_PER_PIECE, type Sheet, type SheetRow, tidy } from './row.js';

/** A spreadsheet keeps this many digits of a number and drops the rest. */
const KEPT_DIGITS = 15;

function shownNumber(value: number, pattern: string | undefined): string {
  if (Math.abs(value) >= 10 ** KEPT_DIGITS) return value.toExponential().toUpperCase();
  const plain = String(Number(value.toPrecision(KEPT_DIGITS)));
  if (!pattern || /^(general|@)$|e\+/i.test(pattern)) return plain;
  const formatted = format(pattern, value, { throws: false, nbsp: false });
  // A format that hides cents would turn 199.50 into a different amount.
  const hidesCents =
    !pattern.includes('%') && Math.abs(Number(formatted.replace(/[^\d.]/g, '')) - Math.abs(value)) > 0.005;
  return hidesCents || formatted.includes('#') ? plain : formatted;
}

/** Date cells have no zone: their UTC fields are what the sheet shows. */
function shownDate(value: Date): string {
  const [day = '', time = ''] = new Date(Math.round(value.getTime() / 1000) * 1000).toISOString().split(/[T.]/);
  if (day < '1900') return time.replace(/:00$/, '');
  return time === '00:00:00' ? day : `${day} ${time}`;
}

function shown(value: ExcelJS.CellValue, pattern: string | undefined): string {
  if (value === null || value === undefined) return '';
  if (typeof value === 'number') return shownNumber(value, pattern);
  if (typeof value === 'boolean') return String(value).toUpperCase();
  if (typeof value === 'string') return value;
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? '#VALUE!' : shownDate(value);
  if ('richText' in value) return value.richText.map((run) => run.text).join('');
  if ('hyperlink' in value) return shown(value.text, pattern);
  return 'error' in value ? value.error : '';
}

export async function* readWorkbook(bytes: Uint8Array): AsyncGenerator<Sheet> {
  const workbook = new ExcelJS.Workbook();
  try {
    await workbook.xlsx.load(bytes as never, { ignoreNodes: ['dataValidations', 'conditionalFormatting'] });
    if (workbook.worksheets.length === 0) throw new Error('it holds no sheet');
  } catch (error) {
    throw new XiaoerError('invalid', `it is damaged or not an xlsx workbook (${messageOf(error).split(' : ')[0]})`);
  }
  for (const worksheet of workbook.worksheets.filter(({ state }) => !/hidden/i.test(state))) {
    const rows: SheetRow[] = [];
    worksheet.eachRow((row, number) => {
      const cells: string[] = [];
      const merged: number[] = [];
      row.eachCell((cell, column) => {
        const { master } = cell;
        const value = master.type === ExcelJS.ValueType.Formula ? master.result : master.value;
        cells[column - 1] = tidy(shown(value, master.numFmt));
        if (master.row !== cell.row) merged.push(column - 1);
      });
      cells.length = cells.findLastIndex(Boolean) + 1;
      if (cells.length > 0)
        rows.push({ number, cells: Array.from(cells, (cell) => cell ?? ''), ...(merged.length > 0 && { merged }) });
    });
    for (let start = 0; start < rows.length; start += ROWS_PER_PIECE)
      yield { name: worksheet.name, rows: rows.slice(start, start + ROWS_PER_PIECE) };
  }
}
