import { LANGUAGES, type Language, readLanguageFile } from '../core/language.js';
import type { Encoder } from '../models/encoder.js';
import { loadCues } from '../text/cues.js';
import { normalize } from '../text/normalize.js';
import { words } from '../text/words.js';
import type { FactKind, FactRow } from './tables.js';

const CUES = loadCues('memory', ['refers_back', 'any_order', 'any_product', 'anything', 'pointing', 'asking']);
const EVERY_REFERENCE = new RegExp(CUES.refers_back, 'gu');
const POINTING = new RegExp(`${CUES.refers_back.source}|${CUES.pointing.source}`, 'gu');
const AROUND_THE_NAME = new RegExp(`${POINTING.source}|${CUES.asking.source}`, 'gu');
const ASSORTED_GOODS = new Map(
  LANGUAGES.map((code) => [
    code,
    readLanguageFile<{ assorted_goods: string[] }>(code, 'cues/memory.yaml').assorted_goods,
  ]),
);
/** How far, in standard deviations, a name must stand out from assorted goods. Raw cosines differ too much by model. */
const STANDS_OUT = 2.5;

/** A fact with the goods that the shop's records now give for it. */
export interface PastFact extends Pick<FactRow, 'kind' | 'subject' | 'conversation_id' | 'last_used_at'> {
  label: string;
  skus: string[];
  /** Recalled by meaning alone, so it may be the wrong one. */
  guessed?: boolean;
}

export function refersBack(text: string): boolean {
  return CUES.refers_back.test(normalize(text));
}

export function withoutReference(text: string): string {
  return normalize(text).replace(EVERY_REFERENCE, '');
}

/** "上次推荐的那个多少钱" asks a price, and without its pointing words is not mistaken for a wish for advice. */
export function withoutPointing(text: string): string {
  return normalize(text).replace(POINTING, '').trim();
}

/** Whether `text` points at one of these and asks nothing about it, as "上次那个耳机" does. */
export function onlyPointsAt(facts: PastFact[], text: string): boolean {
  const rest = withoutPointing(text);
  return facts.some((fact) => normalize(fact.label).includes(rest));
}

/** The facts that `text` names by id, by product or by the most words of a label. Their order is kept. */
export function namedByWords<Fact extends Pick<PastFact, 'subject' | 'label' | 'skus'>>(
  facts: Fact[],
  text: string,
  skus: string[] = [],
): Fact[] {
  const singular = (word: string): string => word.replace(/(?<=[a-z]{3})s$/, '');
  const normalized = normalize(text);
  const asked = words(normalized.replace(AROUND_THE_NAME, ' ')).filter((word) => word.length > 1);
  const ids: string[] = normalized.match(/[a-z\d-]+/g) ?? [];
  const scores = facts.map((fact) => {
    if (ids.includes(fact.subject.toLowerCase())) return Infinity;
    const label = normalize(fact.label);
    const labelWords = words(label).map(singular);
    // A Chinese name may be cut as one word (蓝牙耳机), of which the customer says a part.
    const shared = asked.filter((word) =>
      /^\w+$/.test(word) ? labelWords.includes(singular(word)) : label.includes(word),
    );
    return shared.length + Number(fact.skus.some((sku) => skus.includes(sku)));
  });
  const best = Math.max(1, ...scores);
  return facts.filter((_, index) => scores[index] === best);
}

/** For "the order I asked about last time", which names no goods: those of the latest conversation that had any. */
export function fromLastTime(facts: PastFact[], text: string): PastFact[] | undefined {
  const normalized = normalize(text);
  const wanted: [RegExp, FactKind[]][] = [
    [CUES.any_order, ['order']],
    [CUES.any_product, ['product']],
    [CUES.anything, ['order', 'product']],
  ];
  const kinds = wanted.find(([cue]) => cue.test(normalized))?.[1];
  return kinds && ofLatestConversation(facts.filter((fact) => kinds.includes(fact.kind)));
}

export function ofLatestConversation(facts: PastFact[]): PastFact[] {
  const [latest] = facts.toSorted((a, b) => b.last_used_at - a.last_used_at);
  return facts.filter((fact) => fact.conversation_id === latest?.conversation_id);
}

/** For another word for the same thing (杯子 for 保温杯). No vector is stored, so those of two encoders cannot meet. */
export async function namedByMeaning(
  facts: PastFact[],
  text: string,
  language: Language,
  encoder: Pick<Encoder, 'embedQuery'>,
): Promise<PastFact[]> {
  const name = normalize(text).replace(AROUND_THE_NAME, ' ').replace(/ +/g, ' ').trim();
  const labels = [...new Set(facts.map((fact) => fact.label).filter(Boolean))];
  if (!name || labels.length === 0) return [];
  const asked = await encoder.embedQuery(name);
  const similarity = async (other: string): Promise<number> =>
    (await encoder.embedQuery(other)).reduce((sum, value, index) => sum + value * (asked[index] ?? 0), 0);
  const scores = await Promise.all(labels.map(similarity));
  const background = await Promise.all((ASSORTED_GOODS.get(language) ?? []).map(similarity));
  const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
  const usual = mean(background);
  const spread = Math.sqrt(mean(background.map((score) => (score - usual) ** 2)));
  const best = Math.max(...scores);
  if (best <= usual + STANDS_OUT * spread) return [];
  return facts
    .filter((fact) => fact.label === labels[scores.indexOf(best)])
    .map((fact) => ({ ...fact, guessed: true }));
}
