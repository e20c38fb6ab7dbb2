// Run with: node examples/backend/server.js
import { createBackend } from './backend.js';
import { orders, products } from './sample.js';

const backend = createBackend({ orders, products, token: process.env.BACKEND_TOKEN });
const url = await backend.listen(Number(process.env.PORT ?? 4000));
console.log(`The reference backend is at ${url}. In shop.yaml:\n\ncommerce:\n  url: ${url}`);
