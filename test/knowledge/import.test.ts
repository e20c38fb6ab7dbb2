import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countTokens } from '../../src/knowledge/import/passages.js';
import { readKnowledgeFile } from '../../src/knowledge/import/read-file.js';
import { passagesText, titleOf } from '../../src/knowledge/items.js';
import { unpack } from '../../src/knowledge/packed.js';
import { gb18030, paragraph, pdfFile, wordFile, wordTable, workbook } from './files.js';

async function read(name, content) {
  const { entries, chunks, problems } = await readKnowledgeFile(name, Buffer.from(content), 'Asia/Shanghai');
  const all = [...unpack(chunks)];
  return {
    entries: [...unpack(entries)],
    chunks: all,
    sections: all.map((chunk) => [titleOf(chunk), passagesText(chunk.passages)]),
    passages: all.flatMap((chunk) => chunk.passages.map(({ text }) => text)),
    problems,
  };
}

const SHEET =
  '问题,相似问,答案\n可以开发票吗,有发票吗|能开票吗,可以，在订单页申请电子发票。\n多久发货,,付款后两天内发货，节假日顺延。\n';

describe('FAQ sheets', () => {
  test.each([
    ['GB18030', gb18030(SHEET)],
    ['UTF-8 with a BOM', `\ufeff${SHEET}`],
    ['UTF-16 with tabs', Buffer.from(`\ufeff${SHEET.replaceAll(',', '\t')}`, 'utf16le')],
    [
      'semicolons, a title and blank rows',
      `店铺问答;;\r\n\r\n${SHEET.replaceAll(',', ';').replaceAll('\n', '\r\n;;\r\n')}`,
    ],
    [
      'other headers and numbered columns',
      '标准问题（必填）,相似问法1,相似问法2,回复内容\n可以开发票吗,有发票吗,能开票吗,可以，在订单页申请电子发票。\n多久发货,,,付款后两天内发货，节假日顺延。',
    ],
    ['a wording on a row of its own', SHEET.replace('|能开票吗', '').replace('\n多久', '\n,能开票吗,\n多久')],
  ])('%s gives the same entries', async (_, content) => {
    const clean = await read('faq.csv', SHEET);
    expect(clean.entries.map(({ similar }) => similar)).toEqual([['有发票吗', '能开票吗'], []]);
    expect(await read('faq.csv', content)).toEqual(clean);
  });

  test('two columns with no header are questions and answers, or else a table', async () => {
    const faq = await read('a.csv', '包邮吗,满 59 元包邮\n保修多久,一年');
    expect(faq.entries.map(({ question, answer }) => [question, answer])).toEqual([
      ['包邮吗', '满 59 元包邮'],
      ['保修多久', '一年'],
    ]);
    expect((await read('运费.csv', '地区,运费\n新疆,18 元')).sections).toEqual([['运费', '地区：运费\n新疆：18 元']]);
  });

  test('every sheet of a workbook is read, and a merged cell belongs to each of its rows', async () => {
    const book = await workbook(
      {
        运费表: [
          ['地区', '运费', '时效'],
          ['新疆', '18 元', '5 天'],
          ['西藏', null, '8 天'],
        ],
        问答: [
          ['问题', '答案'],
          ['条码是多少', 6901234567892],
          ['编号是多少', '00123'],
          ['总额是多少', 1047924.38],
        ],
      },
      ['B2:B3'],
    );
    const { passages, entries } = await read('资料.xlsx', book);
    expect(passages).toEqual(['地区：新疆；运费：18 元；时效：5 天', '地区：西藏；运费：18 元；时效：8 天']);
    expect(entries.map(({ answer }) => answer)).toEqual(['6901234567892', '00123', '1047924.38']);
  });

  test('a faulty row is named and the others load', async () => {
    const rows = [
      '问题,答案,开始,结束',
      '甲,,,',
      '乙,好,01/02/2027,',
      '丙,好,2027-03-02,2027-03-01',
      '丁,好,2027/3/1,2027年3月1日',
    ];
    const { entries, problems } = await read('faq.csv', rows.join('\n'));
    expect(problems.map(({ where, cause }) => `${where}: ${cause}`)).toEqual([
      'row 2: the answer is empty',
      expect.stringMatching(/^row 3: .*day first or month first/),
      expect.stringMatching(/^row 4: it ends/),
    ]);
    const day = { from: Date.parse('2027-03-01T00:00+08:00'), until: Date.parse('2027-03-02T00:00+08:00') };
    expect(entries).toMatchObject([{ question: '丁', scope: day }]);
  });
});

describe('documents', () => {
  const RULE = '签收后七天内可以申请退货，寄回的运费由本店承担。';
  const ROWS = '地区：新疆；运费：18 元；时效：5 天\n地区：西藏；运费：18 元；时效：8 天';

  test.each([
    [
      'md',
      () => `# 售后\n## 退货\n**${RULE}**\n## 运费\n|地区|运费|时效|\n|-|-|-|\n|新疆|18 元|5 天|\n|西藏|18 元|8 天|`,
    ],
    [
      'html',
      () => `<nav>首页</nav><h1>售后</h1><script>a()</script><h2>退货</h2><p>${RULE}<del>三十天</del><i hidden>内部</i><p><b>运费</b>
        <table><tr><th>地区<th>运费<th>时效<tr><td>新疆<td rowspan=2>18&nbsp;元<td>5 天<tr><td>西藏<td>8 天</table>`,
    ],
    [
      'txt',
      () =>
        gb18030(
          `售后\r\n一、退货\r\n${RULE}\r\n二、运费\r\n地区\t运费\t时效\r\n新疆\t18 元\t5 天\r\n西藏\t18 元\t8 天`,
        ),
    ],
    [
      'docx',
      () =>
        wordFile(
          paragraph('售后', 'Heading1'),
          paragraph('退货', 'Heading2'),
          paragraph(RULE),
          paragraph('运费', 'Heading2'),
          wordTable([
            ['地区', '运费', '时效'],
            ['新疆', '18 元', '5 天'],
            ['西藏', '^', '8 天'],
          ]),
        ),
    ],
  ])('%s keeps headings and table rows', async (kind, content) => {
    const { sections, chunks } = await read(`policy.${kind}`, await content());
    expect(sections).toEqual([
      [expect.stringMatching(/^售后 > .*退货$/), RULE],
      [expect.stringMatching(/^售后 > .*运费$/), ROWS],
    ]);
    expect(chunks.map(({ policy }) => policy)).toEqual(['returns', 'shipping']);
  });

  test('a Chinese PDF is read across line and page breaks, and a page without text is reported', async () => {
    const file = pdfFile(
      [
        [18, '退货'],
        [12, RULE.slice(0, 18)],
        [12, '1'],
      ],
      [[12, RULE.slice(18)]],
      [],
    );
    const { sections, problems } = await read('policy.pdf', file);
    expect(sections).toEqual([['退货', RULE]]);
    expect(problems[0].cause).toMatch(/may be scanned: 3$/);
  });

  test.each([
    ['scan.pdf', pdfFile([]), /scanned/],
    ['broken.pdf', 'not a pdf', /damaged/],
    ['broken.docx', 'not a zip', /damaged/],
    ['old.doc', 'anything', /save it as/],
    ['empty.md', '', /no text/],
    ['dated.md', '---\nuntil: soon\n---\n正文。', /"soon" is not a date/],
    ['wide.csv', '包邮吗,包邮,甲\n保修多久,一年,乙', /答案/],
    ['half.csv', '问题,备注\n包邮吗,是', /答案/],
  ])('%s is named with its cause', async (file, content, cause) => {
    expect(await read(file, content)).toMatchObject({
      chunks: [],
      problems: [{ file, cause: expect.stringMatching(cause) }],
    });
  });

  test('sizes, ranges and links in Markdown stay as written', async () => {
    const { passages } = await read('a.md', '箱子是 30*40*50，1~3 天或 5~7 天到，见[说明](https://shop.example/a)。');
    expect(passages).toEqual(['箱子是 30*40*50，1~3 天或 5~7 天到，见说明 (https://shop.example/a)。']);
  });

  test.each([
    ['the next sentence', '七天内可以退货。但生鲜除外。请保留包装。'],
    ['a later list', '七天内可以退货。\n\n请保留包装。\n\n以下商品不支持退货：\n\n- 定制\n- 生鲜'],
    ['the next section', '## 期限\n七天内可以退货。\n## 例外\n- 定制\n- 生鲜'],
  ])('a rule keeps an exception from %s', async (_, text) => {
    expect((await read('a.md', text)).passages[0]).toMatch(/^七天内可以退货。[^包]*生鲜/);
  });

  test('chunks lose no sentence, keep to their size and never part a rule from its exception', async () => {
    const sentences = fc.array(fc.tuple(fc.integer({ min: 1, max: 60 }), fc.boolean()), {
      minLength: 1,
      maxLength: 30,
    });
    const property = fc.asyncProperty(sentences, async (shapes) => {
      const rules = shapes.map(
        ([length, limited], at) => `条${at}${'文'.repeat(length)}。${limited ? `\n但第${at}项除外。` : ''}`,
      );
      const texts = (await read('a.md', rules.join('').replaceAll('\n', ''))).sections.map(([, text]) => text);
      for (const rule of rules) {
        const holding = texts.filter((text) => text.includes(rule.split('\n')[0]));
        expect(holding.length).toBeGreaterThan(0);
        for (const text of holding) expect(text).toContain(rule);
      }
      expect(Math.max(...texts.map(countTokens))).toBeLessThanOrEqual(300);
    });
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });
});

describe('as shops write them', () => {
  const END = Date.UTC(2026, 10, 11, 16);

  test.each([
    ['问题,答案,有效期至\n有活动吗,八折,2026-11-11', undefined],
    ['Question,Answer,Expiry date\nAny sale?,20% off,2026-11-11', undefined],
    ['问题,答案,有效期\n有活动吗,八折,2026/11/1至2026/11/11', Date.UTC(2026, 9, 31, 16)],
    ['Question,Answer,Validity\nAny sale?,20% off,2026-11-01 - 2026-11-11', Date.UTC(2026, 9, 31, 16)],
  ])('%j ends', async (sheet, from) => {
    const [{ scope }] = (await read('faq.csv', sheet)).entries;
    expect([scope.from, scope.until]).toEqual([from, END]);
  });

  test('an entry that is switched off is left out with its wordings', async () => {
    const sheet = '问题,类似问题,答案,状态\n包邮吗,免运费吗,包邮,启用\n送赠品吗,,送,停用\n,有礼物吗,,';
    const { entries, problems } = await read('faq.csv', sheet);
    expect(entries).toMatchObject([{ question: '包邮吗', similar: ['免运费吗'] }]);
    expect(problems).toEqual([]);
  });

  test('questions in Markdown head their answers, however they are set', async () => {
    const text = '# Help\n\n**Do you wrap?**\nYes.\n\n**Can I collect?**\n\nIn Leeds.\n\nQ: Any samples?\nA: No.';
    expect((await read('help.md', text)).sections).toEqual([
      ['Help > Do you wrap?', 'Yes.'],
      ['Help > Can I collect?', 'In Leeds.'],
      ['Help > Q: Any samples?', 'A: No.'],
    ]);
  });

  test('a title stays above chapters of the same level', async () => {
    const { sections } = await read('a.md', '# 售后政策\n# 退货\n七天内可退。\n# 保修\n保修一年。');
    expect(sections.map(([title]) => title)).toEqual(['售后政策 > 退货', '售后政策 > 保修']);
  });

  test('the longest cell of a PDF table stays apart from the next', async () => {
    const row = (name, term) => [10, name, { 110: term }];
    const page = [row('商品', '保修'), row('灯', '两年'), row('自动喂食器', '一年')];
    expect((await read('a.pdf', pdfFile(page))).passages).toEqual(['灯：两年', '自动喂食器：一年']);
  });
});
