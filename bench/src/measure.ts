import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import type { TraceStep } from '../../dist/core/trace.js';
import { allRight, Customers, type Played } from './customers.js';
import { scriptBaseline, scriptXiaoer } from './model-script.js';
import type { ModelServer } from './model-server.js';
import { median } from './statistics.js';
import { type Launch, System } from './system.js';
import { type Kind, MIX, Workload } from './workload.js';

export interface Figures {
  encoder: string;
  calls: number;
  promptTokens: number;
  firstText: number;
  documentFirstText: number;
  statusTurns: number;
  mixTurns: number;
  mixTurnsOnWords: number;
  lateTime: number;
  lateBytes: number;
  kilobytesPerTurn: number;
  megabytes: number;
  /** Conversations that ended with the right answer, and all of them. */
  right: Record<Kind, [number, number]>;
}

const AT_ONCE = 32;
const LONG_THREADS = 6;
/** Turns 1 to 20 stand for turn 5, and turns 481 to 500 for turn 500. */
const STRETCH = 20;

interface Run {
  system: System;
  customers: Customers;
  workload: Workload;
}

async function running<T>(
  launch: Launch,
  model: ModelServer,
  data: string,
  work: (run: Run) => Promise<T>,
): Promise<T> {
  const system = await System.start(launch);
  try {
    await system.untilEmbedded();
    const customers = new Customers(system);
    model.script = (request) =>
      (launch.name === 'xiaoer' ? scriptXiaoer : scriptBaseline)(request, customers.whereabouts);
    return await work({ system, customers, workload: new Workload(data) });
  } finally {
    await system.stop();
  }
}

/** Pages in use, so rows and their indexes. */
async function bytesStored(system: System): Promise<number> {
  const { name, data } = system.launch;
  // Reading the figures makes Xiaoer store what it counts in the background.
  if (name === 'xiaoer') await system.call('/api/stats');
  const database = new Database(join(data, name === 'xiaoer' ? 'xiaoer.db' : 'agent.db'), { readonly: true });
  const read = (pragma: string): number => database.pragma(pragma, { simple: true }) as number;
  const bytes = (read('page_count') - read('freelist_count')) * read('page_size');
  database.close();
  return bytes;
}

/** The median of three rounds after a warm-up. */
async function orderStatus({
  system,
  customers,
  workload,
}: Run): Promise<Pick<Figures, 'statusTurns' | 'kilobytesPerTurn'>> {
  const count = system.launch.name === 'xiaoer' ? 4000 : 500;
  await customers.playAll(workload.orderStatus(count), AT_ONCE);
  const before = await bytesStored(system);
  const rates: number[] = [];
  for (let round = 0; round < 3; round++) {
    const { played, turnsPerSecond } = await customers.playAll(workload.orderStatus(count), AT_ONCE);
    allRight(played);
    rates.push(turnsPerSecond);
  }
  return { statusTurns: median(rates), kilobytesPerTurn: ((await bytesStored(system)) - before) / (3 * count) / 1024 };
}

async function longThreads({ system, customers, workload }: Run): Promise<Pick<Figures, 'lateTime' | 'lateBytes'>> {
  const threads = workload.orderStatus(LONG_THREADS, 500);
  async function stretch(from: number, to: number, atOnce: number): Promise<{ time: number; bytes: number }> {
    const before = await bytesStored(system);
    const { played } = await customers.playAll(
      threads.map((thread) => ({ ...thread, messages: thread.messages.slice(from, to) })),
      atOnce,
    );
    const time = median(allRight(played).flatMap(({ answers }) => answers.map(({ firstText }) => firstText)));
    return { time, bytes: (await bytesStored(system)) - before };
  }
  const early = await stretch(0, STRETCH, 1);
  await stretch(STRETCH, 500 - STRETCH, LONG_THREADS);
  const late = await stretch(500 - STRETCH, 500, 1);
  return { lateTime: late.time / early.time, lateBytes: late.bytes / early.bytes };
}

/** Whether the turn's one model call wrote an answer that passed the guard. */
async function wasWrittenAtOnce(system: System, traceId: string): Promise<boolean> {
  const { steps, model_calls } = await system.call<{ steps: TraceStep[]; model_calls: number }>(
    `/api/traces/${traceId}`,
  );
  return model_calls === 1 && steps.some(({ kind, detail }) => kind === 'guard' && detail?.status === 'written');
}

/** Of Xiaoer's document turns, those routed locally. The baseline has no traces, and all of its count. */
async function modelWrittenDocuments(system: System, played: Played[]): Promise<number[]> {
  const answers = played.flatMap(({ conversation, answers }) => (conversation.kind === 'document' ? answers : []));
  const times: number[] = [];
  for (const { trace_id, firstText } of answers)
    if (!trace_id || (await wasWrittenAtOnce(system, trace_id))) times.push(firstText);
  return times;
}

export async function measure(launch: Launch, model: ModelServer, data: string): Promise<Figures> {
  const withEncoder = await running(launch, model, data, async (run) => {
    const { system, customers, workload } = run;
    const [warmUp, timed, loaded] = [workload.mix(200), workload.mix(200), workload.mix(1000)];
    await customers.playAll(warmUp, AT_ONCE);
    await sleep(1000);

    Object.assign(model, { paced: true, requests: [] });
    const { played } = await customers.playAll(timed, 8, true);
    // Background calls, such as summaries, count too.
    await sleep(3000);
    model.paced = false;
    const cost = { calls: model.requests.length / timed.length, promptTokens: model.promptTokens() / timed.length };

    const capacity = await customers.playAll(loaded, AT_ONCE);
    const all = [...played, ...capacity.played];
    const tally = (kind: string): [number, number] => {
      const ofKind = all.filter(({ conversation }) => conversation.kind === kind);
      return [ofKind.filter(({ right }) => right).length, ofKind.length];
    };
    return {
      encoder: system.encoder,
      ...cost,
      firstText: median(played.flatMap(({ answers }) => answers.map(({ firstText }) => firstText))),
      documentFirstText: median(await modelWrittenDocuments(system, played)),
      mixTurns: capacity.turnsPerSecond,
      right: Object.fromEntries(Object.keys(MIX).map((kind) => [kind, tally(kind)])) as Figures['right'],
      ...(await orderStatus(run)),
      ...(await longThreads(run)),
    };
  });

  const wordsAlone = { ...launch, data: `${launch.data}-words`, env: { ...launch.env, XIAOER_EMBEDDING: 'off' } };
  const onWords = await running(wordsAlone, model, data, async ({ system, customers, workload }) => {
    await customers.playAll(workload.mix(400), AT_ONCE);
    const samples = [system.megabytes()];
    const sampler = setInterval(() => samples.push(system.megabytes()), 1000);
    const { turnsPerSecond } = await customers.playAll(workload.mix(1000), AT_ONCE);
    clearInterval(sampler);
    return { mixTurnsOnWords: turnsPerSecond, megabytes: Math.max(...samples, system.megabytes()) };
  });
  return { ...withEncoder, ...onWords };
}
