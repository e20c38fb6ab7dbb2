import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { HOUR } from '../src/core/clock.js';
import { postMessage } from '../src/threads/messages.js';
import { ANSWER, answering, QUESTION, startModelShop } from '../test/models/support.js';
import { accessibilityFaults, buildWeb, launchBrowser, openPage, PHONE } from '../test/support/browser.js';
import { signCustomer } from '../test/support/credentials.js';
import { startNginx } from '../test/support/nginx.js';
import { demoFolder, startShop } from '../test/support/shop.js';
import { askForPerson, widgetOn } from '../test/support/widget.js';

let browser;
let shop;
/** The shop's own site, on another origin, with a strict security policy. `?user=` is its login. */
let site;
let siteUrl;
const pages = [];

beforeAll(async () => {
  buildWeb('widget', 'demo');
  site = createServer(async (request, response) => {
    const query = new URL(request.url, siteUrl).searchParams;
    const token = query.has('user') ? await signCustomer(query.get('user')) : '';
    response.setHeader('content-type', 'text/html; charset=utf-8');
    response.setHeader(
      'content-security-policy',
      `default-src 'none'; script-src ${shop.url}; connect-src ${shop.url}; img-src data:`,
    );
    response.end(`<!doctype html><html lang="zh"><title>Shop</title><meta name="viewport" content="width=device-width">
      <script src="${shop.url}/widget.js" data-token="${token}" data-language="${query.get('language') ?? ''}"></script>`);
  }).listen(0, '127.0.0.1');
  await once(site, 'listening');
  siteUrl = `http://127.0.0.1:${site.address().port}`;
  shop = await startShop({ files: { 'shop.yaml': `{ name: 青山小铺, widget: { origins: ["${siteUrl}"] } }` } });
  browser = await launchBrowser();
});
afterEach(async () => {
  for (const page of pages.splice(0)) {
    await page.context().close();
    expect(page.faults).toEqual([]);
  }
});
afterAll(async () => {
  await browser?.close();
  await shop?.close();
  site?.close();
});

async function visit(url, device = undefined) {
  const page = await openPage(browser, url, device);
  pages.push(page);
  return { page, widget: widgetOn(page) };
}
async function chatAt(url, device = undefined) {
  const visited = await visit(url, device);
  await visited.widget.open();
  return visited;
}
const eventually = (read) => expect.poll(read, { timeout: 20_000 });
const rows = (table) => shop.app.store.db.selectFrom(table).selectAll().execute();
const timesStored = async (text) => (await rows('messages')).filter((row) => row.text === text).length;
const staffSay = (ticket, text) => shop.admin('POST', `/api/tickets/${ticket}/reply`, { text });

test('widget.js is at most 30 KB gzipped, and is served so', async () => {
  const response = await fetch(`${shop.url}/widget.js`, { headers: { 'accept-encoding': 'gzip' } });
  expect(response.headers.get('content-encoding')).toBe('gzip');
  expect(gzipSync(await response.text()).length).toBeLessThanOrEqual(30_000);
});

test('a visitor reaches staff, returns to an unread reply, and rates the ticket', async () => {
  const { page, widget } = await chatAt(siteUrl);
  await widget.shows('青山小铺的智能客服');
  const ticket = await askForPerson(widget);
  await staffSay(ticket, '您好，我来看看');
  await widget.shows('您好，我来看看');

  await page.goto('about:blank');
  await staffSay(ticket, '已经补发');
  await page.goto(siteUrl);
  await widget.button('联系客服，1 条新消息').click();
  await widget.shows('我要人工客服');
  await widget.shows('已经补发');

  await shop.admin('POST', `/api/tickets/${ticket}/close`);
  await widget.button('4 星').click();
  await widget.root.getByPlaceholder('还想说点什么').fill('很快');
  expect(await accessibilityFaults(page)).toEqual([]);
  await widget.button('提交').click();
  await widget.shows('感谢您的反馈');
  expect((await rows('feedback')).find((row) => row.subject === ticket)).toMatchObject({ score: 4, comment: '很快' });
});

test('Enter that confirms pinyin does not send', async () => {
  const { page, widget } = await chatAt(siteUrl);
  await widget.box.fill('拼音');
  const devtools = await page.context().newCDPSession(page);
  const enter = (windowsVirtualKeyCode) =>
    devtools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode });
  await devtools.send('Input.imeSetComposition', { text: 'nihao', selectionStart: 5, selectionEnd: 5 });
  await enter(13);
  await devtools.send('Input.insertText', { text: '你好' });
  await enter(229);
  await widget.box.press('Shift+Enter');
  expect(await widget.box.inputValue()).toBe('拼音你好\n');
  await widget.box.press('Enter');
  await widget.shows('拼音你好');
  expect((await rows('messages')).filter((row) => /^拼音/.test(row.text))).toHaveLength(1);
});

test("when the shop's login changes, the earlier customer's history and draft are gone, in every tab", async () => {
  const { page, widget } = await chatAt(`${siteUrl}/?user=ann`);
  await widget.say('安的悄悄话');
  await widget.shows('安的悄悄话');
  const otherTab = await page.context().newPage();
  await otherTab.goto(`${siteUrl}/?user=ann`);
  await widgetOn(otherTab).open();
  await widgetOn(otherTab).shows('安的悄悄话');
  await widget.box.fill('安的草稿');

  await page.evaluate((token) => window.Xiaoer.identify(token), await signCustomer('bob'));
  await eventually(() => widget.box.inputValue()).toBe('');
  await widget.say('博的悄悄话');
  await widget.shows('博的悄悄话');
  expect(await widget.log.innerText()).not.toContain('安的');
  await eventually(() => otherTab.getByText('安的悄悄话').count()).toBe(0);

  await page.goto(siteUrl);
  await widget.open();
  await widget.say('游客的话');
  await widget.shows('游客的话');
  expect((await widget.log.innerText()) + (await page.evaluate(() => JSON.stringify(localStorage)))).not.toMatch(
    /悄悄话|bob/,
  );

  await page.goto(`${siteUrl}/?user=ann`);
  await widget.open();
  await widget.shows('安的悄悄话');
  expect(await widget.log.innerText()).not.toMatch(/博的|游客的/);
});

test('a failed send can be retried, and is stored once', async () => {
  const { page, widget } = await chatAt(siteUrl);
  await page.route('**/api/chat/stream*', (route) => route.abort(), { times: 1 });
  await widget.say('断网时的话');
  await widget.root.getByText('未发送成功').waitFor();
  expect(await timesStored('断网时的话')).toBe(0);
  await widget.button('重试').click();
  await widget.button('有帮助').waitFor();
  expect(await timesStored('断网时的话')).toBe(1);
  await eventually(() => widget.root.getByText('断网时的话').count()).toBe(1);
});

test('messages sent in a burst keep their order, even when the first is slow', async () => {
  const { page, widget } = await chatAt(siteUrl);
  await page.route('**/api/chat/stream*', (route) => sleep(500).then(() => route.continue()), { times: 1 });
  for (const text of ['连发一', '连发二', '连发三']) await widget.say(text);
  await widget.shows('连发三');
  expect(await widget.log.innerText()).toMatch(/连发一.*连发二.*连发三/s);
});

test('markup stays text; links, cards, sources and quick replies work; a thumb survives a reload', async () => {
  const { page, widget } = await chatAt(`${siteUrl}/?user=cai`);
  const markup = '<img src=x onerror=alert(1)><b>粗</b> [点我](javascript:alert(1))';
  await widget.say(markup);
  await widget.button('没帮助').click();
  await widget.root.getByPlaceholder('哪里不对').fill('没看懂');
  await widget.button('提交').click();
  await widget.shows('感谢您的反馈');

  const thread = (await rows('threads')).find((row) => row.user_id === 'cai');
  const extras = {
    cards: [{ type: 'order', id: 'A1', title: markup, fields: [{ label: '运单号', value: 'SF1' }] }],
    sources: [{ title: '退货政策', source: 'returns.md', chunk_id: '1' }],
    suggestions: ['谢谢'],
  };
  const text = `${markup} 30*40*50，见 https://example.com/a?b=1。`;
  await shop.app.store.write((tx) => postMessage(tx, thread, { role: 'bot', text, extras }));
  await page.reload();
  await widget.open();
  for (const shown of ['SF1', '来源：退货政策', '30*40*50']) await widget.shows(shown);
  expect(await widget.log.getByText(markup).count()).toBe(3);
  expect(await widget.log.locator('img, b').count()).toBe(0);
  expect(await widget.log.getByRole('link').getAttribute('href')).toBe('https://example.com/a?b=1');
  await widget.root.getByRole('button', { name: '没帮助', pressed: true }).waitFor();
  await widget.button('谢谢').click();
  await eventually(() => timesStored('谢谢')).toBe(1);
});

test('an expired token is renewed through the function that the page gave', async () => {
  const { page, widget } = await chatAt(siteUrl);
  const tokens = [await signCustomer('dan', { expires: '30m' }), await signCustomer('dan')];
  await page.evaluate((queue) => window.Xiaoer.identify(async () => queue.shift()), tokens);
  await eventually(() => page.evaluate(() => JSON.stringify(localStorage))).toContain('dan');
  await widget.say('过期之前');
  await widget.button('有帮助').waitFor();
  shop.clock.advance(HOUR);
  await widget.say('过期之后');
  await widget.shows('过期之后');
});

test('in English on a phone it fills the screen, and the keyboard alone works it', async () => {
  const { page, widget } = await visit(`${siteUrl}/?language=en`, PHONE);
  const focused = () => page.evaluate(() => document.activeElement.shadowRoot?.activeElement?.ariaLabel);
  await widget.button('Chat with us').waitFor();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await eventually(focused).toBe('Customer service');
  await eventually(() => widget.root.getByRole('dialog').boundingBox()).toEqual({ x: 0, y: 0, ...PHONE.viewport });
  const stops = [];
  for (let count = 0; count < 6; count++) stops.push(await page.keyboard.press('Tab').then(focused));
  expect(stops).toEqual(['Close the chat', 'Conversation', 'Add a photo', 'Message', 'Send', 'Close the chat']);
  await page.keyboard.press('Escape');
  await eventually(focused).toBe('Chat with us');
});

test('behind a default nginx it streams, takes a large photo, outlasts the idle timeout and resumes', async ({
  onTestFinished,
}) => {
  const nginx = await startNginx(shop.url);
  onTestFinished(nginx.close);
  const { page, widget } = await visit(nginx.url);
  const resumedFrom = [];
  page.on(
    'request',
    (request) => /\/events/.test(request.url()) && resumedFrom.push(request.headers()['last-event-id']),
  );
  await widget.open();
  const ticket = await askForPerson(widget);

  const noise = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 1500, height: 1500 });
    const pixels = new ImageData(1500, 1500);
    pixels.data.set(pixels.data.map((_, index) => (index % 4 === 3 ? 255 : Math.random() * 256)));
    canvas.getContext('2d').putImageData(pixels, 0, 0);
    return canvas.toDataURL().split(',')[1];
  });
  const buffer = Buffer.from(noise, 'base64');
  expect(buffer.length).toBeGreaterThan(2 ** 22);
  await widget.root.locator('[type=file]').setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer });
  await widget.button('移除图片').waitFor();
  await widget.button('发送').click();
  await widget.log.getByRole('img', { name: '图片' }).waitFor();

  // nginx drops a response after 60 silent seconds.
  await sleep(65_000);
  await staffSay(ticket, '久等了');
  await widget.shows('久等了');
  expect(resumedFrom).toEqual([undefined]);

  await nginx.stop();
  await widget.root.getByText('正在重连').waitFor();
  await staffSay(ticket, '断线时的回复');
  await nginx.start();
  await widget.shows('断线时的回复');
  expect(resumedFrom.at(-1)).toMatch(/^\d+\.\d+$/);
  expect(await widget.log.getByText('久等了').count()).toBe(1);
});

test("through nginx, a model's first sentence shows while it is still writing, and the answer shows once", async ({
  onTestFinished,
}) => {
  let finish;
  const finished = new Promise((resolve) => {
    finish = resolve;
  });
  const pauses = { 2: finished };
  const served = await startModelShop({ reply: answering({ chunks: [ANSWER, '进水', '不在保修范围内。'], pauses }) });
  onTestFinished(served.close);
  const nginx = await startNginx(served.shop.url);
  onTestFinished(nginx.close);
  const { widget } = await chatAt(nginx.url);
  await widget.say(QUESTION);
  await widget.root.getByText(ANSWER).waitFor();
  expect(await widget.log.innerText()).not.toContain(ANSWER);
  finish();
  await widget.shows('进水不在保修范围内');
  expect(await widget.root.getByText(ANSWER).count()).toBe(1);
});

test("a real shop's page has no demo sign-ins", async () => {
  const { page } = await visit(shop.url);
  await page.getByRole('heading', { name: '青山小铺' }).first().waitFor();
  expect(await page.getByRole('radio').count()).toBe(0);
});

test("the demo page tracks a customer's order, shows an approval live, and keeps it from the next customer", async ({
  onTestFinished,
}) => {
  const demo = await startShop({ folders: [demoFolder()] });
  onTestFinished(demo.close);
  const { page, widget } = await visit(demo.url);
  const tryIt = (name) => page.locator('main').getByRole('button', { name }).dispatchEvent('click');
  await page.getByRole('radio').first().waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await tryIt('A1001');
  await widget.shows('SF123456');
  await tryIt('帮我申请退款');
  const pending = async () => (await demo.admin('GET', '/api/approvals')).data.items;
  await eventually(pending).toHaveLength(1);
  const [{ id }] = await pending();
  await demo.admin('POST', '/api/review', { interrupt_id: id, decision: 'reject', message: '包裹正在派送' });
  await widget.shows('包裹正在派送');

  await page.getByText('user_456').click();
  await eventually(() => widget.log.innerText()).not.toContain('A1001');
  await tryIt('A1001');
  await widget.button('有帮助').waitFor();
  expect(await widget.log.innerText()).not.toContain('SF123456');
});
