import type { SheetRow } from '../../files/sheet/read.js';

/** What Shopify gives on a product's first row only. */
const SHARED = /^(title|body \(html\)|product category|type|status)$/;
/** What it exports for its own use. */
const MACHINERY =
  /^(handle|tags|published|gift card|(option\d|variant|image|seo|google shopping|included|price \/)\b.*)$/;
const READ = /^variant (sku|price|inventory qty|compare at price)$/;

/** Turns each row of a Shopify product export into a product's row. Rows that only add a picture become undefined. */
export type VariantReader = (row: SheetRow) => { row: SheetRow; options: Record<string, string> } | undefined;

const lowered = (titles: string[]): string[] => titles.map((title) => title.toLowerCase());
const isShopify = (keys: string[]): boolean => keys.includes('handle') && keys.includes('option1 value');

export function machineryColumns(titles: string[]): number[] {
  const keys = lowered(titles);
  return isShopify(keys) ? keys.flatMap((key, column) => (MACHINERY.test(key) && !READ.test(key) ? column : [])) : [];
}

/** Shopify has a row for each variant. Any other sheet's rows pass unchanged. */
export function createVariantReader(titles: string[]): VariantReader {
  const keys = lowered(titles);
  if (!isShopify(keys)) return (row) => ({ row, options: {} });
  const cell = (row: SheetRow, key: string): string => row.cells[keys.indexOf(key)] ?? '';
  let first: SheetRow | undefined;
  return (row) => {
    if (!first || cell(row, 'handle') !== cell(first, 'handle')) first = row;
    if (!cell(row, 'option1 value')) return undefined;
    const product = first;
    const options = [1, 2, 3]
      .map((number) => [cell(product, `option${number} name`), cell(row, `option${number} value`)] as const)
      .filter(([name, value]) => name && value && value !== 'Default Title');
    const variant = options.map(([, value]) => value).join(' / ');
    const cells = row.cells.map((own, column) => {
      const key = keys[column] ?? '';
      if (key === 'title') return [cell(product, key), variant].filter(Boolean).join(' - ');
      return SHARED.test(key) ? cell(product, key) : own;
    });
    return { row: { ...row, cells }, options: Object.fromEntries(options) };
  };
}
