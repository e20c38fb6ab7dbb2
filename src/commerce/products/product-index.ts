import { setImmediate as pause } from 'node:timers/promises';
import { loadCues } from '../../text/cues.js';
import { normalize } from '../../text/normalize.js';
import { Names, sizesIn } from './names.js';
import type { Product } from './product.js';
import { abbreviates, coverage, isCharacter, phraseOf } from './terms.js';
import { subjectTerms, subjectWords, type Wish, withoutAsking } from './wish.js';

interface Wording {
  /** Its name and category, as a phrase. */
  title: string;
  /** The same with its description and attributes. */
  all: string;
}

/** A product must account for this share of the words. */
const ENOUGH_COVERAGE = 0.6;
const { denial } = loadCues('products', ['denial']);
const ADDED_BETWEEN_PAUSES = 200;
const MOST_OWNERS = 50;
const SEARCHED_DETAILS = 400;

/** An immutable, searchable set of products. */
export class ProductIndex {
  readonly products: Product[] = [];
  readonly names = new Names();
  readonly categories = new Set<string>();
  readonly #wordings = new Map<Product, Wording>();
  /** Most words are in no title, and one long string says so far sooner than a walk through the products. */
  #titles = '';

  /** Pauses often, so that chats go on while a large catalogue is indexed. */
  static async of(products: Product[]): Promise<ProductIndex> {
    const index = new ProductIndex();
    for (const product of products) {
      index.#add(product);
      if (index.products.length % ADDED_BETWEEN_PAUSES === 0) await pause();
    }
    index.#titles = [...index.#wordings.values()].map(({ title }) => title).join('|');
    return index;
  }

  /** The products that a wish's words describe, best first, whatever their price. With no such words, `otherwise`. */
  matching({ text }: Wish, otherwise: Product[] = this.products): Product[] {
    const terms = subjectTerms(text);
    const mentions = this.names.mentionsIn(text);
    const named = [...new Set(mentions.flatMap((mention) => mention.products))];
    const wording = (product: Product): Wording => this.#wordings.get(product) as Wording;
    if (named.length === 0 && terms.length === 0) {
      const sizes = sizesIn(withoutAsking(text)).map(phraseOf);
      if (sizes.length === 0) return otherwise;
      return otherwise.filter((product) => sizes.every((size) => wording(product).all.includes(size)));
    }
    // "Waterproof earbuds" are the earbuds that say so, if any do.
    const wanted = terms.filter((term) => !mentions.some(({ phrase }) => phrase.includes(term)));
    const described = (named.length > 0 ? named : this.products).filter((product) => {
      const { all } = wording(product);
      return wanted.some((term) => all.includes(term)) && coverage(wanted, all) >= ENOUGH_COVERAGE;
    });
    // "Lights" are what is called one, and no "light helmet".
    const called = described.filter((product) => wording(product).title.includes(`${wanted.join('')}|`));
    const isKind = named.length === 0 && wanted.length === 1 && called.length > 0;
    const scored = (isKind ? called : described.length > 0 ? described : named).map((product) => ({
      product,
      score: coverage(terms, wording(product).title) + coverage(terms, wording(product).all),
    }));
    return scored.sort((a, b) => b.score - a.score).map(({ product }) => product);
  }

  /** The products whose records share a word with a purpose, best first. A word that few of them have counts for more. */
  suiting(purpose: string): Product[] {
    const scores = new Map<Product, number>();
    for (const word of subjectWords(purpose)) {
      const holders = this.products.filter((product) => this.#wordings.get(product)?.all.includes(word));
      const rarity = Math.log((this.products.length + 1) / holders.length);
      for (const product of holders) scores.set(product, (scores.get(product) ?? 0) + rarity);
    }
    const ranked = [...scores].sort(([, a], [, b]) => b - a);
    const best = ranked[0]?.[1] ?? 0;
    return ranked.flatMap(([product, score]) => (score >= best / 2 ? product : []));
  }

  /** The products whose records mention a part, or else whose kind it is named after, as 杯盖 is. */
  withPart(part: string): Product[] {
    const mentioning = this.suiting(part);
    const [first = ''] = part;
    if (mentioning.length > 0 || !isCharacter(first)) return mentioning.slice(0, MOST_OWNERS);
    return this.titled([first]).slice(0, MOST_OWNERS);
  }

  /** The products whose name or category holds every one of `terms`, or failing that abbreviates to them. */
  titled(terms: string[]): Product[] {
    const [first] = terms;
    if (!first || !this.#titles.includes(first)) return [];
    const titleOf = (product: Product): string => (this.#wordings.get(product) as Wording).title;
    const candidates = this.products.filter((product) => titleOf(product).includes(first));
    const whole = candidates.filter((product) => coverage(terms, titleOf(product)) === 1);
    return whole.length > 0 ? whole : candidates.filter((product) => abbreviates(terms, titleOf(product)));
  }

  #add(product: Product): void {
    const name = normalize(product.name);
    // "Waterproof: No" must not be found by "waterproof".
    const attributes = Object.entries(product.attributes)
      .filter(([, value]) => !denial.test(value.toLowerCase()))
      .flat();
    const details = [product.description ?? '', ...attributes].join(' ').slice(0, SEARCHED_DETAILS);
    const title = `${phraseOf(name)}|${phraseOf(normalize(product.category ?? ''))}`;
    this.#wordings.set(product, { title, all: `${title}|${phraseOf(normalize(details))}` });
    this.names.add(product, name);
    this.products.push(product);
    if (product.category) this.categories.add(product.category);
  }
}
