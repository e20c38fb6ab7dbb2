import type { Shop } from '../../conversation/shop.js';
import type { LoadReport, Problem } from '../../core/problems.js';
import { readYamlFolder } from '../../shop/folder.js';
import { ConfigurationError } from '../../shop/yaml-file.js';
import { parseScenarios } from '../evaluation/scenario.js';
import { wordingIn } from './wording.js';

/** What loading the folder found, with the scenario files, which a server never reads. */
export async function inspectFiles({ reports, folder, setup, settings }: Shop): Promise<LoadReport> {
  const { say } = wordingIn(settings);
  // The report on the settings is about releases, and a scratch copy's are not the shop's.
  const notes = [...reports].flatMap(([part, report]) => (part === 'settings' ? [] : report.notes));
  const { wechat } = setup.channels;
  if (wechat && !wechat.aes_key) notes.push(say('files.wechat_plain'));
  if (wechat && !wechat.app_secret) notes.push(say('files.wechat_no_push'));
  const scenarios = Object.entries(await readYamlFolder(folder, 'scenarios'));
  const problems = [
    ...[...reports.values()].flatMap((report) => report.problems),
    ...scenarios.flatMap(([file, source]) => problemsInScenarios(file, source)),
  ];
  return { notes, problems };
}

function problemsInScenarios(file: string, source: string): Problem[] {
  try {
    parseScenarios(file, source);
    return [];
  } catch (error) {
    if (error instanceof ConfigurationError) return error.problems;
    throw error;
  }
}
