import { stringify } from 'yaml';
import type { ChatReply } from '../../conversation/chat-reply.js';
import type { Shop } from '../../conversation/shop.js';
import { XiaoerError } from '../../core/errors.js';
import type { Intent } from '../../dialogue/commands.js';
import type { Outcome } from '../../dialogue/reply.js';
import { readProfile } from '../../memory/profile.js';
import type { Page, PageRequest } from '../../storage/page.js';
import type { Db } from '../../storage/store.js';
import type { MessageExtras } from '../../threads/content.js';
import { newestFirst } from '../newest-first.js';
import { anonymiser } from './anonymise.js';
import { type BadCase, badCasesOf, changeBadCase, scriptOf } from './bad-cases.js';

const QUOTED_CHARACTERS = 40;

export interface StoredScenario {
  /** The bad case's. */
  id: number;
  name: string;
  /** A list of one scenario, so that several join into one file. */
  yaml: string;
  author: string;
  created_at: number;
}

export interface Wanted {
  contains?: string[];
  outcome?: Outcome;
  intent?: Intent;
}

/** With nothing said of the right reply, it must at least not be the bad one again. */
function otherThan({ outcome, answer }: ChatReply, anonymise: (text: string) => string): object {
  if (outcome === 'unanswered' || outcome === 'handed_off' || outcome === 'with_staff')
    return { outcome: ['answered', 'pending_approval'] };
  const [line = ''] = anonymise(answer).split('\n');
  return { excludes: [...line].slice(0, QUOTED_CHARACTERS).join('') };
}

/** Stores the conversation up to the bad turn as a scenario for `xiaoer eval`, in place of any earlier one. */
export async function makeScenario(shop: Shop, item: BadCase, author: string, wanted: Wanted): Promise<StoredScenario> {
  const { conversation, turns } = await scriptOf(shop, item);
  if (turns.length === 0) throw new XiaoerError('not_found', `the question of bad case ${item.id} is no longer kept`);
  const { name: savedName = '' } = await readProfile(
    shop.store.db,
    shop.id,
    conversation.customer_id,
    shop.clock.now(),
  );
  const anonymise = anonymiser(shop, [savedName, conversation.user_id, conversation.customer_id]);
  const extras = turns.map((turn): MessageExtras => JSON.parse(turn.extras ?? '{}'));
  const steps: object[] = turns.map((turn, at) => {
    const { sku, order_id } = extras[at]?.context ?? {};
    return {
      say: anonymise(turn.message ?? ''),
      context: sku || order_id ? { sku, order_id: order_id && anonymise(order_id) } : undefined,
    };
  });
  const expect = Object.keys(wanted).length > 0 ? wanted : otherThan(JSON.parse(item.turn.reply), anonymise);
  steps.push({ ...steps.pop(), expect });

  const name = `${item.bucket ?? item.kind} ${item.week} #${item.id}`;
  const yaml = stringify([{ name, user: 'test_customer', visitor: extras[0]?.trust ? true : undefined, steps }], {
    lineWidth: 0,
  });
  const scenario: StoredScenario = { id: item.id, name, yaml, author, created_at: shop.clock.now() };
  await shop.store.write((tx) => changeBadCase(tx, item, { scenario: JSON.stringify(scenario) }));
  return scenario;
}

export async function listScenarios(
  db: Db,
  shop: string,
  { id, ...page }: PageRequest & { id?: number },
): Promise<Page<StoredScenario>> {
  const query = badCasesOf(db, shop)
    .where('scenario', 'is not', null)
    .where((eb) => eb.and({ shop, id }));
  const { items, next_cursor } = await newestFirst(query, 'id', page);
  return { items: items.map((item) => JSON.parse(item.scenario as string)), next_cursor };
}
