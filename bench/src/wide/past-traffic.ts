import { sql } from 'kysely';
import { createApp } from '../../../dist/app/app.js';
import { DAY } from '../../../dist/core/clock.js';
import { catchUp } from '../../../dist/operations/figures/count.js';
import { createCandidate } from '../../../dist/operations/releases/candidates.js';
import { changeRollout } from '../../../dist/shop/releases.js';
import type { Store } from '../../../dist/storage/store.js';
import type { Launch } from '../system.js';

const TURNS_EACH = 3;
const AT_ONCE = 10_000;

const SUBJECTS = '耳机 键盘 台灯 枕头 雨伞 背包 跑鞋 水壶 音箱 鼠标 浴巾 咖啡'.split(' ');
const WISHES = '海外保修 以旧换新 学生认证 上门安装 刻字包装 企业团购 二手回收 延保服务 试用体验 租赁押金'.split(' ');
const pick = (words: string[], by: string): string =>
  `case (${by}) % ${words.length} ${words.map((word, at) => `when ${at} then '${word}'`).join(' ')} end`;

/**
 * Writes `total` conversations as turns would have left them, spread over the twelve weeks before
 * `now`. A tenth are handed off, a tenth have an unanswered question (in 12,000 wordings), and a seventh are rated.
 */
async function generate(store: Store, shop: string, total: number, now: number): Promise<void> {
  const time = `(${now - 84 * DAY} + i * ${Math.floor((84 * DAY) / total)})`;
  const thread = `'thread-' || i`;
  const user = `'user-' || (i / 2)`;
  const channel = pick(['web', 'wechat', 'api'], 'i');
  const ticket = `'T-0' || i`;
  const [handsOff, misses] = ['i % 10 = 0 and t = 3', 'i % 10 = 1 and t = 2'];
  const question = `${pick(SUBJECTS, 'i / 100')} || ${pick(WISHES, 'i / 10')} || '要' || (i / 1200 % 100) || '元吗'`;
  const outcome = `case when ${handsOff} then 'handed_off' when ${misses} then 'unanswered' else 'answered' end`;
  const answer = '单笔实付满 59 元包邮，不满 59 元收 6 元运费。新疆、西藏另计。';
  const reply = `'{"thread_id":"' || ${thread} || '","trace_id":"","answer":"${answer}","intent":"policy","outcome":"' || ${outcome}
    || '","sources":[{"title":"多少钱包邮","source":"faq.csv","chunk_id":"entry-' || (i * t % 50) || '"}],"suggestions":[],"cards":[],'
    || '"interrupted":false,"interrupt_id":null,"ticket_id":' || case when ${handsOff} then '"' || ${ticket} || '"' else 'null' end || '}'`;
  const steps = `'[{"kind":"retrieval","name":"search","at":0,"ms":1,"detail":{"query":"' || ${question} || '","decision":"'
    || case when ${misses} then 'none' else 'answer' end || '","hits":[]}}]'`;
  const turns = '(select 1 as t union all select 2 union all select 3) as three';
  const statements = [
    `insert into threads (shop, id, user_id, channel, version, last_seq, handled_seq, waiting, lease_until, staff_joined, created_at, updated_at)
      select '${shop}', ${thread}, ${user}, ${channel}, 0, 6, 5, 0, 0, 0, ${time}, ${time} from numbers`,
    `insert into messages (shop, thread_id, seq, role, text, created_at)
      select '${shop}', ${thread}, t * 2 - 1, 'customer', ${question}, ${time} + t from numbers cross join ${turns}`,
    `insert into messages (shop, thread_id, seq, role, text, created_at)
      select '${shop}', ${thread}, t * 2, 'bot', '${answer}', ${time} + t from numbers cross join ${turns}`,
    `insert into tickets (shop, id, thread_id, user_id, channel, status, reason, priority, pack, created_at, due_at, closed_at)
      select '${shop}', ${ticket}, ${thread}, ${user}, ${channel}, 'closed', 'requested', 'normal', '{}', ${time}, ${time}, ${time} from numbers where i % 10 = 0`,
    `insert into turns (id, shop, thread_id, seq, conversation_id, release, intent, outcome, reply, steps, duration_ms, model_calls, input_tokens, output_tokens, cost, created_at)
      select 'tr_' || (10000000 + i) || '_' || t, '${shop}', ${thread}, t * 2 - 1, 'cv_' || (10000000 + i), 1 + i / 2 % 2, 'policy', ${outcome}, ${reply}, ${steps},
        2 + i * i % 3001, 0, 0, 0, 0, ${time} + t from numbers cross join ${turns} order by i, t`,
    `insert into feedback (shop, kind, subject, thread_id, user_id, channel, score, created_at)
      select '${shop}', 'reply', 'tr_' || (10000000 + i) || '_1', ${thread}, ${user}, ${channel}, case when i % 35 = 0 then 1 else 5 end, ${time} + 9 from numbers where i % 7 = 0`,
  ];
  for (let start = 0; start < total; start += AT_ONCE) {
    const numbers = `with recursive numbers (i) as (select cast(${start} as bigint) union all select i + 1 from numbers where i + 1 < ${Math.min(start + AT_ONCE, total)})`;
    await store.write(async ({ db }) => {
      for (const statement of statements) await sql.raw(`${numbers} ${statement}`).execute(db);
    });
  }
}

/** Gives a stopped shop a past of `turns` turns, already counted, and a canary as old as that past. */
export async function storePastTraffic({ shop: folder, data, env }: Launch, turns: number): Promise<void> {
  const app = await createApp({ shopFolders: [folder], dataFolder: data, env });
  await app.jobs.stop();
  for (const shop of app.shops) {
    const now = app.clock.now();
    await generate(app.store, shop.id, Math.ceil(turns / TURNS_EACH), now);
    await catchUp(shop);
    const candidate = await createCandidate(shop, { settings: 'name: bench', basedOn: 1, author: 'bench' });
    await app.store.write((tx) => changeRollout(tx, shop.id, { candidate, percent: 50, changed_at: now - 85 * DAY }));
  }
  await app.close();
}
