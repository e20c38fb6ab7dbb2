import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../src/core/paths.js';
import { FAQ, startChannelShop } from '../test/channels/support.js';
import { ANSWER, answering, QUESTION } from '../test/models/support.js';
import { startModelServer } from '../test/support/model-server.js';
import { ACCOUNT, startWechat } from '../test/support/wechat.js';

const run = promisify(execFile);

async function startAccount(settings = {}, options = {}) {
  const wechat = await startWechat();
  const shop = await startChannelShop({ channels: { wechat: { ...wechat.settings, ...settings } } }, [wechat], options);
  onTestFinished(() => shop.close());
  return { wechat, shop };
}

test('wechatpy encrypts the requests and decrypts the replies', async () => {
  const venv = await mkdtemp(join(tmpdir(), 'xiaoer-wechatpy-'));
  onTestFinished(() => rm(venv, { recursive: true }));
  await run('python3', ['-m', 'venv', venv]);
  await run(join(venv, 'bin/pip'), ['install', '--quiet', 'wechatpy==1.8.18', 'cryptography']);

  // Thirty-two lengths in a row meet every amount of padding, in both directions.
  const entries = Array.from({ length: 32 }, (_, index) => [
    `暗号${'x'.repeat(index + 1)}是什么`,
    `芝麻😀]]>开门${'o'.repeat(index)}`,
  ]);
  const files = { 'knowledge/more.csv': ['问题,答案', ...entries.map((entry) => entry.join())].join('\n') };
  const { wechat, shop } = await startAccount({}, { files });
  const follow = wechat.message('o_peer', { MsgType: 'event', Event: 'subscribe' });
  const questions = [...entries.map(([question]) => question), `${FAQ.question} & <谢谢>`];
  const messages = [follow, ...questions.map((question) => wechat.text('o_peer', question))];

  const peer = run(join(venv, 'bin/python'), [packagePath('checks', 'wechatpy-peer.py')]);
  const url = `${shop.url}/channels/shop/wechat`;
  peer.child.stdin.end(messages.map((message) => JSON.stringify({ url, account: ACCOUNT, message })).join('\n'));
  const replies = (await peer).stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

  for (const reply of replies) expect(reply).toMatchObject({ type: 'text', to: 'o_peer', from: follow.ToUserName });
  expect(replies[0].text).toContain('智能客服');
  expect(replies.slice(1, -1).map(({ text }) => text)).toEqual(entries.map(([, answer]) => answer));
  const stored = (await shop.messages('wechat:o_peer')).filter(({ role }) => role === 'customer');
  expect(stored.map(({ text }) => text)).toEqual(questions);
  expect(stored.map(({ message_id }) => message_id)).toEqual(messages.slice(1).map(({ MsgId }) => MsgId));
});

async function startSlowAccount(settings) {
  const model = await startModelServer({ reply: answering({ text: ANSWER, firstTokenMs: 8000 }) });
  onTestFinished(() => model.close());
  const account = await startAccount(settings, { env: model.env });
  return { ...account, model, message: account.wechat.text('o_slow', QUESTION) };
}

test('with an 8 s model, one message sent at 0, 5 and 10 s is acknowledged in time and answered once', async () => {
  const { wechat, shop, model, message } = await startSlowAccount({});
  const attempt = (at) => sleep(at).then(() => wechat.deliver(message, { signal: AbortSignal.timeout(5000) }));
  await Promise.all([0, 5000, 10_000].map(attempt));
  await shop.settle();
  expect(wechat.heardBy('o_slow')).toEqual([expect.stringContaining(ANSWER)]);
  expect(model.requests.filter(({ job }) => job === 'answer')).toHaveLength(1);
});

test("with an 8 s model, an account that cannot push answers in WeChat's retry", async () => {
  const { wechat, message } = await startSlowAccount({ app_secret: undefined });
  const attempt = () => wechat.deliver(message, { signal: AbortSignal.timeout(5000) });
  await expect(attempt()).rejects.toThrow('timeout');
  expect(await attempt()).toContain(ANSWER);
});
