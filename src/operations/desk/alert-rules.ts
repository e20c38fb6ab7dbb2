import { sql } from 'kysely';
import { MINUTE, SECOND } from '../../core/clock.js';
import type { ShopContext } from '../../shop/context.js';
import { type Values, Voice } from '../../shop/replies.js';
import { openAlerts, raiseAlert, resolveAlert } from '../../threads/alerts.js';
import { countInbox } from './counts.js';

/** On a busy shop, the latest of the window. */
const MOST_TURNS = 500;
/** An incident ends well below its limit, so a figure that hovers there is one incident and not many. */
const RECOVERED = 0.5;
/** One failed or slow turn is not an incident, however quiet the shop. */
const FEWEST_BAD_TURNS = 3;

interface Reading {
  kind: string;
  /** The figure as a share of its limit. */
  level: number;
  /** False when there is too little traffic to raise an alert on. */
  telling: boolean;
  values: Values;
}

async function readTurns({ id, store, clock, setup: { alerts } }: ShopContext): Promise<Reading[]> {
  const minutes = alerts.window_minutes;
  const turns = await store.db
    .selectFrom('turns')
    // A customer's own quotation marks are escaped in the trace, so only a step's key can match.
    .select(['duration_ms', sql<number>`case when steps like '%"error":"%' then 1 else 0 end`.as('failed')])
    .where('shop', '=', id)
    .where('created_at', '>', clock.now() - minutes * MINUTE)
    .orderBy('created_at', 'desc')
    .limit(MOST_TURNS)
    .execute();
  if (turns.length === 0) return [];
  const enough = turns.length >= alerts.least_turns;
  const failed = turns.filter((turn) => turn.failed).length;
  const seconds = turns.map((turn) => turn.duration_ms / SECOND).sort((a, b) => a - b);
  const p95 = seconds[Math.ceil(seconds.length * 0.95) - 1] ?? 0;
  const slow = seconds.filter((taken) => taken >= alerts.latency_seconds).length;
  return [
    {
      kind: 'error_rate',
      level: failed / turns.length / alerts.error_rate,
      telling: enough && failed >= FEWEST_BAD_TURNS,
      values: { minutes, failed, turns: turns.length },
    },
    {
      kind: 'latency',
      level: p95 / alerts.latency_seconds,
      telling: enough && slow >= FEWEST_BAD_TURNS,
      values: { minutes, seconds: p95.toFixed(1) },
    },
  ];
}

async function readQueues(shop: ShopContext): Promise<Reading[]> {
  const { waiting_tickets, overdue_approvals } = shop.setup.alerts;
  const { tickets_waiting: tickets, approvals_overdue: approvals } = await countInbox(shop);
  return [
    { kind: 'ticket_backlog', level: tickets / waiting_tickets, telling: true, values: { count: tickets } },
    { kind: 'overdue_approvals', level: approvals / overdue_approvals, telling: true, values: { count: approvals } },
  ];
}

/** Raises and resolves the alerts on errors, latency and the two queues. With no traffic the first two stay as they are. */
export async function checkAlerts(shop: ShopContext): Promise<void> {
  const { id, store, settings } = shop;
  const open = new Set((await openAlerts(store.db, id)).map(({ kind }) => kind));
  for (const { kind, level, telling, values } of [...(await readTurns(shop)), ...(await readQueues(shop))]) {
    if (open.has(kind) && level <= RECOVERED) await store.write((tx) => resolveAlert(tx, id, kind));
    if (!open.has(kind) && level >= 1 && telling) {
      const text = new Voice(settings, settings.language).say(`operations.alert.${kind}`, values);
      await store.write((tx) => raiseAlert(tx, id, kind, text));
    }
  }
}
