// A shop backend that follows docs/backend.md. It keeps everything in memory and needs no package.
import { createServer } from 'node:http';

const STATUSES_FOR = {
  refund: ['paid', 'shipped', 'delivered'],
  return: ['delivered'],
  exchange: ['delivered'],
  reship: ['shipped', 'delivered'],
  cancel: ['unpaid', 'paid'],
  change_address: ['unpaid', 'paid'],
  note: ['unpaid', 'paid', 'shipped', 'delivered'],
  invoice: ['paid', 'shipped', 'delivered'],
  coupon: ['paid', 'shipped', 'delivered'],
};

const cents = (decimal = '0') => Math.round(Number(decimal) * 100);
const reply = (status, body) => ({ status, body });
const problem = (status, message) => reply(status, { message });

/**
 * `fault(request)` is for tests. It is asked about each request, as `{ method, path, key }`, and may answer:
 * `down` (503), `hang` (no reply), `garbage` (a 200 outside the contract), `refuse` (422, remembered under the key),
 * `accept_then_drop` or `accept_then_hang` (the request takes effect and gets no reply).
 */
export function createBackend({ orders = [], products = [], token, fault } = {}) {
  const answered = new Map();
  const backend = {
    orders: new Map(orders.map((order) => [order.order_id, structuredClone(order)])),
    /** Actions that took effect, each with its key. */
    actions: [],
    /** Every action that arrived, repeats and refusals included. */
    received: [],
    /** Requests that a correct client never sends. */
    violations: [],
    fault,
    listen: (port = 0, host = '127.0.0.1') =>
      new Promise((resolve, reject) => {
        server.once('error', reject).listen(port, host, () => resolve(`http://${host}:${server.address().port}`));
      }),
    close() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };

  function violation(status, message) {
    backend.violations.push(message);
    return problem(status, message);
  }

  function act(key, action) {
    const { type, order_id, user_id, amount } = action;
    if (!Object.hasOwn(STATUSES_FOR, type)) return violation(422, `unknown type ${type}`);
    if ((amount !== undefined || type === 'refund') && !(typeof amount === 'string' && /^\d+\.\d\d$/.test(amount)))
      return violation(422, 'amount must be a decimal string');
    const order = backend.orders.get(order_id);
    if (!order) return problem(422, 'no such order');
    if (order.user_id && order.user_id !== user_id) return violation(422, "the order is another user's");
    if (!STATUSES_FOR[type].includes(order.status)) return problem(409, `the order is ${order.status}`);

    if (type === 'refund' || type === 'cancel') {
      const refunded = cents(order.refunded_amount) + cents(amount);
      if (refunded > cents(order.amount)) return problem(409, 'that is more than is left to refund');
      order.refunded_amount = (refunded / 100).toFixed(2);
      if (type === 'cancel') order.status = 'cancelled';
      else if (refunded === cents(order.amount)) order.status = 'refunded';
    }
    backend.actions.push({ key, ...action });
    return reply(200, { reference: `REF-${backend.actions.length}` });
  }

  // In a real backend, store the key and its reply in the same transaction as the action.
  function actOnce(key, text, refuse) {
    if (!key) return violation(400, 'Idempotency-Key is required');
    let action;
    try {
      action = { ...JSON.parse(text) };
    } catch {
      return violation(400, 'the body is not JSON');
    }
    backend.received.push({ key, ...action });
    if (!answered.has(key)) answered.set(key, { text, answer: refuse ? problem(422, 'refused') : act(key, action) });
    const first = answered.get(key);
    return first.text === text ? first.answer : violation(400, `the key ${key} was used for another request`);
  }

  function route({ method, path, key }, text, injected) {
    const [, kind, written, rest] = path.split('/');
    const id = written && decodeURIComponent(written);
    if (method === 'POST' && path === '/actions') return actOnce(key, text, injected === 'refuse');
    if (method !== 'GET') return violation(405, `${method} ${path} is not in the contract`);
    if (path === '/products') return reply(200, { products });
    if (kind === 'orders' && !rest)
      return backend.orders.has(id) ? reply(200, backend.orders.get(id)) : problem(404, 'no such order');
    if (kind !== 'users' || rest !== 'orders') return violation(404, `${method} ${path} is not in the contract`);
    const own = [...backend.orders.values()].filter((order) => order.user_id === id);
    return reply(200, { orders: own.sort((a, b) => Date.parse(b.created_at) - Date.parse(a.created_at)) });
  }

  async function answer(incoming) {
    const text = Buffer.concat(await incoming.toArray()).toString();
    if (token && incoming.headers.authorization !== `Bearer ${token}`) return problem(401, 'wrong token');
    const request = { method: incoming.method, path: incoming.url, key: incoming.headers['idempotency-key'] };
    const injected = await backend.fault?.(request);
    if (injected === 'down') return problem(503, 'down');
    if (injected === 'garbage') return reply(200, { ok: true });
    if (injected === 'hang') return undefined;
    const result = route(request, text, injected);
    if (injected === 'accept_then_drop') incoming.socket.destroy();
    return injected?.startsWith('accept_then') ? undefined : result;
  }

  const server = createServer(async (incoming, response) => {
    const result = await answer(incoming).catch((error) => problem(500, error.message));
    if (result)
      response.writeHead(result.status, { 'content-type': 'application/json' }).end(JSON.stringify(result.body));
  });
  return backend;
}
