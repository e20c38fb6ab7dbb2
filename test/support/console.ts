import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { buildWeb, launchBrowser, openPage, WIDE } from './browser.js';
import { PASSWORD } from './credentials.js';

/** Gives a check file a browser, and fails any test whose pages threw or broke their security policy. */
export function useBrowser(...webFolders) {
  let browser;
  const pages = [];
  beforeAll(async () => {
    buildWeb(...webFolders);
    browser = await launchBrowser();
  });
  afterEach(async () => {
    const used = pages.splice(0);
    for (const page of used) await page.context().close();
    expect(used.flatMap((page) => page.faults)).toEqual([]);
  });
  afterAll(() => browser?.close());
  return async (url, device = WIDE, locale = 'zh-CN') => {
    const page = await openPage(browser, url, { ...device, locale, reducedMotion: 'reduce' });
    pages.push(page);
    return page;
  };
}

/** The console on `page`, found as staff or their screen reader would find it. */
export function consoleOn(page) {
  const main = page.getByRole('main');
  const dialog = page.getByRole('dialog');
  const button = (name, within = page) => within.getByRole('button', { name, exact: true });
  return {
    page,
    main,
    dialog,
    button,
    row: (text) => main.getByRole('article').filter({ hasText: text }),
    go: (name) => page.getByRole('navigation').getByRole('link', { name }).click(),
    tab: (name) => page.getByRole('tab', { name }).click(),
    shows: (text, within = page) => within.getByText(text).filter({ visible: true }).first().waitFor(),
    /** Fills the open dialog's fields by their labels, submits it, and waits for it to close. */
    async submit(fields = {}) {
      for (const [label, value] of Object.entries(fields)) await dialog.getByLabel(new RegExp(`^${label}`)).fill(value);
      await dialog.locator('[type=submit]').click();
      await dialog.waitFor({ state: 'detached' });
    },
    async signIn(name, password = PASSWORD) {
      await page.locator('[autocomplete=username]').fill(name);
      await page.locator('[autocomplete=current-password]').fill(password);
      await page.keyboard.press('Enter');
    },
  };
}
