import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { decodeText } from './decode.js';

const REST = ' and then hang the garment to dry in the shade, so that the colours and the print will last.\n'.repeat(4);

test.each(['Wash below 30°C', 'Delivery is £4', 'Ask at the café', 'Men’s shirts', 'It is €5'])(
  'English with one other character: %s',
  (start) => {
    for (const encoding of ['utf8', 'cp1252'])
      expect(decodeText(iconv.encode(start + REST, encoding))).toBe(start + REST);
    expect(decodeText(Buffer.from(`\ufeff${start}${REST}`, 'utf16le'))).toBe(start + REST);
  },
);

test('a few words of GBK are not taken for Big5', () => {
  const text = '问题,答案\n包邮吗,包邮\n';
  expect(decodeText(iconv.encode(text, 'gbk'))).toBe(text);
});

test.each(['utf8', 'gbk'])('a field cut in the middle of a character spoils only its own row of %s', (encoding) => {
  const rows = '我们一般在付款后的两天之内发货，节假日可能会晚一些。\n'.repeat(20);
  const half = iconv.encode('货', encoding).subarray(0, 1);
  const bytes = Buffer.concat([iconv.encode(rows, encoding), half, iconv.encode(`\n${rows}`, encoding)]);
  expect(decodeText(bytes)).toBe(`${rows}\ufffd\n${rows}`);
});
