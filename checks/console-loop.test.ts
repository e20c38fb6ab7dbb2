import { readFile } from 'node:fs/promises';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { consoleOn, useBrowser } from '../test/support/console.js';
import { demoFolder, startShop } from '../test/support/shop.js';
import { widgetOn } from '../test/support/widget.js';

const open = useBrowser('widget', 'demo', 'console');
let shop;
beforeAll(async () => {
  shop = await startShop({ folders: [demoFolder()] });
});
afterAll(() => shop?.close());

const QUESTION = '在国外能保修吗';
const ANSWER = '海外地区暂不提供保修，寄回国内后可照常送修。';
const RETURN = 'B2001 我要退货，尺码不合适';

test('the weekly loop: an unanswered question, a thumbs-down, review, a new entry, the right answer, a canary, a rollback', async () => {
  const widget = widgetOn(await open(shop.url));
  await widget.open();
  await widget.say(QUESTION);
  await widget.button('没帮助').click();
  await widget.root.getByRole('button', { name: '没帮助', pressed: true }).waitFor();
  expect(await widget.log.innerText()).not.toContain(ANSWER);
  await expect.poll(async () => (await shop.admin('GET', '/api/inbox')).data.bad_cases, { timeout: 20_000 }).toBe(1);

  const { page, main, dialog, button, row, go, tab, shows, submit } = consoleOn(await open(`${shop.url}/console`));
  await page.getByRole('button', { name: '进入 青禾小铺' }).click();

  // Review.
  await go('每周复盘');
  await shows('被点踩', row(QUESTION));
  await button('缺少知识', row(QUESTION)).click();
  await shows('没有要看的案例');

  // A new entry, which nobody is given until it is approved.
  await tab('没答上的问题');
  await button('写一条答案', row(QUESTION)).click();
  await submit({ 答案: ANSWER });
  expect((await shop.customer('user_789').say(QUESTION)).outcome).toBe('unanswered');
  await tab('待批准的知识');
  await button('批准', row(ANSWER)).click();
  await submit();

  // The right answer: for the customer, on the fix list, and among the entry's citations.
  await widget.say(QUESTION);
  await widget.shows(ANSWER);
  await tab('待修清单');
  await button('再问一次', row(QUESTION)).click();
  await shows(ANSWER, row(QUESTION));
  await button('存为回归用例').click();
  await submit({ 回答应包含: '海外地区' });
  await button('标记已修好').click();
  await shows('待修清单是空的');
  await tab('回归用例');
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('全部下载').click()]);
  expect(await readFile(await download.path(), 'utf8')).toMatch(new RegExp(`${QUESTION}.*海外地区`, 's'));
  await go('知识库');
  await main.getByRole('searchbox').fill('海外地区');
  await button('引用记录', row(ANSWER)).click();
  await dialog.getByRole('link', { name: QUESTION }).click();
  await shows('直接回答', main.getByRole('region', { name: '处理过程' }));

  // A candidate that shortens the return window. A mistake in it is named, and the text is kept.
  const returned = await shop.customer('user_456').say(RETURN);
  await shop.admin('POST', '/api/review', { interrupt_id: returned.interrupt_id, decision: 'reject' });
  await go('版本发布');
  await button('新建候选版本').click();
  const editor = dialog.getByLabel('设置（YAML）');
  const settings = await editor.inputValue();
  await editor.fill(settings.replace('policy:', 'policy:\n  return_days: soon'));
  await button('保存为候选版本').click();
  await shows(/return_days/, dialog.getByRole('alert'));
  await editor.fill((await editor.inputValue()).replace('soon', '1'));
  await submit({ 修改说明: '缩短退货期' });
  await shows('policy.return_days');
  await button('开始回放').click();
  await shows('回放完成');
  await shows(/版本 1 .*退款 ¥259\.00/, row(RETURN));
  await shows(/超过 1 天/, row(RETURN));

  // The canary, widened until it reaches this customer for certain.
  for (const [step, percent] of [
    ['灰度', 10],
    ['扩大到', 50],
    ['扩大到', 100],
  ]) {
    await button(`${step} ${percent}%`).click();
    await submit();
    await shows(`版本 2 正在服务 ${percent}% 的客户`);
  }
  expect((await shop.customer('user_456').say(RETURN)).answer).toContain('超过 1 天');

  await button('回滚').click();
  await shows('已回滚');
  await go('版本发布');
  await shows('版本 1 正在服务全部客户');
  expect((await shop.customer('user_456').say(RETURN)).answer).not.toContain('超过 1 天');
});

test('sample traffic is marked, matches the figures of the API, exports, and can be removed', async () => {
  const { page, main, button, go, shows } = consoleOn(await open(`${shop.url}/console/dashboard`));
  await page.getByRole('button', { name: '进入 青禾小铺' }).click();
  await button('载入示例数据').click();
  await page.getByText('这些数字包含示例数据').waitFor({ timeout: 90_000 });
  const { data: stats } = await shop.admin('GET', '/api/stats');
  const shown = Number.parseFloat(
    await main.getByRole('region', { name: '解决率' }).getByText(/%$/).first().innerText(),
  );
  expect(Math.abs(shown - 100 * stats.resolution_rate)).toBeLessThanOrEqual(0.05);
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('导出 CSV').click()]);
  expect(await readFile(await download.path(), 'utf8')).toContain(stats.weeks.at(-1).week);

  await go('会话记录');
  await shows('示例', main);
  await go('数据看板');
  await button('清除示例数据').click();
  await button('载入示例数据').waitFor();
  expect((await shop.admin('GET', '/api/stats')).data.sample).toBe(false);
});
