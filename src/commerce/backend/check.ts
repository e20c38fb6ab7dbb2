import { messageOf } from '../../core/errors.js';
import { newId } from '../../core/ids.js';
import type { Order } from '../order.js';
import { type BackendSettings, connectBackend } from './client.js';
import type { ActionOutcome } from './contract.js';

export interface Finding {
  check: string;
  result: 'passed' | 'failed' | 'skipped';
  detail?: string;
}

/** A check's way to say that it has nothing to try. */
class Skip extends Error {}

function expect(holds: unknown, otherwise: string): asserts holds {
  if (!holds) throw new Error(otherwise);
}

const accepted = (outcome: ActionOutcome): string => {
  expect('reference' in outcome, `refused: ${'refused' in outcome && outcome.refused}`);
  return outcome.reference;
};

/** Tries a shop's server with the product's own client. Only with `write` does it post, and then only notes. */
export async function checkContract(
  settings: BackendSettings,
  { orderId, write }: { orderId?: string; write?: boolean },
): Promise<Finding[]> {
  const backend = connectBackend(settings, 'UTC');
  const unknown = newId('xiaoer_check');
  let order: Order | undefined;
  const testOrder = (): Order => {
    if (!order) throw new Skip(orderId ? 'the test order could not be read' : 'name a test order with --order');
    return order;
  };
  const note = (key: string, order_id?: string): Promise<ActionOutcome> => {
    if (!write) throw new Skip('add --write to put two notes on the test order');
    const { id, userId = '' } = testOrder();
    return backend.act(key, { type: 'note', order_id: order_id ?? id, user_id: userId, note: 'xiaoer check-backend' });
  };
  const [firstKey, secondKey] = [newId('check'), newId('check')];

  const checks: Record<string, () => Promise<void>> = {
    'An unknown order is a 404': async () => expect(!(await backend.order(unknown)), 'an order came back'),
    'An unknown user has no orders': async () =>
      expect((await backend.ordersOf(unknown)).length === 0, 'orders came back'),
    async 'Products have the right shape'() {
      if (!(await backend.products())) throw new Skip('GET /products is a 404, so a products file is needed');
    },
    async 'A wrong token is turned away'() {
      if (!settings.token) throw new Skip('no --token was given');
      const stranger = connectBackend({ ...settings, token: unknown }, 'UTC');
      const cause = await stranger.order(orderId ?? unknown).then(() => 'it was answered', messageOf);
      expect(/answered 40[13]$/.test(cause), `expected 401 or 403, but ${cause}`);
    },
    async 'The test order has the right shape'() {
      order = orderId === undefined ? testOrder() : await backend.order(orderId);
      expect(order, `GET /orders/${orderId} is a 404`);
    },
    async 'It has what a refund needs'() {
      const { amount, items, status, deliveredAt } = testOrder();
      expect(amount !== undefined, 'amount is missing, so its refunds go to staff');
      expect(items.length > 0, 'items is missing');
      expect(status !== 'delivered' || deliveredAt, 'delivered_at is missing, so its returns go to staff');
    },
    async "It is in its user's list, newest first"() {
      const { id, userId } = testOrder();
      expect(userId, 'the order has no user_id');
      const orders = await backend.ordersOf(userId);
      expect(
        orders.some((one) => one.id === id),
        'the order is not in the list',
      );
      expect(!orders.some((one) => (one.userId ?? userId) !== userId), "the list has another user's order");
      const times = orders.flatMap((one) => one.createdAt ?? []);
      expect(!times.some((time, index) => time > (times[index - 1] ?? time)), 'the list is not newest first');
    },
    async 'The same key gives the same reply'() {
      const [first, again] = [accepted(await note(firstKey)), accepted(await note(firstKey))];
      expect(first === again, `the references are ${first} and ${again}: a retried refund would be paid twice`);
    },
    async 'Another key is another action'() {
      const [first, second] = [accepted(await note(firstKey)), accepted(await note(secondKey))];
      expect(first !== second, `both keys got the reference ${first}`);
    },
    'An action on an unknown order is refused with 409 or 422': async () =>
      expect('refused' in (await note(newId('check'), unknown)), 'it was accepted'),
  };

  const findings: Finding[] = [];
  for (const [check, run] of Object.entries(checks)) {
    findings.push(
      await run().then(
        (): Finding => ({ check, result: 'passed' }),
        (error): Finding => ({ check, result: error instanceof Skip ? 'skipped' : 'failed', detail: messageOf(error) }),
      ),
    );
  }
  return findings;
}
