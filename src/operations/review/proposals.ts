import type { Selectable } from 'kysely';
import type { Shop } from '../../conversation/shop.js';
import { XiaoerError } from '../../core/errors.js';
import { addWordings, createEntry, getEntry } from '../../knowledge/editing.js';
import { FAQ_LIMITS } from '../../knowledge/limits.js';
import { entryDraftSchema } from '../../knowledge/managed.js';
import type { Page, PageRequest } from '../../storage/page.js';
import type { Db, Tx } from '../../storage/store.js';
import { clip } from '../../text/normalize.js';
import { DESK_TOPIC } from '../../threads/notices.js';
import { newestFirst } from '../newest-first.js';
import type { ProposalStatus } from '../vocabulary.js';
import { anonymiser } from './anonymise.js';
import { MOST_IN_GROUP, takeGaps } from './gaps.js';
import type { ProposalRow } from './tables.js';

export type Proposal = Selectable<ProposalRow> & { wordings: string[] };

export interface Wording {
  question?: string;
  answer?: string;
}

const proposalsOf = (db: Db, shop: string) => db.selectFrom('proposals').selectAll().where('shop', '=', shop);

/** Knowledge outlives a customer's erasure, so their words enter it without personal details. */
async function withWordings(shop: Shop, row: Selectable<ProposalRow>): Promise<Proposal> {
  const asked = await shop.store.db
    .selectFrom('gaps')
    .select('question')
    .where((eb) => eb.and({ shop: shop.id, proposal_id: row.id }))
    .groupBy('question')
    .orderBy((eb) => eb.fn.countAll(), 'desc')
    .orderBy((eb) => eb.fn.min('created_at'))
    .limit(MOST_IN_GROUP)
    .execute();
  const wordings = [...new Set(asked.map(({ question }) => clip(anonymiser(shop)(question), FAQ_LIMITS.question)))];
  return { ...row, question: row.question ?? wordings[0] ?? null, wordings };
}

async function getProposal(shop: Shop, id: number): Promise<Proposal> {
  const row = await proposalsOf(shop.store.db, shop.id).where('id', '=', id).executeTakeFirst();
  if (!row) throw new XiaoerError('not_found', `there is no proposal ${id}`);
  return withWordings(shop, row);
}

export async function listProposals(
  shop: Shop,
  { status, ...page }: PageRequest & { status?: ProposalStatus },
): Promise<Page<Proposal>> {
  const query = proposalsOf(shop.store.db, shop.id).where((eb) => eb.and({ shop: shop.id, status }));
  const { items, next_cursor } = await newestFirst(query, 'id', page);
  return { items: await Promise.all(items.map((row) => withWordings(shop, row))), next_cursor };
}

/** New wordings for the entry `entry_id`, or without one a new entry. Nothing is served until it is approved. */
export async function propose(
  shop: Shop,
  author: string,
  { keys, entry_id, ...written }: Wording & { keys: string[]; entry_id?: string },
): Promise<Proposal> {
  const { question, answer } = entry_id === undefined ? written : getEntry(shop, entry_id);
  const kind = entry_id === undefined ? 'entry' : 'wordings';
  const id = await shop.store.write(async (tx) => {
    const stored = await tx.db
      .insertInto('proposals')
      .values({ shop: shop.id, kind, status: 'pending', entry_id, question, answer, author, created_at: tx.now })
      .returning('id')
      .executeTakeFirstOrThrow();
    await takeGaps(tx, shop.id, keys, { state: 'proposed', proposal_id: stored.id });
    return stored.id;
  });
  return getProposal(shop, id);
}

/** `edits` are the reviewer's last changes. Knowledge changes first, so a refusal there leaves the proposal waiting. */
export async function approveProposal(
  shop: Shop,
  id: number,
  reviewer: string,
  edits: Wording & { wordings?: string[] },
): Promise<Proposal> {
  const proposal = await getProposal(shop, id);
  if (proposal.status === 'approved') return proposal;
  if (proposal.status === 'rejected') throw new XiaoerError('conflict', `proposal ${id} was already rejected`);
  const { entry_id, question, answer, wordings } = { ...proposal, ...edits };
  if (!question || !answer)
    throw new XiaoerError('invalid', `${question ? 'answer' : 'question'}: required for a new entry`);
  const similar = wordings.filter((wording) => wording !== question);
  const entry = entry_id
    ? await addWordings(shop, reviewer, entry_id, similar)
    : await createEntry(shop, reviewer, entryDraftSchema.parse({ question, answer, similar }));
  const approved = {
    status: 'approved',
    reviewer,
    entry_id: entry.id,
    question: entry.question,
    answer: entry.answer,
  } as const;
  await shop.store.write((tx) => decide(tx, proposal, approved));
  return getProposal(shop, id);
}

/** Its questions go back on the list. */
export async function rejectProposal(shop: Shop, id: number, reviewer: string): Promise<Proposal> {
  const proposal = await getProposal(shop, id);
  if (proposal.status === 'approved') throw new XiaoerError('conflict', `proposal ${id} was already approved`);
  if (proposal.status === 'pending')
    await shop.store.write((tx) => decide(tx, proposal, { status: 'rejected', reviewer }));
  return getProposal(shop, id);
}

async function decide(tx: Tx, { shop, id }: Proposal, change: Partial<Omit<ProposalRow, 'id'>>): Promise<void> {
  await tx.db.updateTable('proposals').set(change).where('id', '=', id).execute();
  await tx.db
    .updateTable('gaps')
    .set({ state: change.status === 'approved' ? 'closed' : 'open' })
    .where((eb) => eb.and({ shop, proposal_id: id }))
    .execute();
  tx.publish({ topic: DESK_TOPIC, shop, id: 'gaps' });
}
