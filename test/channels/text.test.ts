import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cutToBytes } from '../../src/channels/text/cut.js';
import { inert, toPlainText } from '../../src/channels/text/plain.js';

const textOf = (...pieces) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 80, size: 'max' }).map((all) => all.join(''));

test.each([
  ['**注意：**拆封后不退', '注意：拆封后不退'],
  ['尺寸是**30*40*50**厘米', '尺寸是30*40*50厘米'],
  ['## 退货\n* 七天内\n* `SF123`', '退货\n- 七天内\n- SF123'],
  ['[https://a.example/x_(1)](https://a.example/x_(1))', 'https://a.example/x_(1)'],
  ['| A | B |\n| :-- | --: |\n| 1 | 2 |', 'A / B\n1 / 2'],
])('Markdown reads as text: %j', (markdown, text) => expect(toPlainText(markdown)).toBe(text));

test.each(['30*40*50', '2**3**4', '138****0123 和 139****0456', '张**，李**', '[***0123] 和 [***]', 'a_b_c #1 1|2'])(
  'what only looks like Markdown is left alone: %j',
  (text) => expect(toPlainText(text)).toBe(text),
);

test('addresses and comparisons survive being made inert', () => {
  const text = 'help@shop.example https://a.example/@shop 重量<5kg';
  expect(inert(text)).toBe(text);
});

test('no mention, tag or disguised link survives', () => {
  const hostile = textOf('<', '>', 'at ', '/', '@', 'all', '_all', '所有人', ']', '(', '[', ' ', '\n', 'a');
  fc.assert(
    fc.property(hostile, (text) => void expect(inert(text)).not.toMatch(/<\s*[a/@]|@(_?all\b|所有人)|\]\(/)),
    { seed: 6, numRuns: 500 },
  );
});

test('parts fit, are whole characters, and together are the text', () => {
  const text = textOf('字', 'a', '。', '! ', '\n', '，', ' ', '😀', '👨‍👩‍👧', 'https://a.example/x');
  const property = fc.property(text, fc.integer({ min: 4, max: 60 }), (whole, bytes) => {
    const parts = [];
    for (let rest = whole.trim(); rest; ) {
      const cut = cutToBytes(rest, bytes);
      expect(cut.head.trim() && cut.head.isWellFormed() && Buffer.byteLength(cut.head) <= bytes).toBe(true);
      parts.push(cut.head);
      rest = cut.rest;
    }
    expect(parts.join('').replace(/\s/g, '')).toBe(whole.replace(/\s/g, ''));
    if (bytes >= 18) expect(parts.join('|').split('👨‍👩‍👧').length).toBe(whole.split('👨‍👩‍👧').length);
  });
  fc.assert(property, { seed: 6, numRuns: 300 });
});
