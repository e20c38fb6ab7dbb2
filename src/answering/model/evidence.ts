import { isOpen } from '../../approvals/cases.js';
import type { OrderFile } from '../../approvals/ledger.js';
import { describeCase } from '../../approvals/wording.js';
import type { Product } from '../../commerce/products/product.js';
import type { Trace } from '../../core/trace.js';
import type { ModelAnswer } from '../../dialogue/ports/model.js';
import type { KnowledgeHit } from '../../knowledge/search-result.js';
import { asData } from '../../models/chat/prompt.js';
import type { Review } from '../../models/guard/draft.js';
import type { Passage } from '../../models/guard/evidence.js';
import type { Voice } from '../../shop/replies.js';
import { maskContacts } from '../../text/contacts.js';
import { clip } from '../../text/normalize.js';
import { withoutPlantedInstructions } from '../../text/planted.js';
import type { Source } from '../../threads/content.js';
import { describeOrder } from '../orders/status.js';
import type { ModelTurn } from './model-turn.js';

/** A passage for a prompt and for the guard, with where it came from. */
export interface Exhibit extends Passage {
  source?: Source;
  orderId?: string;
  sku?: string;
}

const LONGEST_PASSAGE = 1500;

const clean = (text: string): string => clip(withoutPlantedInstructions(text), LONGEST_PASSAGE);
const lines = (parts: (string | false | undefined)[]): string => parts.filter(Boolean).join('\n');

export function fromHits(hits: KnowledgeHit[]): Exhibit[] {
  return hits
    .map(
      ({ title, text, source, chunkId }): Exhibit => ({
        kind: 'document',
        shared: true,
        title: clean(title),
        text: clean(text),
        source: { title, source, chunk_id: chunkId },
      }),
    )
    .filter(({ text }) => text);
}

/** In the words that the customer would be given without a model. */
export function fromOrder(file: OrderFile, { voice, now, models }: ModelTurn): Exhibit {
  const cases = file.cases.filter(isOpen).map((item) => describeCase(voice, models.settings, item));
  const text = lines([describeOrder(voice, file, now).text, ...cases]);
  return { kind: 'record', orderId: file.order.id, text: clean(maskContacts(text)) };
}

export function fromProduct(product: Product, voice: Voice): Exhibit {
  const { sku, name, category, price, stock, description, attributes } = product;
  const text = lines([
    price !== undefined && voice.say('model.price', { price: voice.money(price) }),
    stock !== undefined && voice.say(stock > 0 ? 'model.in_stock' : 'model.sold_out'),
    ...Object.entries(attributes).map(([label, value]) => `${label}: ${value}`),
    description,
  ]);
  return { kind: 'document', sku, title: clean([name, sku, category].filter(Boolean).join(' ')), text: clean(text) };
}

export function fromToolResult(facts: string): Exhibit[] {
  const text = clean(facts);
  return text ? [{ kind: 'document', text }] : [];
}

/** `position` is its place in the evidence; the model cites it by the next number. */
export function showExhibit({ title, text }: Exhibit, position: number): string {
  return asData('doc', `[${position + 1}] ${lines([title, text])}`);
}

/** Records the guard's verdict, and names what a written answer rests on. */
export function conclude(review: Review, evidence: Exhibit[], trace: Trace): ModelAnswer {
  if (review.status !== 'written') {
    trace.record('guard', 'answer', { ...review });
    return { status: review.status };
  }
  trace.record('guard', 'answer', { status: review.status, used: review.used.map((position) => position + 1) });
  const used = review.used.flatMap((position) => evidence[position] ?? []);
  return {
    status: 'written',
    text: review.text,
    sources: used.flatMap(({ source }) => source ?? []),
    orderIds: used.flatMap(({ orderId }) => orderId ?? []),
    skus: used.flatMap(({ sku }) => sku ?? []),
  };
}
