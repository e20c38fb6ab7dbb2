import type { Shop } from '../../conversation/shop.js';
import { XiaoerError } from '../../core/errors.js';
import { getEntry } from '../../knowledge/editing.js';
import { CONFIDENCE } from '../../knowledge/search-result.js';
import type { Tx } from '../../storage/store.js';
import { DESK_TOPIC } from '../../threads/notices.js';
import { catchUp } from '../figures/count.js';
import { groupAlike } from './grouping.js';
import type { GapRow } from './tables.js';

/** The commonest wordings are grouped, and of those asked equally often the latest. */
const MOST_WORDINGS = 600;
export const MOST_IN_GROUP = 100;

export interface GapGroup {
  question: string;
  count: number;
  wordings: { key: string; text: string; count: number }[];
  nearest: { entry_id: string; question: string; score: number; picked: boolean } | null;
  last_at: number;
}

/** Unanswered questions that nobody has dealt with, most asked first. Those that led to one entry are one group. */
export async function listGaps(shop: Shop, limit: number): Promise<GapGroup[]> {
  await catchUp(shop);
  const open = shop.store.db.selectFrom('gaps').where((eb) => eb.and({ shop: shop.id, state: 'open' }));
  const commonest = open
    .select(({ fn }) => ['key', fn.countAll<number>().as('count'), fn.max('created_at').as('last_at')])
    .groupBy('key')
    .orderBy('count', 'desc')
    .orderBy('last_at', 'desc')
    .limit(MOST_WORDINGS);
  const wordings = await shop.store.db
    .selectFrom(commonest.as('asked'))
    .selectAll()
    .select((eb) =>
      eb
        .selectFrom('gaps')
        .select('question')
        .where('shop', '=', shop.id)
        .where('state', '=', 'open')
        .whereRef('gaps.key', '=', 'asked.key')
        .orderBy('created_at')
        .limit(1)
        .$asScalar()
        .as('text'),
    )
    .orderBy('count', 'desc')
    .orderBy('last_at', 'desc')
    .execute();
  const picks = await pickedEntries(shop, wordings);
  const byEntry = new Map<string | undefined, typeof wordings>();
  for (const wording of wordings) {
    const entry = picks.get(wording.key);
    if (!byEntry.get(entry)?.push(wording)) byEntry.set(entry, [wording]);
  }
  const groups = [...byEntry]
    .flatMap(([entry, members]) => (entry ? [members] : groupAlike(members, ({ text }) => text)))
    .map((members) => ({
      question: members[0]?.text ?? '',
      count: members.reduce((sum, { count }) => sum + count, 0),
      wordings: members.slice(0, MOST_IN_GROUP),
      last_at: Math.max(...members.map(({ last_at }) => last_at)),
    }));
  const ranked = groups.sort((a, b) => b.count - a.count || b.last_at - a.last_at).slice(0, limit);
  return Promise.all(
    ranked.map(async (group) => {
      const entry_id = picks.get(group.wordings[0]?.key ?? '');
      const picked = entry_id && { entry_id, question: getEntry(shop, entry_id).question, score: 1, picked: true };
      return { ...group, nearest: picked || (await nearestEntry(shop, group.question)) };
    }),
  );
}

/** By a wording's key, the entry that its customers most often chose from "did you mean", if it still exists. */
async function pickedEntries(
  { store, id, knowledge }: Shop,
  wordings: { key: string }[],
): Promise<Map<string, string>> {
  if (wordings.length === 0) return new Map();
  const keys = wordings.map(({ key }) => key);
  const rarestFirst = await store.db
    .selectFrom('gaps')
    .select(['key', 'picked'])
    .where((eb) => eb.and({ shop: id, state: 'open' }))
    .where('key', 'in', keys)
    .where('picked', 'is not', null)
    .$narrowType<{ picked: string }>()
    .groupBy(['key', 'picked'])
    .orderBy((eb) => eb.fn.countAll())
    .orderBy('picked')
    .execute();
  const faq = knowledge.edition.faq.value;
  return new Map(rarestFirst.filter(({ picked }) => faq.entry(picked)).map(({ key, picked }) => [key, picked]));
}

async function nearestEntry({ knowledge }: Shop, question: string): Promise<GapGroup['nearest']> {
  const hit = (await knowledge.search(question)).hits.find(
    ({ kind, score }) => kind === 'faq' && score >= CONFIDENCE.suggest,
  );
  return hit ? { entry_id: hit.chunkId, question: hit.title, score: hit.score, picked: false } : null;
}

/** Takes wordings off the list. One that is asked again and still gets no answer comes back. */
export async function takeGaps(
  tx: Tx,
  shop: string,
  keys: string[],
  change: Pick<GapRow, 'state' | 'proposal_id'>,
): Promise<void> {
  const { numUpdatedRows } = await tx.db
    .updateTable('gaps')
    .set(change)
    .where((eb) => eb.and({ shop, state: 'open' }))
    .where('key', 'in', keys)
    .executeTakeFirstOrThrow();
  if (!numUpdatedRows) throw new XiaoerError('conflict', 'keys: none of these questions is on the list any more');
  tx.publish({ topic: DESK_TOPIC, shop, id: 'gaps' });
}
