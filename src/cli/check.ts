import { type ScratchApp, withScratchApp } from '../app/scratch.js';
import { sendTestNotices } from '../channels/notices/dispatch.js';
import type { Shop } from '../conversation/shop.js';
import { describeProblem, type LoadReport } from '../core/problems.js';
import { inspectFiles } from '../operations/launch/files.js';
import { type LineResult, runLaunchList } from '../operations/launch/list.js';
import type { NoticeTargets } from '../operations/launch/trial.js';
import { type Wording, wordingIn } from '../operations/launch/wording.js';
import { ConfigurationError } from '../shop/yaml-file.js';
import { shopFolderFor } from './shop-argument.js';

interface CheckReport extends LoadReport {
  /** No file has a problem, and no blocking line failed. */
  ready: boolean;
  lines: LineResult[];
}

export async function check(
  argument: string | undefined,
  options: { notify?: boolean; json?: boolean },
): Promise<void> {
  const folder = shopFolderFor(argument);
  const show = (report: CheckReport, describe: () => string): void => {
    console.log(options.json ? JSON.stringify(report, null, 2) : describe());
    if (!report.ready) process.exitCode = 1;
  };
  // The list causes outages and alerts on purpose, and their warnings would pass for real ones.
  const env = { XIAOER_LOG: 'error', ...process.env };
  try {
    await withScratchApp(folder, { env }, async (app) => {
      const shop = app.shops[0] as Shop;
      await app.settled();
      const files = await inspectFiles(shop);
      const lines = await runLaunchList(app, shop, noticeTargets(app, shop, options.notify));
      const report = { ready: files.problems.length === 0 && !lines.some(blocks), ...files, lines };
      show(report, () => describeReport(report, wordingIn(shop.settings)));
    });
  } catch (error) {
    if (!(error instanceof ConfigurationError)) throw error;
    show({ ready: false, notes: [], problems: error.problems, lines: [] }, () => error.message);
  }
}

const blocks = ({ blocking, status }: LineResult): boolean => blocking && status !== 'passed';

function noticeTargets({ channels }: ScratchApp, shop: Shop, notify = false): NoticeTargets {
  const notifiers = [...channels.configured(shop).notifiers];
  return {
    forAlerts: notifiers.filter(([, { events }]) => events?.includes('alert.raised') ?? true).map(([name]) => name),
    sendTest: notify ? () => sendTestNotices(channels, shop) : undefined,
  };
}

function describeReport({ ready, notes, problems, lines }: CheckReport, { say }: Wording): string {
  const describeLine = (line: LineResult): string[] => [
    `${say(`mark.${blocks(line) ? 'blocked' : line.status}`)} ${line.title}`,
    ...line.evidence.map(({ holds, text }) => `    ${holds === null ? '·' : holds ? '✓' : '✗'} ${text}`),
  ];
  const counts = {
    problems: problems.length,
    blocked: lines.filter(blocks).length,
    open: lines.filter((line) => !line.blocking && line.status !== 'passed').length,
  };
  return [
    say('report.files'),
    ...notes.map((note) => `    · ${note}`),
    ...problems.map((problem) => `    ✗ ${describeProblem(problem)}`),
    '',
    ...lines.flatMap(describeLine),
    '',
    say(!ready ? 'report.blocked' : counts.open > 0 ? 'report.ready_but' : 'report.ready', counts),
  ].join('\n');
}
