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
import { type FaqFigures, type FaqTrial, faqFigures } from './faq-figures.js';

export interface LabelledQuery {
  message: string;
  /** The right entry's `questionKey`; empty where the FAQ does not cover the message. */
  question: string;
}

/** Few enough that the encoder still remembers each one when it is searched for. */
const EMBEDDED_TOGETHER = 64;
const ATTEMPTS = 30;

/** A chat goes on without a vector that comes late. A measurement waits for it. */
async function embedPatiently(encoder: Encoder, text: string, attempts = ATTEMPTS): Promise<unknown> {
  const vector = encoder.embedQuery(text);
  return attempts > 1 ? vector.catch(() => embedPatiently(encoder, text, attempts - 1)) : vector;
}

async function writeFaq(folder: string, entries: FaqEntry[]): Promise<void> {
  const rows = entries.map(({ question, similar, answer }) => ({ question, similar: similar.join('|'), answer }));
  await mkdir(join(folder, 'knowledge'), { recursive: true });
  await writeFile(join(folder, 'knowledge', 'faq.csv'), stringify(rows, { header: true, bom: true }));
}

async function ask(served: Knowledge[], encoder: Encoder, queries: LabelledQuery[]): Promise<FaqFigures[]> {
  const trials = served.map((): FaqTrial[] => []);
  for (let start = 0; start < queries.length; start += EMBEDDED_TOGETHER) {
    const page = queries.slice(start, start + EMBEDDED_TOGETHER);
    if (encoder.state === 'ready') await Promise.all(page.map(({ message }) => embedPatiently(encoder, message)));
    for (const [at, knowledge] of served.entries()) {
      for (const { message, question } of page) {
        const { decision, hits } = await knowledge.search(message);
        const rank = hits.findIndex(({ title }) => questionKey(title) === question);
        trials[at]?.push({ covered: question !== '', rank, score: hits[0]?.score ?? 0, decision });
      }
    }
  }
  return trials.map(faqFigures);
}

/** Serves each FAQ as a shop's knowledge with default settings, and puts the same queries to each. */
export async function measureFaqs(
  faqs: FaqEntry[][],
  queries: LabelledQuery[],
): Promise<{ encoder: string; figures: FaqFigures[] }> {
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
    for (const [at, entries] of faqs.entries()) {
      const shop = shopNamed(String(at));
      await writeFaq(shop.folder, entries);
      const knowledge = createKnowledge(shop, encoder);
      served.push(knowledge);
      await knowledge.load();
      await knowledge.settled();
    }
    const inUse = served.every(({ encoderState }) => encoderState === 'ready');
    return { encoder: inUse ? encoder.id : 'none', figures: await ask(served, encoder, queries) };
  } finally {
    await Promise.all([...served.map((knowledge) => knowledge.close()), encoders.close()]);
    await store.close();
    await rm(root, { recursive: true, force: true });
  }
}
