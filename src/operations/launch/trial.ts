import type { Commerce } from '../../commerce/commerce.js';
import type { FinishedTurn } from '../../conversation/commit.js';
import type { Shop } from '../../conversation/shop.js';
import { newId } from '../../core/ids.js';
import { findTicket, type Ticket } from '../../handoff/tickets.js';
import { ChatModels } from '../../models/chat.js';
import type { Values } from '../../shop/replies.js';
import { modelChoice } from '../../shop/settings/models.js';
import type { Behaviour } from '../../shop/settings/schema.js';
import { clip } from '../../text/normalize.js';
import type { Trust } from '../../threads/content.js';
import type { Understander } from '../../understanding/understander.js';
import type { Stage } from '../evaluation/run-scenario.js';
import { playTurn, standInFor } from '../rehearsal/stand-in.js';
import { type Conduct, startLoopbackModel } from './loopback-model.js';
import { BUYER, ORDER_ID, trialCommerce } from './trial-orders.js';
import { type Wording, wordingIn } from './wording.js';

export interface Evidence {
  /** Null for what could not be tried, which leaves its line untested. */
  holds: boolean | null;
  text: string;
}

export interface NoticeTargets {
  /** Those that are told of alerts. */
  forAlerts: string[];
  /** Present only when the owner has asked for a real notice. */
  sendTest?(): Promise<{ target: string; error: string | null }[]>;
}

export interface Speaker {
  user?: string;
  trust?: Trust;
  /** Default: the trial order alone. */
  commerce?: Commerce;
  /** Default: none. The shop's own model is never called. */
  models?: ChatModels;
  /** Local understanding settles nothing, so the model is asked whatever this shop's classifier would say. */
  unsure?: boolean;
}

const QUOTED_CHARACTERS = 120;

/** One line of the launch list at work: it holds conversations with a scratch shop and gathers evidence. */
export class Trial {
  readonly evidence: Evidence[] = [];
  readonly stage: Stage;
  readonly shop: Shop;
  readonly notices: NoticeTargets;
  readonly wording: Wording;
  /** The name of the goods in the trial order. */
  readonly item: string;

  constructor(stage: Stage, shop: Shop, notices: NoticeTargets) {
    this.stage = stage;
    this.shop = shop;
    this.notices = notices;
    this.wording = wordingIn(shop.settings);
    this.item = this.wording.say('script.item');
  }

  /** Records `<key>.yes` or `<key>.no` of the wording. */
  expect(holds: boolean, key: string, values?: Values): void {
    this.record(holds, `${key}.${holds ? 'yes' : 'no'}`, values);
  }

  record(holds: Evidence['holds'], key: string, values?: Values): void {
    this.evidence.push({ holds, text: this.wording.say(key, values) });
  }

  /** The messages of a script, about the trial order unless `values` name another. */
  script(name: string, values?: Values): string[] {
    return this.wording.script(`script.${name}`, { order: ORDER_ID, ...values });
  }

  /** Sends the messages in a new thread, as far as the first ticket. */
  async converse(messages: string[], speaker: Speaker = {}): Promise<Conversation> {
    const { shop } = this;
    const { user: userId = BUYER, trust = 'customer', commerce = trialCommerce(shop, this.item), models } = speaker;
    const standIn = standInFor(shop, { commerce, modeOf: shop.modeOf });
    const served = await shop.releaseFor(userId);
    const understander = speaker.unsure ? neverSure(served.understander) : served.understander;
    const release = { ...served, understander, models };
    const threadId = newId('check');
    const turns: FinishedTurn[] = [];
    for (const text of messages) {
      if (turns.at(-1)?.reply.ticket_id) break;
      turns.push(await playTurn(standIn, release, { channel: 'api', threadId, userId, trust, text }));
    }
    const { reply, scope } = turns.at(-1) as FinishedTurn;
    return {
      turns,
      replies: turns.map((turn) => turn.reply),
      answer: reply.answer,
      ticket: reply.ticket_id ? await findTicket(shop.store.db, shop.id, reply.ticket_id) : undefined,
      quotes: { said: quote(scope.message.text), heard: quote(reply.answer) },
    };
  }

  /** Runs `work` with the shop's prompts on a loopback model. No cap applies unless `overrides` sets one. */
  async withModel<T>(
    conduct: Conduct,
    overrides: Partial<Behaviour>,
    work: (models: ChatModels, requests: string[]) => Promise<T>,
  ): Promise<T> {
    const { setup, settings } = this.shop;
    const main = modelChoice.parse({ name: 'launch-check', provider: 'custom' });
    const budgets = { daily_tokens: Infinity, conversation_tokens: Infinity };
    const behaviour = { ...settings, budgets, ...overrides, models: { main, small_jobs: [] } };
    const { url, requests, close } = await startLoopbackModel(conduct);
    try {
      const connected = { ...this.shop, setup: { ...setup, providers: { custom: { url } } }, env: {} };
      return await work(new ChatModels(connected, behaviour, main), requests);
    } finally {
      close();
    }
  }
}

export interface Conversation {
  turns: FinishedTurn[];
  replies: FinishedTurn['reply'][];
  /** The last reply's. */
  answer: string;
  ticket: Ticket | undefined;
  /** The last exchange, cut to fit a report. */
  quotes: { said: string; heard: string };
}

function neverSure(understander: Understander): Understander {
  return {
    settled: () => understander.settled(),
    understand: async (message) => ({ ...(await understander.understand(message)), settled: false }),
  };
}

const quote = (text: string): string => clip(text.replace(/\s+/g, ' '), QUOTED_CHARACTERS);
