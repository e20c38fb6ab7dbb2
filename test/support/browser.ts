import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { packagePath } from '../../src/core/paths.js';

/** The first of `names` on PATH, or in the folder where Debian keeps servers. */
export function findProgram(...names) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error(`This check needs ${names[0]} on PATH.`);
  return found;
}

/** Builds folders of `web/`, so that a check never runs against stale pages. */
export function buildWeb(...folders) {
  // Under the test runner's NODE_ENV, Vite would leave React's development build in dist/.
  const env = { ...process.env, NODE_ENV: 'production' };
  const vite = packagePath('node_modules', 'vite', 'bin', 'vite.js');
  for (const folder of folders) execFileSync(process.execPath, [vite, 'build', packagePath('web', folder)], { env });
}

export function launchBrowser() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM_PATH ?? findProgram('chromium', 'chromium-browser', 'google-chrome'),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  });
}

export const WIDE = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 780 }, isMobile: true, hasTouch: true };

/** A page with storage of its own. `page.faults` collects uncaught errors and breaches of its security policy. */
export async function openPage(browser, url, device = WIDE) {
  const page = await (await browser.newContext(device)).newPage();
  page.setDefaultTimeout(20_000);
  page.faults = [];
  page.on('pageerror', (error) => page.faults.push(error.message));
  page.on('console', (message) => /Content Security Policy/.test(message.text()) && page.faults.push(message.text()));
  await page.goto(url);
  return page;
}

/** What axe finds against WCAG 2.1 AA, as readable lines. */
export async function accessibilityFaults(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    window.axe.run({ runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa'] }),
  );
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
