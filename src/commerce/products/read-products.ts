import { setImmediate as pause } from 'node:timers/promises';
import { DomUtils, parseDocument } from 'htmlparser2';
import { XiaoerError } from '../../core/errors.js';
import type { Money } from '../../core/money.js';
import type { LoadReport } from '../../core/problems.js';
import { isBlank, readCode, readCount } from '../../files/sheet/numbers.js';
import { ProblemList } from '../../files/sheet/problems.js';
import { findHeader, type Header, opensSummary, placeOf, type SheetRow, streamSheets } from '../../files/sheet/read.js';
import type { ProductSettings } from '../../shop/settings/exports.js';
import { loadCues } from '../../text/cues.js';
import { createMoneyReader } from '../currency.js';
import type { Product } from './product.js';
import { createVariantReader, machineryColumns, type VariantReader } from './variants.js';
import { isInternal, isPublicAttribute } from './visibility.js';

const COLUMNS = {
  sku: 'sku|商家编码|商品编码|商品编号|货号|编码|编号|商品ID|variant sku|product code|code|id',
  name: 'name|商品名称|商品名|产品名称|商品标题|宝贝标题|品名|名称|标题|商品|product name|title|product',
  category: 'category|分类|商品分类|类目|商品类目|品类|类别|product type|type',
  price: 'price|售价|销售价|价格|商品价格|零售价|一口价|现价|单价|variant price|selling price|retail price|unit price',
  stock:
    'stock|库存|库存数量|库存量|库存数|可售库存|可用库存|现有库存|剩余库存|总库存|商品库存|variant inventory qty|inventory|stock level|stock quantity|stock qty|quantity in stock|qty in stock|on hand|quantity|qty',
  description: 'description|描述|商品描述|简介|商品简介|介绍|商品介绍|卖点|body',
  url: 'url|链接|商品链接|link',
  status: 'status|状态|商品状态|上架状态',
};
type Field = keyof typeof COLUMNS;

const CUES = loadCues('product-columns', ['sold_out', 'withdrawn']);
const MOST_PRODUCTS = 500_000;

interface Layout {
  header: Header<Field>;
  attributes: number[];
  readVariant: VariantReader;
  /** The titles that customers can see, and the others. */
  visible: string[];
  hidden: string[];
}

function layoutOf(rows: SheetRow[], settings: ProductSettings): Layout | undefined {
  const mapped: Partial<Record<Field, string>> = settings.columns;
  const fields = Object.keys(COLUMNS) as Field[];
  const aliases = fields.map((field) => [field, [mapped[field] ?? [], COLUMNS[field].split('|')].flat()]);
  const header = findHeader(rows, Object.fromEntries(aliases) as Record<Field, string[]>, ['name']);
  if (!header) return undefined;
  const { titles, columns } = header;
  // One column for each field: a second price is not a stand-in for an empty first.
  for (const field of fields)
    columns[field] = columns[field].filter((column) => !isInternal(titles[column] ?? '', settings)).slice(0, 1);
  const used = Object.values(columns).flat();
  const taken = [...used, ...machineryColumns(titles)];
  const attributes = [...titles.keys()].filter(
    (column) => !taken.includes(column) && isPublicAttribute(titles[column] ?? '', settings),
  );
  const isVisible = (column: number): boolean => attributes.includes(column) || used.includes(column);
  return {
    header,
    attributes,
    readVariant: createVariantReader(titles),
    visible: titles.filter((_, column) => isVisible(column)),
    hidden: titles.filter((title, column) => title && !isVisible(column)),
  };
}

const hasNumber = (text: string): boolean => /\p{Nd}/u.test(text);

function readStock(text: string): number | undefined {
  if (CUES.sold_out.test(text.toLowerCase()) || /^-\d+$/.test(text)) return 0;
  return hasNumber(text) ? readCount(text) : undefined;
}

/** Platforms keep descriptions as HTML. */
function withoutMarkup(text: string): string {
  const plain = text.replace(/<\/?[a-z][^<>]*>/gi, ' ');
  return (plain.includes('&') ? DomUtils.textContent(parseDocument(plain)) : plain).replace(/\s+/g, ' ').trim();
}

/** "Total Repair Shampoo" has a code or a price. */
function isTotalsRow(name: string, row: SheetRow, header: Header<Field>): boolean {
  const isBare = !header.cell(row, 'sku') && !header.cell(row, 'price');
  return isBare && header.columns.sku.length + header.columns.price.length > 0 && opensSummary(name);
}

function readProduct(
  row: SheetRow,
  { header, attributes }: Layout,
  readMoney: (text: string) => Money,
  report: (cause: string) => void,
): Product | undefined {
  const { titles, columns } = header;
  function read<T>(field: Field, parse: (text: string) => T): T | undefined {
    const text = header.cell(row, field);
    try {
      return isBlank(text) ? undefined : parse(text);
    } catch (error) {
      if (!(error instanceof XiaoerError)) throw error;
      report(`${titles[columns[field][0] as number]}: ${error.message}. The cell counts as empty`);
      return undefined;
    }
  }
  const name = read('name', String);
  if (!name || header.overflows(row)) {
    const cause = name
      ? 'the row has more cells than the header, as when a comma is not in quotes'
      : 'the name is empty';
    if (name || (header.cell(row, 'sku') && !opensSummary(header.cell(row, 'sku'))))
      report(`${cause}. The row is left out`);
    return undefined;
  }
  if (isTotalsRow(name, row, header)) return undefined;
  if (CUES.withdrawn.test(header.cell(row, 'status').toLowerCase())) return undefined;
  const stock = read('stock', readStock);
  // Stock in words, such as "plenty", is passed on as written.
  const shown = [...attributes, ...(hasNumber(header.cell(row, 'stock')) || stock === 0 ? [] : columns.stock)];
  const filled = shown.filter((column) => !/^[-—–/]*$/.test(row.cells[column] ?? ''));
  return {
    sku: read('sku', readCode) ?? name,
    name,
    category: read('category', String),
    price: read('price', readMoney),
    stock,
    description: read('description', withoutMarkup),
    url: read('url', String),
    attributes: Object.fromEntries(filled.map((column) => [titles[column], row.cells[column]])),
  };
}

/** Throws with the cause if the file cannot be used at all. */
export async function readProducts(
  file: string,
  bytes: Uint8Array,
  settings: ProductSettings,
  currency: string | undefined,
): Promise<LoadReport & { products: Product[] }> {
  const products = new Map<string, Product>();
  const problems = new ProblemList(file);
  const readMoney = createMoneyReader(currency);
  const layouts = new Map<string, Layout | undefined>();
  for await (const sheet of streamSheets(file, bytes)) {
    const isNew = !layouts.has(sheet.name);
    // A sheet called "costs" or "suppliers" is internal as a whole.
    if (isNew) layouts.set(sheet.name, isInternal(sheet.name, settings) ? undefined : layoutOf(sheet.rows, settings));
    const layout = layouts.get(sheet.name);
    if (!layout) continue;
    for (const row of sheet.rows.slice(isNew ? layout.header.index + 1 : 0)) {
      if (row.cells.every((cell, column) => cell === layout.header.titles[column])) continue;
      const report = (cause: string): void => problems.add(placeOf(sheet.name, row.number), cause);
      const variant = layout.readVariant(row);
      const product = variant && readProduct(variant.row, layout, readMoney, report);
      if (product) Object.assign(product.attributes, variant.options);
      const key = product?.sku.toLowerCase() ?? '';
      if (products.has(key)) report(`${product?.sku} is already on an earlier row. This row is left out`);
      else if (product) products.set(key, product);
    }
    if (products.size > MOST_PRODUCTS) throw new XiaoerError('too_large', `it has more than ${MOST_PRODUCTS} products`);
    await pause();
  }
  const read = [...layouts.values()].filter((layout) => layout !== undefined);
  if (read.length === 0)
    throw new XiaoerError(
      'invalid',
      layouts.size === 0
        ? 'the file is empty'
        : 'no column holds product names; title it name or 商品名称, or name it under products.columns in shop.yaml',
    );
  const titles = (kind: 'visible' | 'hidden'): string =>
    [...new Set(read.flatMap((layout) => layout[kind]))].join(', ');
  const hidden = titles('hidden') && ` Hidden: ${titles('hidden')}.`;
  const notes = [
    `Products: ${products.size} in ${file}. Customers can see: ${titles('visible')}.${hidden}`,
    ...(['price', 'stock'] as const)
      .filter((field) => read.every(({ header }) => header.columns[field].length === 0))
      .map(
        (field) => `No column of ${file} was taken for the ${field}. If one holds it, set products.columns.${field}.`,
      ),
  ];
  return { products: [...products.values()], notes, problems: problems.all() };
}
