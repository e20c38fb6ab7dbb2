import type { Product } from '../../commerce/products/product.js';
import type { Ask } from '../../dialogue/commands.js';
import { type Choice, focusOn } from '../../dialogue/state.js';
import type { Turn } from '../../dialogue/turn.js';
import type { Voice } from '../../shop/replies.js';
import { clip } from '../../text/normalize.js';
import type { Card } from '../../threads/content.js';

const LONGEST_DESCRIPTION = 160;
const LONGEST_LABEL = 60;
export const MOST_ATTRIBUTES = 6;
export const MOST_LISTED = 5;

export function priceFact(voice: Voice, { price }: Product): string | undefined {
  return price === undefined ? undefined : voice.say('products.price', { price: voice.money(price) });
}

export function stockFact(voice: Voice, { stock }: Product): string | undefined {
  if (stock === undefined) return undefined;
  return stock > 0 ? voice.say('products.in_stock', { stock }) : voice.say('products.sold_out');
}

export function attributeFact(voice: Voice, { attributes }: Product, label: string): string {
  return voice.say('products.attribute', { label, value: attributes[label] ?? voice.say('products.unknown_value') });
}

export function descriptionFact({ description }: Product): string | undefined {
  return description && clip(description, LONGEST_DESCRIPTION).replace(/[。.!！]$/, '');
}

export function joinFacts(voice: Voice, facts: (string | false | undefined)[]): string {
  return facts.filter(Boolean).join(voice.say('products.fact_separator'));
}

/** A product's name, with its code where another of `among` has the same name. */
export function labelOf(product: Product, among: Product[]): string {
  const name = clip(product.name, LONGEST_LABEL);
  const isShared = among.some((other) => other !== product && clip(other.name, LONGEST_LABEL) === name);
  return isShared ? `${name} ${product.sku}` : name;
}

export function namesOf(voice: Voice, products: Product[]): string {
  const shown = products.slice(0, MOST_LISTED);
  return voice.list(shown.map((product) => labelOf(product, shown)));
}

export function numbered(voice: Voice, products: Product[], factsOf: (product: Product) => string): string[] {
  return products.map((product, index) =>
    voice.say('products.entry', {
      position: index + 1,
      name: labelOf(product, products),
      facts: factsOf(product) || product.sku,
    }),
  );
}

/** Picking a product asks `text` of it, or with no text asks for its details. */
export function choicesOf(products: Product[], text?: string): Choice[] {
  return products.map((product) => {
    const ask: Ask = { type: 'ask', topic: 'product', text: text ?? product.name, sku: product.sku };
    return { label: labelOf(product, products), commands: [ask] };
  });
}

function cardOf(voice: Voice, product: Product): Card {
  const { sku, name, price } = product;
  const fields = [
    { label: voice.say('products.label_price'), value: price === undefined ? '' : voice.money(price) },
    { label: voice.say('products.label_stock'), value: stockFact(voice, product) ?? '' },
    { label: voice.say('products.label_sku'), value: sku === name ? '' : sku },
  ];
  return { type: 'product', id: sku, title: name, fields: fields.filter(({ value }) => value) };
}

export function focusOnProducts({ state }: Turn, products: Product[]): void {
  state.skus = products.reduceRight((skus, { sku }) => focusOn(skus, sku), state.skus);
}

/** Says `lines`, which rest on `products`: each gets a card and a source, and they become the subject. */
export function present(turn: Turn, products: Product[], lines: (string | false | undefined)[]): true {
  const { reply, voice } = turn;
  reply.say(lines.filter(Boolean).join('\n'));
  for (const product of products) {
    reply.cite({ title: product.name, source: 'products', chunk_id: `product:${product.sku}` });
    if (!reply.cards.some(({ id }) => id === product.sku)) reply.cards.push(cardOf(voice, product));
  }
  if (products.length > 1) {
    reply.offer({ choices: choicesOf(products) });
    turn.state.lastListed = products.map(({ sku }) => sku);
  }
  focusOnProducts(turn, products);
  return true;
}
