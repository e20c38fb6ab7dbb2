import { createXiaoer } from 'xiaoer';
import { createBackend } from './backend.js';
import { smsChannel } from './channel.js';
import { loyaltyPoints, pickUpCounter } from './tool.js';

const { PORT = '3000', SMS_GATEWAY, SMS_SECRET } = process.env;
const backend = createBackend([
  {
    order_id: 'C3001',
    user_id: 'user_123',
    status: 'paid',
    amount: '24.00',
    items: [{ name: 'Teapot', amount: '24.00' }],
  },
]);

const xiaoer = await createXiaoer({
  shopFolders: ['my-shop'],
  dataFolder: '.xiaoer',
  backend: () => backend,
  tools: { loyalty_points: () => loyaltyPoints, pick_up_counter: () => pickUpCounter },
  channels: SMS_GATEWAY && SMS_SECRET ? { sms: smsChannel(SMS_GATEWAY, SMS_SECRET) } : {},
});
console.log(`Serving at ${await xiaoer.listen({ port: Number(PORT) })}`);
process.once('SIGTERM', () => xiaoer.close());
