import { pipeline, Readable } from 'node:stream';
import { CsvError, parse } from 'csv-parse';
import { parse as parseAll } from 'csv-parse/sync';
import iconv from 'iconv-lite';
import { XiaoerError } from '../../core/errors.js';
import { encodingOf } from '../decode.js';
import { ROWS_PER_PIECE, type Sheet, type SheetRow, tidy } from './row.js';

const SEPARATORS = ['\t', ',', ';', '|'];
const CHUNK_BYTES = 64 * 1024;
const SAMPLED_LINES = 100;
const SEPARATOR_LINE = /^"?sep=(.)"?[^\S\r\n]*(?:\r\n|\r|\n)/i;
const LENIENT = { relax_column_count: true, relax_quotes: true, record_delimiter: ['\r\n', '\n', '\r'] };

/** How many rows of the sample this separator cuts into the same number of cells. */
function evenness(sample: string, delimiter: string): number {
  // Quotes are strict here, so that a separator found only inside quoted cells scores nothing.
  const options = { ...LENIENT, relax_quotes: false, skip_records_with_error: true, delimiter, to_line: SAMPLED_LINES };
  const records = parseAll(sample, options);
  const widths = records.map((record) => record.length).filter((width) => width > 1);
  const rowsAsWide = (width: number): number => widths.filter((other) => other === width).length;
  // Width only settles a tie, as when every row of a semicolon file also holds one comma.
  return Math.max(0, ...widths.map((width) => rowsAsWide(width) + width / (width + 1)));
}

function separatorOf(sample: string): string {
  const scores = SEPARATORS.map((separator) => evenness(sample, separator));
  const best = Math.max(...scores);
  return best > 0 ? (SEPARATORS[scores.indexOf(best)] as string) : ',';
}

/** Exports protect long numbers from spreadsheets with `="…"`, a leading tab or a leading apostrophe. */
function shown(cell: string): string {
  const text = tidy(cell);
  return text[0] === '=' || text[0] === "'" ? text.replace(/^="(.*)"$|^'(\d+)$/, '$1$2') : text;
}

export async function* readDelimited(bytes: Uint8Array): AsyncGenerator<Sheet> {
  const decoder = iconv.getDecoder(encodingOf(bytes));
  const decodeFrom = (start: number): string => decoder.write(Buffer.from(bytes.subarray(start, start + CHUNK_BYTES)));
  const opening = decodeFrom(0);
  if (/\0.?\0/.test(opening) || /^\s*(<(!doctype|html|\?xml|table)|%PDF)/i.test(opening))
    throw new XiaoerError('invalid', 'it is not csv or xlsx inside; open it in a spreadsheet and save it as either');

  function* text(): Generator<string> {
    yield opening.replace(SEPARATOR_LINE, '');
    for (let start = CHUNK_BYTES; start < bytes.length; start += CHUNK_BYTES) yield decodeFrom(start);
  }
  const parser = parse({ ...LENIENT, delimiter: SEPARATOR_LINE.exec(opening)?.[1] ?? separatorOf(opening) });
  let rows: SheetRow[] = [];
  let number = 0;
  try {
    // The loop receives the pipeline's errors.
    for await (const record of pipeline(Readable.from(text()), parser, () => {})) {
      const cells = (record as string[]).map(shown);
      number++;
      if (cells.some(Boolean)) rows.push({ number, cells });
      if (rows.length < ROWS_PER_PIECE) continue;
      yield { name: '', rows };
      rows = [];
    }
  } catch (error) {
    if (!(error instanceof CsvError) || error.code !== 'CSV_QUOTE_NOT_CLOSED') throw error;
    throw new XiaoerError('invalid', `a quotation mark opens in row ${parser.info.records + 1} and is never closed`);
  }
  if (rows.length > 0) yield { name: '', rows };
}
