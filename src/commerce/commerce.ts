import type { ShopContext } from '../shop/context.js';
import { type Backend, type BackendSettings, connectBackend } from './backend/client.js';
import { adoptBackend, type ShopBackend } from './backend/in-code.js';
import type { OrderFiles } from './exports/order-files.js';

/** A backend given in code, or else the server that `shop.yaml` names, or else the shop's export files. */
export interface Commerce extends Backend {
  readonly live: boolean;
  /** False with files and in a trial run. Approved actions are then to-dos for staff. */
  readonly takesActions: boolean;
}

export function createCommerce(shop: ShopContext, files: OrderFiles, own?: ShopBackend): Commerce {
  let connected: { to: BackendSettings | undefined; zone: string; backend: Backend | undefined } | undefined;
  function backend(): Backend | undefined {
    const to = shop.setup.commerce;
    const zone = shop.settings.timezone;
    if (!connected || connected.to !== to || connected.zone !== zone)
      connected = { to, zone, backend: own ? adoptBackend(own, zone) : to && connectBackend(to, zone) };
    return connected.backend;
  }

  return {
    get live() {
      return (own ?? shop.setup.commerce) !== undefined;
    },
    get takesActions() {
      return this.live && !shop.scratch;
    },
    order: (id) => (backend() ?? files).order(id),
    ordersOf: (userId) => (backend() ?? files).ordersOf(userId),
    products: async () => backend()?.products(),
    async act(key, request) {
      const server = backend();
      if (!server || shop.scratch) throw new Error('this shop has no server to send actions to');
      return server.act(key, request);
    },
  };
}
