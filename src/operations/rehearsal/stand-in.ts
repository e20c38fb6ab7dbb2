import type { FinishedTurn } from '../../conversation/commit.js';
import { type InboundMessage, storeInbound } from '../../conversation/intake.js';
import type { PreparedRelease, Shop } from '../../conversation/shop.js';
import { runTurn } from '../../conversation/turn.js';

/** `shop` with some parts replaced, answering by itself on every channel. The rest follows the real shop. */
export function standInFor(shop: Shop, parts: Partial<Shop>): Shop {
  return Object.assign(Object.create(shop), { scratch: true, modeOf: () => 'auto' }, parts);
}

/** A whole turn, past the inbox and unobserved. */
export async function playTurn(shop: Shop, release: PreparedRelease, inbound: InboundMessage): Promise<FinishedTurn> {
  const stored = await shop.store.write((tx) => storeInbound(tx, shop.id, inbound, 'stand-in'));
  return runTurn({ shop, release, ...stored }, []);
}
