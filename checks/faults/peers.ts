import { randomUUID } from 'node:crypto';
import { createBackend } from '../../examples/backend/backend.js';
import { DAY, isoTime } from '../../src/core/clock.js';
import { ANSWER, answering, FILES, POLICY } from '../../test/models/support.js';
import { startModelServer } from '../../test/support/model-server.js';
import { type Dice, pick } from './dice.js';
import type { Customer } from './plan.js';

export interface Action {
  key: string;
  order_id: string;
}

/** The shop's server and the chat model, both unreliable. */
export interface Peers {
  /** The shop folder and the environment that lead to them. */
  files: Record<string, string>;
  env: Record<string, string>;
  /** Actions that arrived, and those that took effect. */
  received: Action[];
  done: Action[];
  /** How often each fault was injected. */
  injected: Record<string, number>;
  /** Requests that broke either contract. */
  violations(): string[];
  close(): Promise<void>;
}

const READ_FAULTS = ['down', 'hang', 'garbage'];
const ACTION_FAULTS = [...READ_FAULTS, 'accept_then_drop', 'accept_then_hang'];
const MODEL_FAULTS = {
  hang: { fault: 'hang' },
  fail: { status: 500 },
  accept_then_hang: { fault: 'keep-alive' },
  cut: { fault: 'cut', text: ANSWER },
};
const SHARES = { read: 0.05, action: 0.5, model: 0.15 };
/** Retries pause twice as long each time, so more would only make the run wait. */
const FAULTS_PER_ACTION = 2;

export async function startPeers(customers: Customer[], dice: Dice, withoutIdempotency: boolean): Promise<Peers> {
  const injected: Record<string, number> = {};
  const calls = new Map<string, number>();
  const turnOf = (name: string): number => calls.set(name, (calls.get(name) ?? 0) + 1).get(name) as number;
  function roll(peer: string, share: number, faults: string[], ...name: unknown[]): string | undefined {
    if (dice('faulty', ...name) >= share) return undefined;
    const fault = pick(faults, dice('fault', ...name));
    injected[`${peer} ${fault}`] = (injected[`${peer} ${fault}`] ?? 0) + 1;
    return fault;
  }

  const backend = createBackend({
    orders: customers.map(({ id, orderId }) => ({
      order_id: orderId,
      user_id: id,
      status: 'paid',
      items: [{ sku: 'KT01', name: '电水壶', category: '家电', quantity: 1, amount: '120.00' }],
      amount: '120.00',
      created_at: isoTime(Date.now() - 3 * DAY),
    })),
    fault(request: { method: string; path: string; key: string }) {
      const { method, path, key } = request;
      if (method === 'GET') return roll('backend', SHARES.read, READ_FAULTS, path, turnOf(path));
      // With a fresh key each time, the backend cannot tell a retry from a new action.
      if (withoutIdempotency) request.key = randomUUID();
      const share = turnOf(key) > FAULTS_PER_ACTION ? 0 : SHARES.action;
      return roll('backend', share, ACTION_FAULTS, 'action', turnOf('actions'));
    },
  });
  const commerce = `commerce: { url: "${await backend.listen()}", timeout_seconds: 1 }`;
  const answer = answering(ANSWER);
  const model = await startModelServer({
    reply(request) {
      const fault = roll('model', SHARES.model, Object.keys(MODEL_FAULTS), 'model', turnOf('model'));
      return fault ? MODEL_FAULTS[fault as keyof typeof MODEL_FAULTS] : answer(request);
    },
  });

  return {
    files: {
      'shop.yaml': `${commerce}\ndeadlines: { turn_seconds: 2, first_token_seconds: 1, background_seconds: 2 }`,
      'knowledge/policy.md': POLICY,
      'knowledge/faq.csv': FILES['knowledge/faq.csv'],
    },
    env: model.env,
    received: backend.received,
    done: backend.actions,
    injected,
    violations: () => [...backend.violations, ...model.refusals],
    close: async () => void (await Promise.all([backend.close(), model.close()])),
  };
}
