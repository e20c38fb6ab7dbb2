import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../../dist/core/paths.js';
import { normalize } from '../../../dist/text/normalize.js';
import { words } from '../../../dist/text/words.js';
import { seeded } from '../statistics.js';
import { day } from '../workload.js';

export interface Size {
  entries: number;
  chunks: number;
  orders: number;
  products: number;
  turns: number;
}

/** What a customer says for a feature, and words that the right reply holds. `n` picks the customer and the subject. */
export type Feature = (n: number) => { message: string; expected: string };
export type Features = Record<'faq' | 'document' | 'product' | 'order' | 'refund' | 'hand-off', Feature>;

const ROWS_PER_WRITE = 10_000;
const CHUNKS_PER_FILE = 1000;
const STYLES = ['便携', '加厚', '无线', '家用', '折叠', '迷你', '复古'];
const KINDS = ['耳机', '保温杯', '台灯', '双肩包', '运动鞋', '键盘', '浴巾', '咖啡', '雨伞', '枕头', '水壶'];

const productOf = (n: number): string => `${STYLES[n % STYLES.length]}${KINDS[n % KINDS.length]}`;

function writeRows(file: string, header: string, count: number, rowOf: (n: number) => string): void {
  writeFileSync(file, `${header}\n`);
  for (let start = 0; start < count; start += ROWS_PER_WRITE) {
    appendFileSync(
      file,
      Array.from({ length: Math.min(ROWS_PER_WRITE, count - start) }, (_, at) => `${rowOf(start + at)}\n`).join(''),
    );
  }
}

/** Writes a shop of this size. Its text is the demo shop's vocabulary, shuffled, with made-up words as each subject. */
export function writeBigShop(folder: string, size: Size): Features {
  const random = seeded();
  const vocabulary = words(
    readFileSync(packagePath('examples/demo-zh/knowledge/配送说明.md'), 'utf8') +
      readFileSync(packagePath('examples/demo-zh/knowledge/faq.csv'), 'utf8'),
  );
  const text = (length: number): string =>
    Array.from({ length }, () => vocabulary[random() % vocabulary.length]).join('');
  const taken = new Set<string>();
  /** These characters are too rare to form a cue word by chance. No subject is another's anagram. */
  function subject(): string {
    const made = String.fromCharCode(...Array.from({ length: 4 }, () => 0x9b31 + (random() % 150)).sort());
    // Two of them may have one simplified form.
    const letters = [...new Set(normalize(made))].sort().join('');
    if (taken.has(letters) || letters.length < made.length) return subject();
    taken.add(letters);
    return made;
  }
  const topics = Array.from({ length: size.entries }, subject);
  const headings = Array.from({ length: size.chunks }, subject);
  const spread = (n: number, count: number): number => (n * 7919) % count;

  mkdirSync(join(folder, 'knowledge'), { recursive: true });
  writeRows(
    join(folder, 'knowledge/faq.csv'),
    '问题,相似问,答案',
    size.entries,
    (n) => `${topics[n]}服务怎么收费,${topics[n]}服务的规则|什么是${topics[n]}服务,第${n}条${text(25)}`,
  );
  for (let first = 0; first < size.chunks; first += CHUNKS_PER_FILE) {
    writeRows(
      join(folder, `knowledge/manual-${first}.md`),
      '# 手册',
      CHUNKS_PER_FILE,
      (at) =>
        `\n## ${headings[first + at]}的保养\n\n${headings[first + at]}的保养见第${first + at}节。${Array.from({ length: 4 }, () => `${text(20)}。`).join('')}`,
    );
  }
  writeRows(
    join(folder, 'products.csv'),
    'sku,name,category,price,stock,description',
    size.products,
    (n) => `P${n},${productOf(n)} X${n},类目${n % 40},${100 + (n % 800)},${n % 50},做工扎实`,
  );
  writeRows(
    join(folder, 'orders.csv'),
    'order_id,user_id,status,item,sku,quantity,amount,created_at,carrier,tracking_no',
    size.orders,
    (n) => `A${1e7 + n},u${n},shipped,${productOf(n)},P${n % size.products},1,99.50,${day(-2)},中通,ZT${1e7 + n}`,
  );
  return {
    faq: (n) => ({
      message: `请问${topics[spread(n, size.entries)]}服务怎么收费`,
      expected: `第${spread(n, size.entries)}条`,
    }),
    document: (n) => ({
      message: `${headings[spread(n, size.chunks)]}怎么保养`,
      expected: `第${spread(n, size.chunks)}节`,
    }),
    product: (n) => ({
      message: `P${spread(n, size.products)} 多少钱`,
      expected: `${100 + (spread(n, size.products) % 800)} 元`,
    }),
    order: (n) => ({ message: `A${1e7 + n} 到哪了`, expected: `ZT${1e7 + n}` }),
    refund: (n) => ({ message: `A${1e7 + n} 帮我申请退款`, expected: 'AS-' }),
    'hand-off': () => ({ message: '我要人工客服', expected: 'T-' }),
  };
}
