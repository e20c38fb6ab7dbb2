import { LINK } from '../text/links.js';
import { DIALOGUE } from './cues.js';

const LINKS = new RegExp(`${LINK.source}|[\\w.+-]{1,64}@[\\w.-]+`, 'g');
const CODES = /#?[a-z\d]+(?:[-_][a-z\d]+)*/g;
/** Tickets, cases, link codes and dates. */
const NEVER = /^(?:(?:t|as|link)-[a-z\d]+|as\d{5,}|\d{4}-\d\d?-\d\d?)$/;
/** Phones, tracking numbers and tax numbers. */
const OTHER_NUMBER =
  /^(?:(?:86)?1[3-9]\d{9}|\d{3,4}-\d{3,4}-\d{4}|0\d{2,3}-\d{7,8}|(?:sf|yt|jd|jt|zt|st|yd|ems|dpk|1z)[a-z]{0,3}\d[a-z\d]{5,}|[a-z]{2}\d{9}[a-z]{2}|9[1-3]\d{6}(?=\d*[a-z])[a-z\d]{10})$/;
const ORDER_SHAPE = /^(?:#[a-z]*\d{3,}|[a-z]{1,6}[-_]?\d{4,}(?:[-_]?[a-z\d]+)*|\d{8,}(?:-\d+)*|\d{3,}(?:-\d{4,})+)$/;
const AROUND = 24;

export interface OrderIdClues {
  skus: string[];
  /** The customer's own order ids. Asked for only when a number's shape does not settle it. */
  ownOrderIds(): Promise<string[]>;
}

/** An order id, and the way that the normalised message writes it. */
export interface OrderMention {
  id: string;
  written: string;
}

const bare = (id: string): string => id.replace('#', '').toUpperCase();

export async function findOrderIds(normalized: string, { skus, ownOrderIds }: OrderIdClues): Promise<OrderMention[]> {
  const text = normalized.replace(LINKS, ' ');
  const found = new Map<string, string>();
  for (const { 0: written, index } of text.matchAll(CODES)) {
    const before = text.slice(Math.max(0, index - AROUND), index);
    const after = text.slice(index + written.length, index + written.length + AROUND);
    if (!/\d{3}/.test(written) || NEVER.test(written) || DIALOGUE.not_before.test(before)) continue;
    const announced = DIALOGUE.order_before.test(before);
    const isSku = skus.some((sku) => bare(sku) === bare(written));
    if (!announced && (isSku || DIALOGUE.other_before.test(before))) continue;
    const shaped = ORDER_SHAPE.test(written);
    if (!shaped && (DIALOGUE.unit_after.test(after) || /^\.\d/.test(after))) continue;

    const likely = announced || (shaped && !OTHER_NUMBER.test(written));
    const certain = likely && shaped && !written.startsWith('#');
    const own = certain ? [] : await ownOrderIds();
    const endings = own.filter((id) => announced && bare(id).endsWith(bare(written)));
    const id = own.find((one) => bare(one) === bare(written)) ?? (endings.length === 1 ? endings[0] : undefined);
    if (id || likely) found.set(id?.toUpperCase() ?? bare(written), written);
  }
  return [...found].map(([id, written]) => ({ id, written }));
}

/** The words of a message without its links, addresses and codes. */
export function withoutCodes(normalized: string): string {
  return normalized.replace(LINKS, ' ').replace(CODES, (code) => (/\d/.test(code) ? ' ' : code));
}
