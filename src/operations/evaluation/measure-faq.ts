import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import { systemClock as clock } from '../../core/clock.js';
import { createLog } from '../../core/log.js';
import type { FaqEntry } from '../../knowledge/items.js';
import { createKnowledge, type Knowledge } from '../../knowledge/knowledge.js';
import { questionKey } from '../../knowledge/matching/faq-index.js';
import { knowledgeTables } from '../../knowledge/tables.js';
import { createEncoders, type Encoder } from '../../models/encoder.js';
import type { ShopContext } from '../../shop/context.js';
import { shopFileSchema } from '../../shop/settings/schema.js';
import { openStore } from '../../storage/open.js';
import { type FaqFigures, type FaqTrial, faqFigures, isOffered } from './faq-figures.js';

export interface LabelledQuery {
  message: string;
  /** The right entry's `questionKey`; empty where the FAQ does not cover the message. */
  question: string;
}

export interface FaqMeasures {
  encoder: string;
  /** With all of each entry's wordings. */
  all: FaqFigures;
  /** With only its question. */
  one: FaqFigures;
  /** On every second query, after those of the others that were offered the right entry became its wordings. */
  picked: FaqFigures;
}

/** Few enough that the encoder still remembers each one when it is searched for. */
const EMBEDDED_TOGETHER = 64;
const ATTEMPTS = 30;

/** A chat goes on without a vector that comes late. A measurement waits for it. */
async function embedPatiently(encoder: Encoder, text: string, attempts = ATTEMPTS): Promise<unknown> {
  const vector = encoder.embedQuery(text);
  return attempts > 1 ? vector.catch(() => embedPatiently(encoder, text, attempts - 1)) : vector;
}

async function writeFaq(folder: string, entries: FaqEntry[], similarTo: (entry: FaqEntry) => string[]): Promise<void> {
  const rows = entries.map((entry) => ({
    question: entry.question,
    similar: similarTo(entry).join('|'),
    answer: entry.answer,
  }));
  await mkdir(join(folder, 'knowledge'), { recursive: true });
  await writeFile(join(folder, 'knowledge', 'faq.csv'), stringify(rows, { header: true, bom: true }));
}

async function ask(knowledge: Knowledge, encoder: Encoder, queries: LabelledQuery[]): Promise<FaqTrial[]> {
  const trials: FaqTrial[] = [];
  for (let start = 0; start < queries.length; start += EMBEDDED_TOGETHER) {
    const page = queries.slice(start, start + EMBEDDED_TOGETHER);
    if (encoder.state === 'ready') await Promise.all(page.map(({ message }) => embedPatiently(encoder, message)));
    for (const { message, question } of page) {
      const { decision, hits } = await knowledge.search(message);
      const rank = hits.findIndex(({ title }) => questionKey(title) === question);
      trials.push({ covered: question !== '', rank, score: hits[0]?.score ?? 0, decision });
    }
  }
  return trials;
}

/** Serves the FAQ as a shop's knowledge with default settings, in each of three states, and puts the queries to it. */
export async function measureFaq(entries: FaqEntry[], queries: LabelledQuery[]): Promise<FaqMeasures> {
  const root = await mkdtemp(join(tmpdir(), 'xiaoer-faq-'));
  const log = createLog('warn');
  const store = await openStore({ databaseUrl: undefined, dataFolder: root, tableSets: knowledgeTables, clock, log });
  const encoders = createEncoders();
  const served: Knowledge[] = [];
  try {
    const chinese = queries.filter(({ message }) => /\p{Script=Han}/u.test(message)).length > queries.length / 2;
    const settings = shopFileSchema.parse({ language: chinese ? 'zh' : 'en' });
    const common = { store, clock, log, settings, setup: settings, env: process.env, announce: console.error };
    const shopNamed = (id: string): ShopContext => ({
      ...common,
      id,
      folder: join(root, id),
      demo: false,
      scratch: true,
    });
    const encoder = encoders.forShop(shopNamed('0'));
    const tryWith = async (similarTo: (entry: FaqEntry) => string[], asked: LabelledQuery[]): Promise<FaqTrial[]> => {
      const shop = shopNamed(String(served.length));
      await writeFaq(shop.folder, entries, similarTo);
      const knowledge = createKnowledge(shop, encoder);
      served.push(knowledge);
      await knowledge.load();
      await knowledge.settled();
      return ask(knowledge, encoder, asked);
    };
    const all = await tryWith(({ similar }) => similar, queries);
    const one = await tryWith(() => [], queries);
    const picks = queries.filter((_, at) => at % 2 === 0 && isOffered(one[at] as FaqTrial));
    const picked = await tryWith(
      (entry) => picks.filter(({ question }) => question === questionKey(entry.question)).map(({ message }) => message),
      queries.filter((_, at) => at % 2 === 1),
    );
    const inUse = served.every(({ encoderState }) => encoderState === 'ready');
    return {
      encoder: inUse ? encoder.id : 'none',
      all: faqFigures(all),
      one: faqFigures(one),
      picked: faqFigures(picked),
    };
  } finally {
    await Promise.all([...served.map((knowledge) => knowledge.close()), encoders.close()]);
    await store.close();
    await rm(root, { recursive: true, force: true });
  }
}
