import { type Mention, sizesIn } from '../../commerce/products/names.js';
import type { Product } from '../../commerce/products/product.js';
import { coverage, isCharacter, patternOf, phraseOf, unitsOf } from '../../commerce/products/terms.js';
import { readWish, subjectTerms, type Wish, withoutAsking } from '../../commerce/products/wish.js';
import { loadCues } from '../../text/cues.js';
import { normalize } from '../../text/normalize.js';

const QUALITIES = [
  'colour',
  'material',
  'size',
  'dimensions',
  'weight',
  'capacity',
  'battery',
  'water',
  'pack',
  'origin',
  'shelf_life',
  'power',
  'brand',
  'warranty',
] as const;
type Quality = (typeof QUALITIES)[number];
/** Those that a value's unit gives away. */
const MEASURES = ['dimensions', 'weight', 'capacity', 'pack', 'power'] as const;

const SIGNS = [
  'price',
  'stock',
  'compare',
  'recommend',
  'any_kind',
  'as_a_gift',
  'search',
  'sells',
  'others',
  'cheaper',
  'too_dear',
  'whole_shop',
  'overview',
  'on_this_page',
  'pointing',
  'not_the_product',
] as const;
const ORDINALS = ['first', 'second', 'third'] as const;

const CUES = loadCues('products', [
  ...SIGNS,
  ...ORDINALS,
  'label_any',
  'lone_verb',
  ...MEASURES.map((measure) => `value_${measure}` as const),
  ...QUALITIES.flatMap((quality) => [`ask_${quality}`, `label_${quality}`] as const),
]);

/** A description answers a question when it accounts for this share of the question's words. */
const ENOUGH_COVERAGE = 0.6;

export interface ProductQuestion {
  wish: Wish;
  has: Record<(typeof SIGNS)[number], boolean>;
  qualities: Quality[];
  /** It asks for a price, the stock or a quality. */
  asksFact: boolean;
  /** It limits or orders by price, or rules something out. */
  filters: boolean;
  /** "The second one", counted from 0. */
  position?: number;
  /** The normalised question without the products that it names, and the same as a phrase. */
  text: string;
  phrase: string;
  /** The terms that no cue and no product's name accounts for. */
  rest: string[];
}

export function readProductQuestion(normalized: string, mentions: Mention[]): ProductQuestion {
  const wish = readWish(normalized);
  // "Cotton" in "Cotton T-shirt" asks nothing, so names are taken out before cues are looked for.
  const text = mentions.reduce((left, mention) => left.replace(patternOf(mention.phrase), ' '), wish.text);
  const qualities = QUALITIES.filter((quality) => CUES[`ask_${quality}`].test(text));
  const unexplained = qualities.reduce(
    (left, quality) => left.replace(new RegExp(CUES[`ask_${quality}`], 'gu'), ' '),
    text,
  );
  const position = ORDINALS.findIndex((ordinal) => CUES[ordinal].test(text));
  return {
    wish,
    has: Object.fromEntries(SIGNS.map((sign) => [sign, CUES[sign].test(text)])) as ProductQuestion['has'],
    qualities,
    asksFact: CUES.price.test(text) || CUES.stock.test(text) || qualities.length > 0,
    filters: (wish.min ?? wish.max ?? wish.order ?? wish.without) !== undefined,
    position: position < 0 ? undefined : position,
    text,
    phrase: phraseOf(text),
    rest: subjectTerms(unexplained),
  };
}

/** The titles of the product's attributes that the question asks about, by a known quality or by the title itself. */
export function attributesAsked({ qualities, text, phrase, rest, has }: ProductQuestion, product: Product): string[] {
  const attributes = Object.entries(product.attributes);
  const asked = attributes.filter(([title, value]) => {
    const label = normalize(title).replace(/\(.*\)/, '');
    if (qualities.some((quality) => CUES[`label_${quality}`].test(label))) return true;
    // "Overseas warranty" is not answered by a column called "warranty".
    if (has.not_the_product) return coverage(rest, phraseOf(label)) === 1;
    if (
      rest.length === 0 &&
      !has.price &&
      !has.stock &&
      sizesIn(text).some((size) => sizesIn(normalize(value)).includes(size))
    )
      return true;
    return (label.length > 1 && phrase.includes(phraseOf(label))) || coverage(rest, phraseOf(normalize(value))) === 1;
  });
  const measures = MEASURES.filter((measure) => qualities.includes(measure));
  const holdsMeasure = ([title, value]: [string, string]): boolean =>
    CUES.label_any.test(normalize(title)) &&
    measures.some((measure) => CUES[`value_${measure}`].test(normalize(value)));
  return (asked.length > 0 ? asked : attributes.filter(holdsMeasure)).map(([title]) => title);
}

/** "怎么洗" leaves no term, since its verb is one character, and still asks something. */
export function hasLoneVerb({ text }: ProductQuestion): boolean {
  return CUES.lone_verb.test(text) && unitsOf(withoutAsking(text)).some(isCharacter);
}

export function descriptionAnswers({ rest }: ProductQuestion, { description = '' }: Product): boolean {
  return coverage(rest, phraseOf(normalize(description))) >= ENOUGH_COVERAGE;
}
