import type { OrderFile } from '../../approvals/ledger.js';
import { splitExclusion } from '../../commerce/products/wish.js';
import { type Deciding, need } from '../../dialogue/needs.js';
import { normalize } from '../../text/normalize.js';
import { DIALOGUE } from '../../understanding/cues.js';
import { MOST_OFFERED } from './choice.js';
import { CUES } from './cues.js';
import { namedIn, ruledOut } from './goods.js';

/** "The hose and the gloves", where each names the goods of one order. */
export function* ordersNamedByGoods(text: string): Deciding<string[]> {
  const plain = normalize(text);
  const pieces = plain.split(DIALOGUE.between_choices);
  const own = pieces.length > 1 && !CUES.not_this.test(plain) ? yield* need('ownOrders') : undefined;
  if (own?.status !== 'found') return [];
  const rows = own.orders.flatMap(({ items }) => items);
  const ids = pieces.flatMap((piece) => {
    const named = namedIn(piece, rows);
    const [only, another] = own.orders.filter(({ items }) => items.some((row) => named.includes(row)));
    return only && !another ? only.id : [];
  });
  return new Set(ids).size > 1 ? [...new Set(ids)] : [];
}

/** The orders of "cancel both" or "cancel all my orders". None unless it is plain which, so that the flow asks. */
export function* ordersRequested(text: string, fits: (file: OrderFile) => boolean): Deciding<string[]> {
  const plain = normalize(text);
  const [isPair, isAll] = [CUES.two_orders.test(plain), CUES.every_order.test(plain)];
  if (!isPair && !isAll && !DIALOGUE.each.test(plain)) return [];
  const named = yield* ordersNamedByGoods(text);
  if (named.length > 0 || !(isPair || isAll)) return named;
  const own = yield* need('ownOrders');
  if (own.status !== 'found') return [];
  const unwanted = ruledOut(text, own.orders).map(({ id }) => id);
  const rest = unwanted.length > 0 ? splitExclusion(plain).text : plain;
  const rows = own.orders.flatMap(({ items }) => items);
  if (CUES.not_this.test(rest) || namedIn(rest, rows).length > 0) return [];
  const ids = own.files.flatMap((file) => (fits(file) && !unwanted.includes(file.order.id) ? file.order.id : []));
  return (isPair ? ids.length === 2 : ids.length <= MOST_OFFERED) ? ids : [];
}
