import ExcelJS from 'exceljs';
import JSZip from 'jszip';

/** `sheets` maps a name to its rows; `merges` lists ranges of the first sheet. */
export async function workbook(sheets, merges = []) {
  const book = new ExcelJS.Workbook();
  for (const [name, rows] of Object.entries(sheets)) book.addWorksheet(name).addRows(rows);
  for (const range of merges) book.worksheets[0].mergeCells(range);
  return Buffer.from(await book.xlsx.writeBuffer());
}

export const paragraph = (text, style = '') =>
  `<w:p>${style && `<w:pPr><w:pStyle w:val="${style}"/></w:pPr>`}<w:r><w:t>${text}</w:t></w:r></w:p>`;

/** A cell of `^` is merged with the one above. */
export function wordTable(rows) {
  const merge = (row, column) =>
    rows[row][column] === '^' ? '<w:vMerge/>' : rows[row + 1]?.[column] === '^' ? '<w:vMerge w:val="restart"/>' : '';
  const cell = (row, column) =>
    `<w:tc><w:tcPr>${merge(row, column)}</w:tcPr>${paragraph(rows[row][column].replace('^', ''))}</w:tc>`;
  return `<w:tbl>${rows.map((cells, row) => `<w:tr>${cells.map((_, column) => cell(row, column)).join('')}</w:tr>`).join('')}</w:tbl>`;
}

export function wordFile(...body) {
  const namespace = 'http://schemas.openxmlformats.org/wordprocessingml/2006/main';
  return new JSZip()
    .file('word/document.xml', `<w:document xmlns:w="${namespace}"><w:body>${body.join('')}</w:body></w:document>`)
    .generateAsync({ type: 'nodebuffer' });
}

/** Each page is a list of `[size, text, { x: cell }]`. The Chinese font is named and not embedded, as many writers leave it. */
export function pdfFile(...pages) {
  const hex = (text) => Buffer.from(text, 'utf16le').swap16().toString('hex');
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, at) => `${6 + 2 * at} 0 R`).join(' ')}]>>`,
    '<</Type/Font/Subtype/Type0/BaseFont/STSong-Light/Encoding/UniGB-UCS2-H/DescendantFonts[4 0 R]>>',
    '<</Type/Font/Subtype/CIDFontType0/BaseFont/STSong-Light/FontDescriptor 5 0 R/CIDSystemInfo<</Registry(Adobe)/Ordering(GB1)/Supplement 2>>>>',
    '<</Type/FontDescriptor/FontName/STSong-Light/Flags 6>>',
    ...pages.flatMap((lines, at) => {
      const content = lines
        .flatMap(([size, text, cells], row) =>
          Object.entries({ 50: text, ...cells }).map(
            ([x, cell]) => `BT /F ${size} Tf ${x} ${780 - 24 * row} Td <${hex(cell)}> Tj ET`,
          ),
        )
        .join('\n');
      return [
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<</F 3 0 R>>>>/Contents ${7 + 2 * at} 0 R>>`,
        `<</Length ${content.length}>>\nstream\n${content}\nendstream`,
      ];
    }),
  ];
  let file = '%PDF-1.4\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [at, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${at + 1} 0 obj\n${object}\nendobj\n`;
  }
  return Buffer.from(
    `${file}${table}trailer\n<</Size ${objects.length + 1}/Root 1 0 R>>\nstartxref\n${file.length}\n%%EOF`,
  );
}

export function gb18030(text) {
  const decoder = new TextDecoder('gb18030');
  const codes = new Map();
  for (let lead = 0xa1; lead < 0xf8; lead++) {
    for (let trail = 0xa1; trail < 0xff; trail++) codes.set(decoder.decode(Uint8Array.of(lead, trail)), [lead, trail]);
  }
  return Buffer.from([...text].flatMap((character) => codes.get(character) ?? character.charCodeAt(0)));
}
