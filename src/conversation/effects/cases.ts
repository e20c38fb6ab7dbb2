import { goodsComeBack } from '../../approvals/actions.js';
import { awaitsParcel, type Case, changeCase, getCase, isWithdrawable, lockCase } from '../../approvals/cases.js';
import { lockOrderFile, openCase } from '../../approvals/open-case.js';
import { assess } from '../../approvals/policy.js';
import { recordParcel, withdrawCase } from '../../approvals/steps.js';
import { caseValues, describeCase, nameItems, returnAddress } from '../../approvals/wording.js';
import { linkCustomer, spendLinkCode } from '../../commerce/identity/links.js';
import { recordAttempt } from '../../commerce/identity/proofs.js';
import type { CaseEffects } from '../../dialogue/ports/orders.js';
import { mergeMemory } from '../../memory/forget.js';
import type { Voice } from '../../shop/replies.js';
import type { Behaviour } from '../../shop/settings/schema.js';
import type { Tx } from '../../storage/store.js';
import { type EffectHandlers, type EffectResult, StaleTurn } from './handler.js';

/** Links a visitor to a customer, and brings along what was remembered about the visitor. */
export async function linkVisitor(tx: Tx, shop: string, visitorId: string, customerId: string): Promise<void> {
  await linkCustomer(tx, shop, visitorId, customerId);
  await mergeMemory(tx, shop, visitorId, customerId);
}

function reporting(item: Case, text: string): EffectResult {
  const waiting = item.approval === 'pending' && item.approval_id;
  return waiting ? { text, outcome: 'pending_approval', approvalId: waiting } : { text };
}

function reportExisting(voice: Voice, settings: Behaviour, item: Case): EffectResult {
  return reporting(item, voice.sentences([voice.say('case.exists'), describeCase(voice, settings, item)]));
}

function describeNewCase(voice: Voice, settings: Behaviour, item: Case): string {
  const values = { ...caseValues(voice, item), ...item.details, items: nameItems(voice, item.items) };
  if (item.type === 'chase') return voice.say('case.opened_chase', values);
  const waiting = item.approval === 'pending';
  const comesBack = goodsComeBack(item.type);
  return voice.sentences([
    voice.say('case.opened', values),
    item.items.length > 0 && voice.say('case.items', values),
    item.amount !== null && voice.say('case.amount', values),
    item.details?.address && voice.say('case.new_address', values),
    item.details?.title && voice.say('case.title', values),
    item.details?.email && voice.say('case.email', values),
    item.details?.wanted && voice.say('case.wanted', values),
    item.details?.note && voice.say('case.note', values),
    item.type === 'refund' && item.ground === 'in_transit' && voice.say('case.intercept'),
    voice.say(waiting ? 'case.under_review' : 'case.approved_at_once'),
    waiting && comesBack && voice.say('case.then_send_back'),
    waiting && comesBack && returnAddress(voice, settings),
  ]);
}

export const caseEffects: EffectHandlers<CaseEffects> = {
  async openCase(tx, { shop, thread, customer, release: { settings }, now }, voice, { wish, order }) {
    const file = await lockOrderFile(tx, shop.id, order);
    const verdict = assess(wish, file, settings, now);
    if (verdict.kind === 'existing') return reportExisting(voice, settings, verdict.case);
    if (verdict.kind !== 'allowed') throw new StaleTurn();
    const replaced = verdict.replaces && (await withdrawCase(tx, verdict.replaces));
    const { type, details = {} } = wish;
    const fresh = { ...verdict, shop: shop.id, type, details, userId: customer.id, threadId: thread.id };
    const item = await openCase(tx, settings, file, fresh);
    return reporting(
      item,
      voice.sentences([replaced && describeCase(voice, settings, replaced), describeNewCase(voice, settings, item)]),
    );
  },

  async repeatCase(tx, { shop, release }, voice, { item }) {
    return reportExisting(voice, release.settings, await getCase(tx.db, shop.id, item.id));
  },

  async withdrawCase(tx, { release }, voice, { item }) {
    const locked = await lockCase(tx, item);
    if (locked.step === 'withdrawn') return {};
    if (!isWithdrawable(locked)) throw new StaleTurn();
    return { text: describeCase(voice, release.settings, await withdrawCase(tx, locked)) };
  },

  async recordParcel(tx, _scope, voice, { item, trackingNo }) {
    const locked = await lockCase(tx, item);
    if (!awaitsParcel(locked) && locked.step !== 'sent_back') throw new StaleTurn();
    await recordParcel(tx, locked, trackingNo, { actor: 'customer' });
    return { text: voice.say('case.parcel_noted', { case: item.id, tracking: trackingNo }) };
  },

  async addDetails(tx, _scope, voice, { item, details }) {
    const locked = await lockCase(tx, item);
    // What staff approved is what gets sent, so a request changes only while it waits.
    if (locked.approval !== 'pending') throw new StaleTurn();
    await changeCase(tx, locked, { details }, { event: 'details_added', actor: 'customer' });
    return { text: voice.say('case.details_noted', { case: item.id }) };
  },

  async recordProof(tx, { shop, customer }, _voice, { orderId, right }) {
    if (!(await recordAttempt(tx, { shop: shop.id, userId: customer.id, orderId }, right))) throw new StaleTurn();
    return {};
  },

  async linkByCode(tx, { shop, thread }, voice, { code }) {
    const customerId = await spendLinkCode(tx, shop.id, code);
    if (customerId === undefined) return { text: voice.say('order.bad_code'), outcome: 'unanswered' };
    await linkVisitor(tx, shop.id, thread.user_id, customerId);
    return { text: voice.say('order.linked') };
  },
};
