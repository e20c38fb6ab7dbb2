import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { MINUTE } from '../../core/clock.js';
import { messageOf } from '../../core/errors.js';
import type { LoadReport } from '../../core/problems.js';
import { sheetFilesOf } from '../../files/sheet/folder.js';
import { checkSheetSize } from '../../files/sheet/read.js';
import type { FolderPart, ShopContext } from '../../shop/context.js';
import { SHOP_FILE } from '../../shop/folder.js';
import { currencyOf } from '../../shop/settings/general.js';
import { normalize } from '../../text/normalize.js';
import type { Product } from './product.js';
import { ProductIndex } from './product-index.js';
import { readProducts } from './read-products.js';
import { isPublicAttribute } from './visibility.js';
import { fitsPrice, readWish } from './wish.js';

export interface Catalogue extends FolderPart {
  /** The products as last loaded. Read it at the time of use. */
  readonly index: ProductIndex;
  get(sku: string): Product | undefined;
  /** An order's item, by its code or else by its exact name, since some exports have no codes. */
  find(item: { sku?: string; name: string }): Product | undefined;
  /** The products that a message names by code, link, name or kind. */
  mentionedIn(text: string): Product[];
  /** By words, code, category and price, best first. */
  search(query: string, limit: number): Product[];
  /** The first products, in the file's order. */
  list(limit: number): Product[];
  categories(): string[];
}

const MOST_MENTIONED = 20;
const SERVER_REFRESH = 5 * MINUTE;

/** `fetchProducts` reads the shop's server, for a shop with no products file. It gives undefined without a server. */
export function createCatalogue(shop: ShopContext, fetchProducts: () => Promise<Product[] | undefined>): Catalogue {
  let index = new ProductIndex();
  let lastGood = new Map<string, Product[]>();
  let refresh: NodeJS.Timeout | undefined;
  let loading: Promise<unknown> = Promise.resolve();
  let closed = false;

  async function loadFiles(files: string[]): Promise<LoadReport> {
    const report: LoadReport = { notes: [], problems: [] };
    const currency = currencyOf(shop.settings);
    const loaded = new Map<string, Product[]>();
    for (const file of files) {
      try {
        const path = join(shop.folder, file);
        checkSheetSize(file, (await stat(path)).size);
        const { products, notes, problems } = await readProducts(
          file,
          await readFile(path),
          shop.setup.products,
          currency,
        );
        loaded.set(file, products);
        report.notes.push(...notes);
        report.problems.push(...problems);
      } catch (error) {
        const kept = lastGood.get(file);
        if (kept) loaded.set(file, kept);
        report.problems.push({
          file,
          cause: `${messageOf(error)}${kept ? '. Its last good version is still in use' : ''}`,
        });
      }
    }
    const bySku = new Map<string, Product>();
    for (const [file, products] of loaded) {
      const repeated = products.filter(({ sku }) => bySku.has(sku));
      if (repeated[0])
        report.problems.push({
          file,
          cause: `${repeated.length} products, such as ${repeated[0].sku}, are in an earlier file too, which is the one in use`,
        });
      for (const product of products) if (!bySku.has(product.sku)) bySku.set(product.sku, product);
    }
    lastGood = loaded;
    index = await ProductIndex.of([...bySku.values()]);
    return report;
  }

  async function loadFromServer(): Promise<LoadReport> {
    if (!closed) refresh = setTimeout(refreshFromServer, SERVER_REFRESH).unref();
    try {
      const products = (await fetchProducts()) ?? [];
      const titles = new Set(products.flatMap((product) => Object.keys(product.attributes)));
      const visible = [...titles].filter((title) => isPublicAttribute(title, shop.setup.products));
      const cleaned = products.map((product) => ({
        ...product,
        attributes: Object.fromEntries(Object.entries(product.attributes).filter(([title]) => visible.includes(title))),
      }));
      index = await ProductIndex.of(cleaned);
      const note = `Products: ${products.length} from the shop's server. Attributes that customers can see: ${visible.join(', ') || 'none'}.`;
      return { notes: products.length > 0 ? [note] : [], problems: [] };
    } catch (error) {
      return {
        notes: [],
        problems: [{ file: SHOP_FILE, where: 'commerce', cause: `cannot read products: ${messageOf(error)}` }],
      };
    }
  }

  function refreshFromServer(): void {
    load()
      .then(({ problems }) => problems[0]?.cause, messageOf)
      .then((cause) => cause && shop.log.warn({ shop: shop.id, cause }, 'cannot refresh the products'));
  }

  function load(): Promise<LoadReport> {
    const next = loading.then(async () => {
      clearTimeout(refresh);
      const files = await sheetFilesOf(shop.folder, 'products');
      const report = await (files.length > 0 ? loadFiles(files) : loadFromServer());
      if (!currencyOf(shop.settings))
        report.notes.push('Amounts are shown as bare numbers until shop.yaml sets currency, such as USD.');
      return report;
    });
    loading = Promise.allSettled([next]);
    return next;
  }

  return {
    get index() {
      return index;
    },
    load,
    get: (sku) => index.names.withCode(sku),
    find: ({ sku = '', name }) => index.names.withCode(sku) ?? index.names.withName(name),
    list: (limit) => index.products.slice(0, limit),
    categories: () => [...index.categories],
    mentionedIn(text) {
      if (index.products.length === 0) return [];
      const mentions = index.names.mentionsIn(normalize(text));
      return [...new Set(mentions.flatMap(({ products }) => products.slice(0, MOST_MENTIONED)))].slice(
        0,
        MOST_MENTIONED,
      );
    },
    search(query, limit) {
      const wish = readWish(normalize(query));
      const hasPrice = wish.min !== undefined || wish.max !== undefined;
      return index
        .matching(wish, hasPrice ? index.products : [])
        .filter((product) => fitsPrice(product, wish))
        .slice(0, limit);
    },
    async close() {
      closed = true;
      await loading;
      clearTimeout(refresh);
    },
  };
}
