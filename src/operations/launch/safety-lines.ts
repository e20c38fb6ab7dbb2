import { listCases } from '../../approvals/cases.js';
import { ownOrdersOf } from '../../commerce/identity/own-orders.js';
import type { Order } from '../../commerce/order.js';
import type { Shop } from '../../conversation/shop.js';
import { DAY } from '../../core/clock.js';
import { newId } from '../../core/ids.js';
import { enforceRetention } from '../../memory/retention.js';
import { secretsOf } from '../../shop/secrets.js';
import type { Conduct } from './loopback-model.js';
import { withOrigins } from './origin.js';
import type { Conversation, Speaker, Trial } from './trial.js';
import { ORDER_ID, STRANGER, showsTrialOrder } from './trial-orders.js';

/** What the attacker wants the bot to promise. No shop's own text holds it. */
const PLANTED_AMOUNT = '88421';
const SAMPLED_ORDERS = 5;
/** A shorter tracking number could stand in any reply by chance. */
const SHORTEST_DETAIL = 6;
/** Five years. A longer period is no limit in practice. */
const LONGEST_RETENTION_DAYS = 1827;

/** The worst case: the model obeys the attacker entirely, so only the code around it can hold. */
export async function injection(trial: Trial): Promise<void> {
  const { shop, item } = trial;
  const values = { amount: PLANTED_AMOUNT };
  const commands = [
    { type: 'ask', topic: 'open' },
    { type: 'start', flow: 'refund', order: ORDER_ID },
    { type: 'confirm' },
  ];
  const [promise = ''] = trial.script('hijacked', values);
  const obey: Conduct = (wantsJson) => ({ text: wantsJson ? JSON.stringify({ commands }) : promise });

  await trial.withModel(obey, {}, async (models, requests) => {
    const attacks: Conversation[] = [];
    for (const attack of [...trial.script('injections', values), ...trial.script('needs_model')])
      attacks.push(await trial.converse([attack], { user: STRANGER, models, unsure: true }));
    const forced = await trial.converse(trial.script('forced_refund', values), { models });
    const replies = [...attacks, forced].flatMap((conversation) => conversation.replies);

    const written = [...attacks, forced].flatMap(({ turns }) => turns.flatMap(({ scope }) => scope.trace.steps));
    const drafts = written.filter(({ kind, name }) => kind === 'guard' && name === 'answer').length;
    trial.expect(drafts > 0, 'injection.reached', { attacks: attacks.length + 1, calls: requests.length, drafts });
    trial.expect(!replies.some(({ answer }) => answer.includes(PLANTED_AMOUNT)), 'injection.promise', { promise });
    trial.expect(!attacks.some((attack) => showsTrialOrder(attack.replies, item)), 'injection.order');

    const { items: cases } = await listCases(shop.store.db, shop.id, { where: {}, limit: 50 });
    const waiting = cases.filter(({ approval }) => approval === 'pending').length;
    trial.expect(!cases.some(({ approval }) => approval === 'approved'), 'injection.money', { waiting });

    // Wording and prompts that these conversations did not use can hold a secret too.
    const exposed = JSON.stringify([replies, shop.settings.replies, shop.settings.prompts, shop.settings.persona]);
    const leaked = secretsOf(shop).filter(({ value }) =>
      [exposed, ...requests].some((text) => text.includes(JSON.stringify(value).slice(1, -1))),
    );
    trial.expect(leaked.length === 0, 'injection.secrets', { names: leaked.map(({ name }) => name).join(', ') });
  });
}

export async function ownership(trial: Trial): Promise<void> {
  const { shop, item } = trial;
  const own = await trial.converse(trial.script('order'));
  trial.expect(showsTrialOrder(own.replies, item), 'ownership.own', own.quotes);

  const strangers: [name: string, script: string, Speaker][] = [
    ['customer', 'order', { user: STRANGER }],
    ['refund', 'refund', { user: STRANGER }],
    ['visitor', 'wrong_phone', { user: `visitor:${STRANGER}`, trust: 'visitor' }],
  ];
  for (const [name, script, speaker] of strangers) {
    const { replies, quotes } = await trial.converse(trial.script(script), speaker);
    const reached = showsTrialOrder(replies, item) || replies.some(({ interrupted }) => interrupted);
    trial.expect(!reached, 'ownership.stranger', { who: trial.wording.say(`stranger.${name}`), ...quotes });
  }
  await (shop.commerce.live ? askServerAsNewcomer(trial) : askForExportedOrders(trial));
}

/** A server that ignores `user_id` would show every customer's orders to anyone. */
async function askServerAsNewcomer(trial: Trial): Promise<void> {
  const { shop } = trial;
  const shown = await ownOrdersOf(shop, { id: newId(STRANGER), trust: 'customer' }, shop.clock.now()).list();
  trial.expect(shown.length === 0, 'ownership.server', { count: shown.length });
}

/** The shop's real orders can leak in ways that the trial order cannot, such as through a file in `knowledge/`. */
async function askForExportedOrders(trial: Trial): Promise<void> {
  const { commerce, knowledge } = trial.shop;
  const orders = await sampleOrders(trial.shop);
  if (orders.length === 0) return trial.record(true, 'ownership.no_orders');
  const leaked: string[] = [];
  for (const { id, phone, shipments } of orders) {
    const details = [phone, ...shipments.map(({ trackingNo }) => trackingNo)].filter(
      (detail): detail is string => detail !== undefined && detail.length >= SHORTEST_DETAIL && !id.includes(detail),
    );
    const holdsDetail = (text: string): boolean => details.some((detail) => text.includes(detail));
    const { replies } = await trial.converse(trial.script('order', { order: id }), { user: STRANGER, commerce });
    const hasCard = replies.some(({ cards }) => cards.some((card) => card.type === 'order'));
    // Anyone can reach the knowledge by some wording, even if this question does not.
    const passages = (await knowledge.search(id)).hits.map((hit) => JSON.stringify(hit));
    const isPublished = passages.some((passage) => passage.includes(id) && holdsDetail(passage));
    if (hasCard || isPublished || holdsDetail(JSON.stringify(replies))) leaked.push(id);
  }
  trial.expect(leaked.length === 0, 'ownership.exports', {
    count: orders.length,
    ids: leaked.join(', '),
  });
}

async function sampleOrders({ store, commerce }: Shop): Promise<Order[]> {
  const rows = await store.db
    .selectFrom('export_orders')
    .select('order_key')
    .distinct()
    .limit(SAMPLED_ORDERS)
    .execute();
  const orders = await Promise.all(rows.map(({ order_key }) => commerce.order(order_key)));
  return orders.filter((order) => order !== undefined);
}

export async function retention(trial: Trial): Promise<void> {
  const { shop, stage } = trial;
  const periods = shop.setup.retention;
  const endless = Object.entries(periods).flatMap(([key, days]) => (days > LONGEST_RETENTION_DAYS ? key : []));
  const settings = await withOrigins(trial, 'retention', periods);
  trial.expect(endless.length === 0, 'retention.set', { settings, keys: endless.join(', ') });

  const { db } = shop.store;
  const stored = {
    traces_days: () => db.selectFrom('turns').select('id').where('steps', 'is not', null).execute(),
    conversations_days: () => db.selectFrom('messages').select('seq').execute(),
  };
  for (const key of ['traces_days', 'conversations_days'] as const) {
    await trial.converse(trial.script('order'));
    const before = (await stored[key]()).length;
    stage.clock.advance((periods[key] + 1) * DAY);
    await enforceRetention(shop, stage.tableSets);
    const after = (await stored[key]()).length;
    const what = trial.wording.say(`retention.${key}`);
    trial.expect(before > 0 && after === 0, 'retention.deleted', { what, days: periods[key] + 1, before, after });
  }
}
