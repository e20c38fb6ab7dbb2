import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { accessibilityFaults, PHONE, WIDE } from '../test/support/browser.js';
import { consoleOn, useBrowser } from '../test/support/console.js';
import { PASSWORD } from '../test/support/credentials.js';
import { PNG } from '../test/support/photo.js';
import { ADMIN_KEY, API_KEY, demoFolder, startShop } from '../test/support/shop.js';

const open = useBrowser('console');
let shop;
beforeAll(async () => {
  shop = await startShop({ folders: [demoFolder('zh'), demoFolder('en')] });
  for (const role of ['agent', 'approver', 'admin'])
    await shop.admin('POST', '/api/staff', { name: role, role, password: PASSWORD });
});
afterAll(() => shop?.close());

async function signedIn(name, address = '', device = WIDE, locale = undefined) {
  const desk = consoleOn(await open(`${shop.url}/console/${address}`, device, locale));
  await desk.signIn(name);
  await desk.page.getByRole('banner').first().waitFor();
  return desk;
}
const heard = async (customer) =>
  (await customer.messages()).filter(({ role }) => role !== 'customer').map(({ text }) => text);

test('a ticket arrives live, and an agent takes it, replies, hands it back and closes it', async () => {
  const { page, main, button, shows, submit } = await signedIn('agent');
  await shows('没有等待处理的工单');
  const customer = shop.customer();
  await customer.say('A1001 到哪了');
  const { ticket_id } = await customer.say('我要人工客服');
  await main.getByRole('link', { name: ticket_id }).click();
  await shows('SF123456', main.getByRole('complementary'));
  await button('接管').click();
  await button('交还小二').waitFor();

  const box = page.getByRole('textbox', { name: '回复客户' });
  await box.fill('已经帮您催了');
  await page.reload();
  await button('发送').click();
  await shows('已经帮您催了', main.getByRole('log'));
  await expect.poll(() => box.inputValue()).toBe('');
  expect((await customer.messages()).at(-1)).toMatchObject({ role: 'staff', text: '已经帮您催了' });

  const listed = main.getByRole('link', { name: ticket_id });
  expect(await listed.innerText()).not.toContain('待你回复');
  const upload = { method: 'POST', headers: { 'x-api-key': API_KEY }, body: PNG };
  const { data: photo } = await (await fetch(`${shop.url}/api/attachments?user_id=user_123`, upload)).json();
  expect((await customer.say('这是照片', { attachments: [photo.id] })).outcome).toBe('with_staff');
  await expect
    .poll(() => main.getByRole('img', { name: '客户发来的图片' }).evaluate((image) => image.naturalWidth), {
      timeout: 20_000,
    })
    .toBe(1);
  await shows('待你回复', listed);

  await button('交还小二').click();
  await button('接管').waitFor();
  expect((await customer.say('多少钱包邮')).answer).toContain('包邮');
  await button('关闭工单').click();
  await submit();
  await shows('没有等待处理的工单');
  expect((await shop.admin('GET', `/api/tickets/${ticket_id}`)).data).toMatchObject({
    status: 'closed',
    assignee: 'agent',
  });
});

test('an approver sees a return through to its refund on a phone; an agent can only look', async () => {
  const customer = shop.customer();
  const { interrupt_id } = await customer.say('我要退货，A1003 的T恤尺码小了');
  const agent = await signedIn('agent', `approvals/${interrupt_id}`);
  await agent.shows('需要审批人或管理员来处理');
  expect(await agent.button('批准').count()).toBe(0);

  const { button, shows, submit } = await signedIn('approver', `approvals/${interrupt_id}`, PHONE);
  await shows('退货退款 ¥79.00');
  await shows('在退换货期限内');
  await button('批准').click();
  await submit({ 给客户的话: '请保留吊牌' });
  await agent.shows('没有待审批的申请');
  await button('登记寄回').click();
  await submit({ 退货单号: 'SF99887766' });
  await button('验货通过').click();
  await submit();
  await button('标记已退款').click();
  await submit();
  expect((await heard(customer)).join('\n')).toMatch(/请保留吊牌.*已退款/s);
  const { data } = await shop.admin('GET', `/api/approvals/${interrupt_id}`);
  expect(data.log).toContainEqual(expect.objectContaining({ event: 'approved', actor: 'approver' }));
});

test('a staff amount above what is left is refused with its cause, and the form keeps what was typed', async () => {
  const { dialog, button, go, main, submit } = await signedIn('approver', 'cases');
  await button('手动开单').click();
  await dialog.getByLabel('订单号').fill('A1005');
  await dialog.getByLabel('金额').fill('999');
  await dialog.getByLabel('原因').fill('坏果赔付');
  await button('手动开单', dialog).click();
  expect(await dialog.getByRole('alert').innerText()).toContain('158');
  expect(await dialog.getByLabel('原因').inputValue()).toBe('坏果赔付');
  await submit({ 金额: '20.5' });
  await go('待办');
  await main.getByRole('link', { name: '退款 ¥20.50' }).waitFor();
});

test('an agent can stop the bot but not start it; an admin lets it draft, and the draft is sent by hand', async () => {
  const agent = await signedIn('agent');
  await agent.button('停止自动回复').click();
  await agent.submit();
  await agent.shows('已停止自动回复');
  expect((await shop.customer('user_789').say('多少钱包邮')).answer).not.toContain('包邮');
  await agent.page.getByRole('button', { name: '渠道开关' }).click();
  expect(await agent.dialog.getByRole('radiogroup', { name: 'API' }).getByLabel('自动').isDisabled()).toBe(true);

  const { page, main, dialog, button, shows } = await signedIn('admin');
  await page.getByRole('button', { name: '渠道开关' }).click();
  await dialog.getByRole('radiogroup', { name: 'API' }).getByText('草稿').click();
  await agent.shows('部分渠道受限');
  const customer = shop.customer('user_456');
  const { ticket_id } = await customer.say('多少钱包邮');
  await button('全部恢复自动').click();
  await agent.shows('自动回复中');
  await button('关闭').click();
  expect((await heard(customer)).join()).not.toContain('包邮');
  await main.getByRole('link', { name: ticket_id }).click();
  await button('发送草稿').click();
  await shows(/满 \d+ 元包邮/, main.getByRole('log'));
  expect((await heard(customer)).at(-1)).toContain('包邮');
});

test("a customer's markup stays text on every screen, whatever their ids", async () => {
  const markup = '<img src=x onerror="document.title=1"><b id=planted>你们卖火箭吗</b>';
  const userId = '<i id=planted>%41/?#</i>';
  const customer = shop.customer(userId, `${userId}/thread`);
  const { trace_id } = await customer.say(markup);
  await shop.api('POST', '/api/feedback', { trace_id, thumb: 'down', comment: markup });
  const { ticket_id } = await customer.say('我要人工客服');
  await shop.app.jobs.drain();

  const { page, main, shows } = await signedIn('admin');
  const planted = page.locator('#planted, img[src=x]');
  for (const address of [
    'review',
    `conversations/${encodeURIComponent(customer.threadId)}`,
    `traces/${trace_id}`,
    `tickets/${ticket_id}`,
  ]) {
    await page.goto(`${shop.url}/console/${address}`);
    await shows(markup, main);
    expect(await planted.count()).toBe(0);
  }
  await main.locator('header').getByRole('link', { name: '<i id=planted>' }).click();
  await main.getByRole('button', { name: '彻底删除客户' }).waitFor();
  await shows(markup, main);
  expect(await main.getByLabel('客户 ID').inputValue()).toBe(userId);
  expect(await planted.count()).toBe(0);
});

test('screens follow the role, and a reply typed before a session ends is still there after it', async () => {
  const owner = consoleOn(await open(`${shop.url}/console/staff`));
  await owner.page.getByText('管理密钥', { exact: true }).click();
  await owner.page.locator('[name=key]').fill(ADMIN_KEY);
  await owner.button('登录').click();
  await owner.button('添加员工').click();
  await owner.dialog.getByLabel('青禾小铺').check();
  await owner.submit({ 账号: '小林', 密码: PASSWORD });
  await owner.shows('青禾小铺', owner.row('小林'));

  const { page, main, button, go, row, shows, signIn } = await signedIn('小林', 'staff');
  await shows('你的角色不能打开这个页面');
  expect(await page.getByRole('navigation').innerText()).not.toMatch(/员工与密钥|订单导入/);
  await go('知识库');
  await row('多少钱包邮').first().waitFor();
  expect(await main.getByRole('button', { name: /新增条目|补充问法|删除/ }).count()).toBe(0);
  await page.goto(`${shop.url}/console/tickets?shop=demo-en`);
  await shows('你的账号看不到这家店铺');

  const { ticket_id } = await shop.customer('user_789').say('我要人工客服');
  await page.goto(`${shop.url}/console/tickets/${ticket_id}?shop=demo-zh`);
  await page.getByRole('textbox', { name: '回复客户' }).fill('马上为您处理');
  await owner.button('编辑', owner.row('小林')).click();
  await owner.submit({ 密码: 'another long password' });
  await button('发送').click();
  await shows('登录已过期');
  await signIn('小林');
  await shows('账号或密码不对');
  await signIn('小林', 'another long password');
  await button('发送').click();
  await shows('马上为您处理', main.getByRole('log'));

  await page.getByRole('button', { name: '小林' }).click();
  await page.getByRole('menuitem', { name: '退出登录' }).click();
  await button('登录').waitFor();
  expect((await page.request.get(`${shop.url}/api/me`)).status()).toBe(401);
});

test('an admin uploads and edits knowledge, uploads orders, issues a key and erases a customer', async () => {
  const { page, main, dialog, button, go, tab, row, shows, submit } = await signedIn('admin', 'knowledge/files');
  async function upload(name, text) {
    await button('上传').click();
    await dialog.locator('[type=file]').setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });
    await submit();
    await row(name).waitFor();
  }
  const answerTo = async (text) => (await shop.customer('user_789').say(text)).answer;
  await upload('门店.csv', '问题,答案\n门店可以带宠物吗,小型宠物可以进店。\n');
  expect(await answerTo('门店可以带宠物吗')).toContain('小型宠物');
  await tab('检索测试');
  await main.getByLabel('客户的问题').fill('停车怎么收费');
  await button('测试').click();
  await button('新增条目').click();
  await submit({ 答案: '地下一层可以停车。' });
  await tab('问答条目');
  await main.getByRole('searchbox').fill('停车');
  await button('编辑', row('地下一层')).click();
  await submit({ 答案: '地下二层可以停车。' });
  expect(await answerTo('停车怎么收费')).toContain('地下二层');
  await button('删除', row('地下二层')).click();
  await submit();
  expect(await answerTo('停车怎么收费')).not.toContain('地下');

  await go('订单导入');
  await upload('新订单.csv', '订单号,用户ID,订单状态,商品名称,实付金额\nC3001,user_789,待发货,雨伞,39\n');
  expect(await answerTo('C3001 发货了吗')).toContain('雨伞');

  await go('员工与密钥');
  await tab('密钥');
  await button('新建密钥').click();
  await submit({ 名称: 'erp' });
  const key = await main.getByRole('alert').locator('code').innerText();
  expect((await shop.request('GET', '/api/cases', undefined, { 'x-api-key': key })).status).toBe(200);

  const customer = shop.customer('leaving');
  await customer.say('以后叫我老周');
  await page.goto(`${shop.url}/console/customers/leaving`);
  await shows('老周', main.getByRole('region', { name: '档案' }));
  await button('彻底删除客户').click();
  await submit({ 输入: 'leaving' });
  await shows('没有记录', main.getByRole('region', { name: '档案' }));
  expect((await shop.api('GET', `/api/threads/${customer.threadId}/messages`)).status).toBe(404);
});

test('each shop shows only its own tickets', async () => {
  const { ticket_id } = await shop.customer('only_in_chinese_shop').say('我要人工客服');
  const { page, main, shows } = await signedIn('agent', `tickets/${ticket_id}`);
  await shows('only_in_chinese_shop', main);
  await page.getByLabel('店铺').selectOption('demo-en');
  await shows('没有等待处理的工单');
  expect(page.url()).toBe(`${shop.url}/console/tickets?shop=demo-en`);
});

test('in English on a phone, every screen fits and passes the accessibility rules', async () => {
  const { page, main } = await signedIn('admin', '', PHONE, 'en-GB');
  const links = page.locator('nav a');
  await expect.poll(() => links.count()).toBe(13);
  for (const link of await links.all()) {
    await page.getByRole('button', { name: 'Menu', exact: true }).click();
    const name = (await link.innerText()).split('\n')[0];
    await link.click();
    await main.getByRole('heading', { level: 1, name }).waitFor();
    await main.getByRole('status', { name: 'Loading' }).first().waitFor({ state: 'detached' });
    expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(PHONE.viewport.width);
    expect(await accessibilityFaults(page), name).toEqual([]);
  }
});

test('a form that is open when the session ends is still filled in afterwards', async () => {
  const { page, dialog, button, row, shows, signIn, submit } = await signedIn('admin', 'knowledge');
  await button('新增条目').click();
  await dialog.getByLabel(/^问题/).fill('可以代写贺卡吗');
  await dialog.getByLabel(/^答案/).fill('下单时在备注里写上贺词即可。');
  await page.context().clearCookies();
  await button('保存').click();
  await shows('登录已过期');
  await signIn('admin');
  await submit();
  await page.getByRole('searchbox').fill('代写贺卡');
  await row('写上贺词即可').waitFor();
});

test("a deep link works under a proxy's path prefix", async () => {
  const proxy = createServer((incoming, outgoing) => {
    if (!incoming.url.startsWith('/help/')) return outgoing.writeHead(404).end();
    const { method, headers } = incoming;
    const forwarded = request(shop.url + incoming.url.slice('/help'.length), { method, headers }, (reply) =>
      reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers)),
    );
    outgoing.once('close', () => forwarded.destroy());
    incoming.pipe(forwarded.on('error', () => outgoing.destroy()));
  }).listen(0, '127.0.0.1');
  onTestFinished(() => proxy.close().closeAllConnections());
  await once(proxy, 'listening');
  const base = `http://127.0.0.1:${proxy.address().port}/help/console`;
  const { trace_id } = await shop.customer('prefixed').say('多少钱包邮');
  const { page, go, shows, signIn } = consoleOn(await open(`${base}/traces/${trace_id}`));
  await signIn('agent');
  await shows('直接回答');
  await go('告警');
  await page.waitForURL(`${base}/alerts?shop=demo-zh`);
});
