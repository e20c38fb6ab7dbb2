import { type Figures, median, timed } from '../statistics.js';
import type { System } from '../system.js';

const RUNS = 5;
const REQUESTS = [
  'inbox',
  'tickets',
  'approvals',
  'stats',
  'stats?channel=wechat&release=1',
  'stats.csv',
  'conversations',
  'conversations?ending=thumbed_down&channel=web',
  'conversations?q=user-777',
  'conversations?q=以旧换新',
  'conversations?q=nowhere',
  'conversations/cv_10000777/turns',
  'citations?chunk_id=entry-0',
  'bad-cases?status=new',
  'gaps',
  'rollout',
  'knowledge/entries',
  'knowledge/entries?q=规则',
  'knowledge/files',
];

/** The requests behind the console's screens. */
export async function timeScreens(system: System): Promise<Figures> {
  const figures: Figures = {};
  for (const request of REQUESTS) {
    const times: number[] = [];
    while (times.length < RUNS) times.push(await timed(() => system.read(encodeURI(`/api/${request}`))));
    figures[`console: ${request} (ms)`] = median(times);
  }
  return figures;
}
