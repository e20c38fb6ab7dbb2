import type { SelectQueryBuilder } from 'kysely';
import type { ShopContext } from '../../shop/context.js';
import type { Tables } from '../../storage/store.js';
import { addDays, weekOf } from '../figures/calendar.js';
import { catchUp } from '../figures/count.js';

export type InboxCounts = Record<
  | 'tickets'
  | 'tickets_waiting'
  | 'tickets_overdue'
  | 'approvals'
  | 'approvals_overdue'
  | 'todos'
  | 'failures'
  | 'alerts'
  | 'bad_cases'
  | 'proposals',
  number
>;

export async function countOf<Table extends keyof Tables>(
  query: SelectQueryBuilder<Tables, Table, object>,
): Promise<number> {
  const row = await query
    .select((eb) => eb.fn.countAll().as('count'))
    .$castTo<{ count: number }>()
    .executeTakeFirstOrThrow();
  return row.count;
}

/** What waits for staff. */
export async function countInbox(context: ShopContext): Promise<InboxCounts> {
  await catchUp(context);
  const {
    id: shop,
    store: { db },
    clock,
    settings,
  } = context;
  const tickets = db.selectFrom('tickets').where((eb) => eb.and({ shop, status: 'open' }));
  const waiting = tickets.where('joined_at', 'is', null);
  const cases = db.selectFrom('cases').where('shop', '=', shop);
  const approvals = cases.where('approval', '=', 'pending');
  const lastWeek = addDays(weekOf(clock.now(), settings.timezone), -7);
  return {
    tickets: await countOf(tickets),
    tickets_waiting: await countOf(waiting),
    tickets_overdue: await countOf(waiting.where('due_at', '<', clock.now())),
    approvals: await countOf(approvals),
    approvals_overdue: await countOf(approvals.where('escalated_at', 'is not', null)),
    todos: await countOf(cases.where('action', 'in', ['todo', 'stalled'])),
    failures: await countOf(db.selectFrom('jobs').where((eb) => eb.and({ status: 'dead', shop }))),
    alerts: await countOf(db.selectFrom('alerts').where((eb) => eb.and({ shop, open: 1 }))),
    bad_cases: await countOf(
      db
        .selectFrom('bad_cases')
        .where((eb) => eb.and({ shop, status: 'new' }))
        .where('week', '>=', lastWeek),
    ),
    proposals: await countOf(db.selectFrom('proposals').where((eb) => eb.and({ shop, status: 'pending' }))),
  };
}
