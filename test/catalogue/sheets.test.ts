import { randomBytes } from 'node:crypto';
import ExcelJS from 'exceljs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createDateReader } from '../../src/files/sheet/dates.js';
import { readMoney } from '../../src/files/sheet/numbers.js';
import { findHeader, readSheets } from '../../src/files/sheet/read.js';
import { WORTH_A_THREAD } from '../../src/files/sheet/thread.js';

const cellsOf = async (name, bytes) => (await readSheets(name, Buffer.from(bytes)))[0].rows.map((row) => row.cells);

async function workbook(fill) {
  const book = new ExcelJS.Workbook();
  fill(book.addWorksheet('运费'), book);
  return Buffer.from(await book.xlsx.writeBuffer());
}

describe('csv', () => {
  const text = '问题,答案\n多久发货,付款后两天内发货\n';
  test.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a BOM', Buffer.from(`\ufeff${text}`)],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['GB18030', Buffer.from('cecacce22cb4f0b0b80ab6e0bec3b7a2bbf52cb8b6bfeebaf3c1bdccecc4dab7a2bbf50a', 'hex')],
    ['a sep= line', `sep=;\r\n${text.replaceAll(',', ';')}`],
  ])('reads the same as %s', async (_, bytes) => {
    expect(await cellsOf('faq.csv', bytes)).toEqual([
      ['问题', '答案'],
      ['多久发货', '付款后两天内发货'],
    ]);
  });

  test('any table survives any separator and line ending', async () => {
    const cell = fc.stringMatching(/^[a-z好][a-z好 ,;|"\n]{0,8}[a-z]$/);
    const table = fc.array(fc.tuple(cell, cell, cell), { minLength: 1, maxLength: 6 });
    const property = fc.asyncProperty(
      table,
      fc.constantFrom(',', ';', '\t'),
      fc.constantFrom('\n', '\r\n'),
      async (body, separator, end) => {
        const rows = [['问题', '答案', '分类'], ...body];
        const quoted = rows.map((row) => row.map((one) => `"${one.replaceAll('"', '""')}"`).join(separator));
        expect(await cellsOf('a.csv', quoted.join(end))).toEqual(rows);
      },
    );
    await fc.assert(property, { seed: 7, numRuns: 150 });
  });

  test('the header is found under a title, and rows keep their numbers', async () => {
    const [{ rows }] = await readSheets('a.csv', Buffer.from('店铺问答\n\n答案（必填）;Ｑuestion\n;\n好的;在吗'));
    const header = findHeader(rows, { question: ['question'], answer: ['答案'] }, ['question']);
    const [row] = rows.slice(header.index + 1);
    expect([row.number, header.cell(row, 'question'), header.cell(row, 'answer')]).toEqual([5, '在吗', '好的']);
  });
});

describe('xlsx', () => {
  test('each row carries the value of a merged cell, and hidden sheets are left out', async () => {
    const bytes = await workbook((sheet, book) => {
      sheet.addRows([['地区', '运费'], ['新疆', '18元'], ['西藏']]);
      sheet.mergeCells('B2:B3');
      book.addWorksheet('成本', { state: 'hidden' }).addRow(['秘密']);
    });
    expect(await readSheets('a.xlsx', bytes)).toHaveLength(1);
    expect((await cellsOf('a.xlsx', bytes)).slice(1)).toEqual([
      ['新疆', '18元'],
      ['西藏', '18元'],
    ]);
  });

  test('a large workbook is read whole in a thread', async () => {
    const rows = Array.from({ length: 900 }, () => [randomBytes(400).toString('hex')]);
    const bytes = await workbook((sheet) => sheet.addRows(rows));
    expect(bytes.length).toBeGreaterThan(WORTH_A_THREAD);
    expect(await cellsOf('a.xlsx', bytes)).toEqual(rows);
  });

  test('cells are kept as shown, without hiding cents or inventing digits', async () => {
    const bytes = await workbook((sheet) => {
      const date = new Date(Date.UTC(2025, 2, 4, 9, 30));
      sheet.addRow([1047924.38, 6901234567892, 123, 199.5, 0.15, 6.9e18, date, { formula: '1+1', result: 2 }]);
      sheet.getCell('C1').numFmt = '00000';
      sheet.getCell('D1').numFmt = '#,##0';
      sheet.getCell('E1').numFmt = '0%';
    });
    expect(await cellsOf('a.xlsx', bytes)).toEqual([
      ['1047924.38', '6901234567892', '00123', '199.5', '15%', '6.9E+18', '2025-03-04 09:30:00', '2'],
    ]);
  });
});

test.each([
  ['a.xls', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /old \.xls/],
  ['a.xls', Buffer.from('<html><table>'), /not csv or xlsx inside/],
  ['a.xlsx', Buffer.from('PK\x03\x04 cut short'), /damaged/],
  ['a.xlsx', Buffer.alloc(31 * 1024 * 1024), /larger than 30 MB/],
  ['a.csv', Buffer.from('a,b\n1,"open\n2,3\n'), /row 2 and is never closed/],
])('an unusable %s is refused with its cause (%#)', async (name, bytes, cause) => {
  await expect(readSheets(name, bytes)).rejects.toThrow(cause);
});

describe('values', () => {
  const read = createDateReader('Asia/Shanghai');

  test.each([
    '2025-03-14 21:30',
    '2025/3/14 21:30:00',
    '2025年3月14日 21:30',
    '2025/3/14 下午9:30',
    '14.03.2025 21:30',
    '3/14/2025 9:30 PM',
    'Mar 14, 2025 9:30 pm',
    '2025-03-14T13:30:00.000Z',
    '2025-03-14 08:30:00 -0500',
  ])('%s is one moment', (text) => expect(read(text)).toBe(Date.UTC(2025, 2, 14, 13, 30)));

  test('a date with two meanings needs the order of its parts', () => {
    expect(() => read('03/04/2025')).toThrow(/day first or month first/);
    expect(createDateReader('UTC', 'day-first')('03/04/2025')).toBe(Date.UTC(2025, 3, 3));
    expect(() => read('2025-02-30')).toThrow(/not a date/);
  });

  test.each(['1299.5', '¥1,299.50', '1.299,50', '1 299,5', '１２９９．５０元'])('%s is one amount', (text) =>
    expect(readMoney(text)).toBe(129_950),
  );

  test.each(['1.299', '-5', '12-15', '1,2,3', '12.3456'])('%s is not taken for an amount', (text) =>
    expect(() => readMoney(text)).toThrow(text),
  );
});
