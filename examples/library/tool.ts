import type { ShopTool } from 'xiaoer';

const POINTS = new Map([['user_123', { balance: 420, expiring: 60 }]]);

export const loyaltyPoints: ShopTool = {
  description: "This customer's loyalty points",
  async run(_input, { customerId }) {
    const points = customerId === undefined ? undefined : POINTS.get(customerId);
    return points && `Balance: ${points.balance} points. Expiring this year: ${points.expiring} points.`;
  },
};

const COUNTERS = new Map([['leeds', 'The pick-up counter in Leeds is at 12 Mill Street.']]);

export const pickUpCounter: ShopTool<'city'> = {
  description: 'Where orders can be picked up',
  parameters: { city: 'The city, in English' },
  run: async ({ city }) => COUNTERS.get(city.toLowerCase()),
};
