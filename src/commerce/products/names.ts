import { LANGUAGES, readLanguageFile } from '../../core/language.js';
import { LINK } from '../../text/links.js';
import { normalize } from '../../text/normalize.js';
import type { Product } from './product.js';
import { isCharacter, joinUnits, phraseOf, termsOf, unitsOf } from './terms.js';

/** One thing that a message names, and every product that it may mean. */
export interface Mention {
  products: Product[];
  /** The normalised words that named it, as a phrase. */
  phrase: string;
}

interface ProductWords {
  kinds: Record<string, string[]>;
  too_general: string[];
  variant_endings?: string[];
}

const WORDS = LANGUAGES.map((language) => readLanguageFile<ProductWords>(language, 'product-words.yaml'));
const TOO_GENERAL = new Set(WORDS.flatMap((words) => words.too_general.map(phraseOf)));
const KINDS = WORDS.flatMap((words) => Object.entries(words.kinds)).map(([word, endings]) => ({
  units: unitsOf(word),
  endings: endings.map(phraseOf),
}));

const CODE = /[a-z\d]+(?:[-_.][a-z\d]+)*/g;
const SIZE = /\d[\d.]* ?(?:[a-z]{1,4}\b|\p{Script=Han})/gu;
/** Bracketed notes, and the model number or size that follows a name. */
const TRIMMINGS =
  /[([【][^)\]】]*[)\]】]|[-\s]*[a-z]*\d[a-z\d.-]*\s*$|(?<=\p{Script=Han}{2})\s*[\d.]+\p{Script=Han}{1,2}$|(?<=\p{Script=Han})[-\s]*[a-z]+\s*$/gu;
const VARIANT_ENDINGS = WORDS.flatMap((words) => words.variant_endings ?? []).join('');
const GENERAL_WORDS = WORDS.flatMap((words) => words.too_general).join('|');
/** What may follow the thing itself: a flavour or colour after a space, a dash, a comma or a size, or 礼盒. */
const SUFFIX = new RegExp(
  `\\s\\S*[${VARIANT_ENDINGS}]\\s*$|(?:\\s-|,)\\s.*$|(?<=\\p{Script=Han}{2})(?:${GENERAL_WORDS}|\\s*\\d[\\d.]*[a-z]{1,2}\\s.*)$`,
  'u',
);
/** Beyond this many, a kind is searched and not told apart by name. */
const MOST_TOLD_APART = 50;
/** A product is called by up to this many of its name's last units. */
const LONGEST_ENDING = 4;
/** A shorter number is more likely a price or a quantity than a code. */
const SHORTEST_NUMERIC_CODE = 5;

/** A link without what varies between visits: its scheme, and every parameter but the product's id. */
function linkKey(link: string): string | undefined {
  if (!URL.canParse(link)) return undefined;
  const { host, pathname, searchParams } = new URL(link);
  const ids = [...searchParams].filter(
    ([name]) => /^(p|.*id|sku|product|goods|item)$/.test(name) && !/clid$/.test(name),
  );
  return `${host.replace(/^(www|m)\./, '')}${pathname.replace(/\/$/, '')}?${ids.sort().join('&')}`;
}

/** What a site calls a product in all its addresses, mobile ones included: its id, or else the end of the path. */
function linkIdentity(link: string): string | undefined {
  if (!URL.canParse(link)) return undefined;
  const { hostname, pathname, searchParams } = new URL(link);
  const [, id] = [...searchParams].find(([name]) => /^(id|p|(item|goods|product)_?id)$/.test(name)) ?? [];
  const own =
    id ??
    pathname
      .replace(/(\.html?|\/)$/, '')
      .split('/')
      .at(-1) ??
    '';
  if (own.length < SHORTEST_NUMERIC_CODE || (!id && searchParams.size > 0 && !/[\d-]/.test(own))) return undefined;
  // Taobao and Tmall share their long ids.
  return /^\d{9}/.test(own) ? own : `${hostname.replace(/^(www|m)\./, '')} ${own}`;
}

/** A name with less and less of what follows the thing itself. */
function coresOf(normalizedName: string): string[] {
  const trimmed = normalizedName.replace(TRIMMINGS, '');
  const plain = trimmed.replace(SUFFIX, '');
  return plain === trimmed ? [trimmed] : [trimmed, plain, plain.replace(TRIMMINGS, '')];
}

export const sizesIn = (normalized: string): string[] =>
  (normalized.match(SIZE) ?? []).map((size) => size.replace(' ', ''));

/** "The Oslo one", "8寸的": those with a word or a size in the text that not all of them have. */
export function singledOut(products: Product[], text: string): Product[] {
  if (products.length < 2 || products.length > MOST_TOLD_APART) return [];
  const names = products.map(({ name }) => normalize(name));
  const phrases = names.map(phraseOf);
  const words = termsOf(text).filter((term) => !/\d/.test(term));
  const marks = [
    ...words.map((word) => phrases.map((phrase) => phrase.includes(word))),
    ...sizesIn(text).map((size) => names.map((name) => sizesIn(name).includes(size))),
  ].filter((has) => has.includes(false));
  return products.filter((_, index) => marks.some((has) => has[index]));
}

/** Those that the text singles out, or else all. */
export function toldApart(products: Product[], text: string): Product[] {
  const meant = singledOut(products, text);
  return meant.length > 0 ? meant : products;
}

/** Finds products by code, link, name or kind, in time that depends on the message and not on the catalogue. */
export class Names {
  readonly #byCode = new Map<string, Product>();
  readonly #byLink = new Map<string, Product>();
  /** Null where several products share an identity. */
  readonly #byIdentity = new Map<string, Product | null>();
  readonly #byName = new Map<string, Product[]>();
  readonly #byEnding = new Map<string, Product[]>();
  readonly #byCategory = new Map<string, Product[]>();
  /** For each unit that ends a name, the lengths of such names, longest first. */
  readonly #lengths = new Map<string, number[]>();

  add(product: Product, normalizedName: string): void {
    const code = normalize(product.sku);
    this.#byCode.set(code, product);
    // People type BK-101 as bk101.
    const joined = code.replace(/(?<=[a-z])[-_](?=\d)/, '');
    if (!this.#byCode.has(joined)) this.#byCode.set(joined, product);
    const link = linkKey(product.url?.toLowerCase() ?? '');
    if (link) this.#byLink.set(link, product);
    const identity = link && linkIdentity(product.url?.toLowerCase() ?? '');
    if (identity) this.#byIdentity.set(identity, this.#byIdentity.has(identity) ? null : product);

    this.#register(this.#byName, unitsOf(normalizedName), product);
    this.#register(this.#byCategory, unitsOf(normalize(product.category ?? '')), product);
    for (const core of new Set(coresOf(normalizedName))) this.#addEndings(unitsOf(core), product);
  }

  #addEndings(core: string[], product: Product): void {
    const shortest = isCharacter(core.at(-1) ?? '') ? 2 : 1;
    if (core.length >= shortest) this.#register(this.#byEnding, core, product);
    for (let length = shortest; length <= Math.min(LONGEST_ENDING, core.length - 1); length++)
      this.#register(this.#byEnding, core.slice(-length), product);
    const phrase = joinUnits(core);
    for (const { units, endings } of KINDS)
      if (endings.some((ending) => phrase.endsWith(ending))) this.#register(this.#byEnding, units, product);
  }

  withCode(code: string): Product | undefined {
    return this.#byCode.get(normalize(code));
  }

  /** Undefined when several share the name. */
  withName(name: string): Product | undefined {
    const [only, another] = this.#byName.get(phraseOf(normalize(name))) ?? [];
    return another ? undefined : only;
  }

  /** By the product's own address, or by its code in the link's path or parameters. */
  atLink(link: string): Product | undefined {
    const lowered = link.toLowerCase();
    const parts = lowered.replace(/^https?:\/\/[^/]*|\.html?\b/g, '').split(/[/?&=#]/);
    return (
      this.#byLink.get(linkKey(lowered) ?? '') ??
      this.#byIdentity.get(linkIdentity(lowered) ?? '') ??
      parts.flatMap((part) => this.#codesIn(part)).at(-1)?.products[0]
    );
  }

  /** Links, then codes, then names in the order written. The longest name wins where several overlap. */
  mentionsIn(normalized: string): Mention[] {
    const linked = (normalized.match(LINK) ?? []).flatMap((link) => this.atLink(link) ?? []);
    const text = normalized.replace(LINK, ' ');
    const exact = [...linked.map((product) => ({ products: [product], phrase: '' })), ...this.#codesIn(text)];
    const named: Mention[] = [];
    const units = unitsOf(text);
    for (let end = units.length; end > 0; end--) {
      for (const length of this.#lengths.get(units[end - 1] as string) ?? []) {
        if (length > end) continue;
        const phrase = joinUnits(units.slice(end - length, end));
        const products = this.#byName.get(phrase) ?? this.#ofKind(phrase);
        if (!products) continue;
        named.unshift({ products: toldApart(products, text.replace(phrase.trim(), ' ')), phrase });
        end -= length - 1;
        break;
      }
    }
    // "保温杯 TH02" names one product, and the code says which.
    const codes = exact.map(({ products: [product] }) => normalize(product?.name ?? ''));
    return [...exact, ...named.filter(({ phrase }) => !codes.some((name) => phraseOf(name).includes(phrase)))];
  }

  /** Every product of the same kind, by the shortest ending of its name that names a kind. */
  akinTo(product: Product): Product[] {
    const core = unitsOf(coresOf(normalize(product.name)).at(-1) ?? '');
    return core.map((_, index) => this.#byEnding.get(joinUnits(core.slice(-index - 1)))).find(Boolean) ?? [];
  }

  /** A kind that is also a category means all of that category, whatever their names end in. */
  #ofKind(phrase: string): Product[] | undefined {
    const byEnding = this.#byEnding.get(phrase);
    const category = byEnding && this.#byCategory.get(phrase);
    return category && category.length <= MOST_TOLD_APART ? [...new Set([...byEnding, ...category])] : byEnding;
  }

  #codesIn(text: string): Mention[] {
    return (text.match(CODE) ?? []).flatMap((written) => {
      const candidates = this.#byCode.has(written) ? [written] : written.split(/[-_.]/);
      return candidates.flatMap((code) => {
        const product =
          code.length < SHORTEST_NUMERIC_CODE && /^[\d.]+$|^[a-z]{1,2}$/.test(code)
            ? undefined
            : this.#byCode.get(code);
        return product ? { products: [product], phrase: phraseOf(code) } : [];
      });
    });
  }

  #register(index: Map<string, Product[]>, units: string[], product: Product): void {
    const phrase = joinUnits(units);
    const last = units.at(-1);
    if (!last || TOO_GENERAL.has(phrase)) return;
    const products = index.get(phrase);
    if (!products) index.set(phrase, [product]);
    else if (products.at(-1) !== product) products.push(product);
    const lengths = this.#lengths.get(last) ?? [];
    if (!lengths.includes(units.length))
      this.#lengths.set(
        last,
        [...lengths, units.length].sort((a, b) => b - a),
      );
  }
}
