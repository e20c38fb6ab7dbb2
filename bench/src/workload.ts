import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse as parseCsv } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { parse as parseYaml } from 'yaml';
import { packagePath } from '../../dist/core/paths.js';
import { seeded } from './statistics.js';

export const MIX = { faq: 35, document: 15, status: 20, return: 15, product: 10, handoff: 5 } as const;
export type Kind = keyof typeof MIX;

export interface Conversation {
  kind: Kind;
  userId: string;
  messages: string[];
  /** Words that a right reply to the first message holds. */
  expected: string;
  orderId: string;
  /** For an FAQ question: the entry to pick if the reply offers choices. */
  entry?: string;
}

type Row = Record<string, string>;
interface Wordings
  extends Record<'status' | 'returns' | 'prices', string[]>,
    Record<'follow_ups' | 'reasons' | 'handoffs', string[][]> {
  documents: Record<string, { question: string; passage: string }>;
}

const CUSTOMERS = 40_000;
const DEMO = packagePath('examples', 'demo-zh');
const WORDINGS: Wordings = parseYaml(readFileSync(packagePath('bench', 'wordings.yaml'), 'utf8'));

const readCsv = (file: string): Row[] => parseCsv(readFileSync(file), { columns: true, bom: true });
const orderOf = (customer: number): string => `B${700_000 + customer}`;
export const day = (offset: number): string => new Date(Date.now() + offset * 86_400_000).toISOString().slice(0, 10);
export const trackingOf = (orderId: string): string => `SF88${orderId.slice(1)}`;

/** Seeded, so that both systems get the same conversations in the same order. */
function shuffled<T>(items: T[]): T[] {
  const random = seeded();
  const keyed = items.map((item) => ({ item, key: random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}

/** Deals each item once. */
function deck<T>(name: string, items: T[]): () => T {
  const rest = shuffled(items);
  return () => {
    const item = rest.pop();
    if (item === undefined) throw new Error(`The workload has run out of ${name}.`);
    return item;
  };
}

function combined([firsts = [], seconds = []]: string[][]): string[] {
  return firsts.flatMap((first) => seconds.map((second) => first + second));
}

const PRODUCTS = readCsv(join(DEMO, 'products.csv'));
const PASSAGES = PRODUCTS.flatMap(({ name = '' }) =>
  Object.entries(WORDINGS.documents).map(([topic, written]) => ({ name, topic, ...written })),
).map(({ name, topic, question, passage }, at) => {
  const expected = `第${at + 100}页`;
  return {
    text: `## ${name}的${topic}\n\n${passage}${topic}的图示见手册${expected}。\n`,
    messages: [question.replace('{product}', name)],
    expected,
  };
});

/** The FAQ and its questions: a public set's if `data` has it, and otherwise the demo shop's own wordings. */
function faqOf(data: string): { file: string; queries: Row[]; source: string } {
  const set = join(data, 'faq-taobao');
  if (existsSync(set)) {
    const queries = new Map(
      readCsv(join(set, 'queries.csv'))
        .filter((row) => row.question)
        .map((row) => [row.message, row]),
    );
    return { file: join(set, 'faq.csv'), queries: [...queries.values()], source: 'faq-taobao' };
  }
  const file = join(DEMO, 'knowledge', 'faq.csv');
  const queries = readCsv(file).flatMap(({ 问题: question = '', 相似问: similar = '' }) =>
    [question, ...similar.split('|')]
      .flatMap((wording) => [wording, `想确认${wording}`])
      .map((message) => ({ message, question })),
  );
  return { file, queries, source: "the demo shop's own wordings, which flatter the matcher" };
}

/** The demo shop with the workload's FAQ, and one order for each customer: odd ones delivered, even ones shipped. */
export function writeShop(folder: string, data: string): string {
  mkdirSync(join(folder, 'knowledge'), { recursive: true });
  for (const part of ['shop.yaml', 'products.csv', 'knowledge'])
    cpSync(join(DEMO, part), join(folder, part), { recursive: true });
  const { file, source } = faqOf(data);
  writeFileSync(join(folder, 'knowledge', 'faq.csv'), readFileSync(file));
  writeFileSync(join(folder, 'knowledge', '商品手册.md'), PASSAGES.map(({ text }) => text).join('\n'));
  const orders = Array.from({ length: CUSTOMERS }, (_, customer) => ({
    order_id: orderOf(customer),
    user_id: `customer_${customer}`,
    status: customer % 2 ? 'delivered' : 'shipped',
    item: '纯棉T恤',
    sku: 'TS01',
    category: '服饰',
    quantity: 1,
    amount: 79,
    created_at: day(-4),
    delivered_at: customer % 2 ? day(-1) : '',
    carrier: '顺丰',
    tracking_no: trackingOf(orderOf(customer)),
    eta: day(2),
  }));
  writeFileSync(join(folder, 'orders.csv'), stringify(orders, { header: true }));
  return source;
}

/** Deals conversations in which no customer and no message is used twice. */
export class Workload {
  readonly #deal: Record<Kind, (orderId: string) => Pick<Conversation, 'messages' | 'expected' | 'entry'>>;
  #pairs = 0;

  constructor(data: string) {
    const { file, queries } = faqOf(data);
    const answers = new Map(readCsv(file).map((row) => [row.问题, row.答案 ?? '']));
    const faq = deck('FAQ questions', queries);
    const document = deck('document questions', PASSAGES);
    const product = deck(
      'product questions',
      PRODUCTS.flatMap(({ name = '', price = '' }) =>
        WORDINGS.prices.map((ask) => ({ messages: [ask.replace('{product}', name)], expected: price })),
      ),
    );
    const followUp = deck('follow-ups', combined(WORDINGS.follow_ups));
    const reason = deck('reasons', combined(WORDINGS.reasons));
    const handoff = deck('requests for a person', combined(WORDINGS.handoffs));
    this.#deal = {
      faq() {
        const { message = '', question } = faq();
        return { messages: [message], expected: answers.get(question) ?? '', entry: question };
      },
      document,
      product,
      status: (orderId) => ({
        messages: [this.#about(WORDINGS.status, orderId), followUp()],
        expected: trackingOf(orderId),
      }),
      return: (orderId) => ({ messages: [this.#about(WORDINGS.returns, orderId), reason()], expected: '' }),
      handoff: () => ({ messages: [handoff()], expected: 'T-' }),
    };
  }

  /** `count` is a multiple of 20, so that the shares are exact. */
  mix(count: number): Conversation[] {
    const kinds = (Object.keys(MIX) as Kind[]).flatMap((kind) => Array<Kind>((MIX[kind] * count) / 100).fill(kind));
    return shuffled(kinds).map((kind) => {
      const customer = this.#customer(kind);
      return { ...customer, ...this.#deal[kind](customer.orderId) };
    });
  }

  /** One order-status question each, or `turns` of them in each thread. */
  orderStatus(count: number, turns = 1): Conversation[] {
    return Array.from({ length: count }, () => {
      const customer = this.#customer('status');
      const messages = Array.from({ length: turns }, (_, turn) => this.#about(WORDINGS.status, customer.orderId, turn));
      return { ...customer, messages, expected: trackingOf(customer.orderId) };
    });
  }

  #customer(kind: Kind): Pick<Conversation, 'kind' | 'userId' | 'orderId'> {
    const customer = 2 * this.#pairs++ + (kind === 'return' ? 1 : 0);
    if (customer >= CUSTOMERS) throw new Error('The workload has run out of customers.');
    return { kind, userId: `customer_${customer}`, orderId: orderOf(customer) };
  }

  #about(templates: string[], orderId: string, turn = 0): string {
    return (templates[(this.#pairs + turn) % templates.length] ?? '').replace('{order}', orderId);
  }
}
