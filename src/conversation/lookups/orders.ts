import type { OrderLookups } from '../../dialogue/ports/orders.js';
import type { LookupsFor } from '../scope.js';

export const orderLookups: LookupsFor<OrderLookups> = () => ({
  order: async () => ({ status: 'unavailable' }),
  ownOrders: async () => ({ status: 'unavailable' }),
});
