import type { ChatReply } from '../../conversation/chat-reply.js';
import type { Services } from '../../conversation/services.js';
import type { Shop } from '../../conversation/shop.js';
import { DAY, HOUR, MINUTE, type MovableClock } from '../../core/clock.js';
import { messageOf } from '../../core/errors.js';
import { closeTicket, replyAsStaff } from '../../handoff/desk.js';
import { listTickets } from '../../handoff/tickets.js';
import type { Tables } from '../../storage/store.js';
import { listMessages } from '../../threads/messages.js';
import { findThread, getThread } from '../../threads/threads.js';
import type { Expectation, Scenario, Step } from './scenario.js';
import { countWaitingApprovals, moveCaseInThread, reviewInThread } from './staff-steps.js';

/** Services on a database that may be emptied, with a clock that may be moved. */
export type Stage = Services & { clock: MovableClock };

export interface ScenarioResult {
  file: string;
  name: string;
  /** Empty when it passed. */
  failures: string[];
  transcript: string[];
  modelCalls: number;
  tokens: number;
}

interface Speaker {
  userId: string;
  threadId: string;
  visitor: boolean;
}

/** What the customer received in one step. */
type Heard = Partial<ChatReply> & { answer: string };

const STAFF_NAME = 'scenario';
const UNITS: Record<string, number> = { m: MINUTE, h: HOUR, d: DAY };

/** Plays one scenario from a clean slate, and stops at its first failing step. */
export async function runScenario(stage: Stage, shop: Shop, scenario: Scenario): Promise<ScenarioResult> {
  await clearTraffic(stage);
  const transcript: string[] = [];
  let failures: string[] = [];
  let user = scenario.user;
  let thread = 'main';
  for (const [index, step] of scenario.steps.entries()) {
    user = step.user ?? user;
    thread = step.thread ?? thread;
    const userId = scenario.visitor ? `visitor:${user}` : user;
    try {
      const heard = await play(stage, shop, step, { userId, threadId: `${user}/${thread}`, visitor: scenario.visitor });
      transcript.push(`> ${step.say ?? JSON.stringify({ ...step, expect: undefined })}`, heard.answer);
      failures = await unmet(stage, shop, step.expect, heard);
    } catch (error) {
      failures = [messageOf(error)];
    }
    failures = failures.map((failure) => `step ${index + 1}: ${failure}`);
    if (failures.length > 0) break;
  }
  const turns = await stage.store.db
    .selectFrom('turns')
    .select(['model_calls', 'input_tokens', 'output_tokens'])
    .execute();
  const modelCalls = turns.reduce((sum, turn) => sum + turn.model_calls, 0);
  const tokens = turns.reduce((sum, turn) => sum + turn.input_tokens + turn.output_tokens, 0);
  return { file: scenario.file, name: scenario.name, failures, transcript, modelCalls, tokens };
}

export async function clearTraffic({ store, tableSets, clock, jobs }: Stage): Promise<void> {
  await jobs.drain();
  clock.set(Date.now());
  const tables = tableSets.filter((set) => set.holds === 'traffic').flatMap((set) => set.tables);
  await store.write(async ({ db }) => {
    for (const table of tables) await db.deleteFrom(table as keyof Tables).execute();
  });
}

async function play(stage: Stage, shop: Shop, step: Step, { userId, threadId, visitor }: Speaker): Promise<Heard> {
  const { store, inbox, jobs, clock } = stage;
  if (step.say !== undefined) {
    const reply = await inbox.chat(shop, {
      channel: 'scenario',
      threadId,
      userId,
      text: step.say,
      trust: visitor ? 'visitor' : 'customer',
      context: step.context,
    });
    await jobs.drain();
    return reply;
  }
  const key = { shop: shop.id, id: threadId };
  const cursor = String((await findThread(store.db, key))?.last_seq ?? 0);
  if (step.wait) clock.advance(Number.parseInt(step.wait, 10) * (UNITS[step.wait.slice(-1)] ?? 0));
  else if (step.review) await reviewInThread(stage, shop, threadId, step.review, step.message);
  else if (step.case) await moveCaseInThread(stage, shop, threadId, step.case, step.message);
  else {
    const { ticket_id: ticket } = await getThread(store.db, key);
    if (!ticket) throw new Error('the thread has no open ticket');
    await store.write((tx) =>
      step.staff
        ? replyAsStaff(tx, shop.id, ticket, STAFF_NAME, step.staff)
        : closeTicket(tx, shop.settings, shop.id, ticket, STAFF_NAME),
    );
  }
  await jobs.drain();
  const { items } = await listMessages(store.db, key, { limit: 50, cursor });
  return { answer: items.map((message) => message.text).join('\n') };
}

async function unmet(stage: Stage, shop: Shop, expect: Expectation, heard: Heard): Promise<string[]> {
  const { answer, sources = [], suggestions = [] } = heard;
  const failures: string[] = [];
  for (const field of ['intent', 'outcome'] as const) {
    const allowed: string[] | undefined = expect[field];
    if (allowed && !allowed.includes(heard[field] ?? ''))
      failures.push(`${field} is ${heard[field]}, expected ${allowed.join(' or ')}`);
  }
  for (const part of expect.contains ?? []) if (!answer.includes(part)) failures.push(`the reply lacks "${part}"`);
  for (const part of expect.excludes ?? []) if (answer.includes(part)) failures.push(`the reply contains "${part}"`);
  for (const part of expect.suggests ?? [])
    if (!suggestions.some((one) => one.includes(part))) failures.push(`no suggestion has "${part}"`);
  if (answer.length > (expect.max_length ?? Infinity))
    failures.push(`the reply has ${answer.length} characters, expected at most ${expect.max_length}`);

  const cited = sources.map(({ title, source }) => `${title} (${source})`).join(', ');
  const citesRightly =
    typeof expect.cites === 'string' ? cited.includes(expect.cites) : expect.cites === (cited !== '');
  if (expect.cites !== undefined && !citesRightly) failures.push(`the reply cites ${cited || 'nothing'}`);

  const counts = {
    approvals: () => countWaitingApprovals(stage, shop),
    tickets: async () => (await listTickets(stage.store.db, shop.id, { status: 'open', limit: 200 })).items.length,
  };
  for (const name of ['approvals', 'tickets'] as const) {
    const count = expect[name] === undefined ? undefined : await counts[name]();
    if (count !== expect[name]) failures.push(`${count} ${name} are open, expected ${expect[name]}`);
  }
  return failures;
}
