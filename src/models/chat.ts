import type { ShopContext } from '../shop/context.js';
import type { Release } from '../shop/releases.js';

/** The chat models that one release names. */
export interface ChatModels {
  name: string;
}

/** Undefined when no model is named. */
export function createChatModels(_shop: ShopContext, _release: Release): ChatModels | undefined {
  return undefined;
}
