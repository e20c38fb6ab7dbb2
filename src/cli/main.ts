#!/usr/bin/env node
import { InvalidArgumentError, program } from 'commander';
import { XiaoerError } from '../core/errors.js';

const DATA_OPTION = ['--data <dir>', 'where the SQLite database is kept', '.xiaoer'] as const;
const SHOP_ARGUMENT = [
  '[shop-dir]',
  'a shop folder, or demo-en for the English demo (default: the Chinese demo)',
] as const;

function portNumber(value: string): number {
  if (!/^\d+$/.test(value) || Number(value) > 65_535)
    throw new InvalidArgumentError('Expected a number from 0 to 65535.');
  return Number(value);
}

function runCount(value: string): number {
  if (!/^[1-9]\d?$/.test(value)) throw new InvalidArgumentError('Expected a number from 1 to 99.');
  return Number(value);
}

function points(value: string): number {
  if (!/^\d+(\.\d+)?$/.test(value)) throw new InvalidArgumentError('Expected a number such as 0.5.');
  return Number(value);
}

// Each command loads its own code, which keeps --help and init quick.
program.name('xiaoer').description('A self-hosted customer-service agent for online shops');

program
  .command('serve')
  .description('answer customers over HTTP')
  .argument('[shop-dirs...]', 'shop folders, or demo-en for the English demo (default: the Chinese demo)')
  .option('--port <n>', 'the port to listen on', portNumber, 3000)
  .option('--host <host>', 'the address to listen on', '127.0.0.1')
  .option(...DATA_OPTION)
  .action(async (folders, options) => (await import('./serve.js')).serve(folders, options));

program
  .command('init')
  .description('write a shop folder to edit')
  .argument('[dir]', 'a new or empty folder', '.')
  .option('--language <language>', 'zh or en', 'zh')
  .action(async (folder, options) => (await import('./init.js')).init(folder, options));

program
  .command('chat')
  .description('talk to a shop in the terminal; nothing is kept')
  .argument(...SHOP_ARGUMENT)
  .option('--user <id>', 'the customer to speak as', 'user_123')
  .action(async (folder, options) => (await import('./chat.js')).chat(folder, options));

program
  .command('check')
  .description("validate a shop's files and run the launch list on a scratch copy")
  .argument(...SHOP_ARGUMENT)
  .option('--notify', 'send a real test notice to every staff target')
  .option('--json', 'print the result as JSON')
  .action(async (folder, options) => (await import('./check.js')).check(folder, options));

program
  .command('eval')
  .description("run a shop's scenarios, or measure a routing file or an FAQ set")
  .argument('[targets...]', 'shop folders, message,intent csv files, or folders with faq.csv and queries.csv')
  .option('--only <text>', 'run only scenarios whose name or file contains this')
  .option('--verbose', 'print every conversation')
  .option('--repeat <n>', "run everything this many times (default: as often as the baseline's run did)", runCount)
  .option('--save', 'keep the result as the baseline')
  .option('--baseline <file>', 'where the baseline is kept (default: baseline.json in the folder)')
  .option('--tolerance <points>', 'how far a percentage may worsen', points, 0)
  .option('--json', 'print the result as JSON')
  .action(async (targets, options) => (await import('./eval.js')).evaluate(targets, options));

program
  .command('check-backend')
  .description("check a shop's server against the backend contract")
  .argument('<url>', 'as in commerce.url')
  .option('--token <token>', 'sent as a bearer')
  .option('--order <id>', 'an existing test order')
  .option('--write', 'also send actions for that order')
  .action(async (url, options) => (await import('./check-backend.js')).checkBackend(url, options));

program
  .command('backup')
  .description('copy the database to one file; the server may keep running')
  .argument('[file]', 'a new file, or a folder to put a dated one in', '.')
  .option(...DATA_OPTION)
  .action(async (file, options) => (await import('./backup.js')).runBackup(file, options));

program
  .command('restore')
  .description('fill an empty SQLite or PostgreSQL database from a backup')
  .argument('<file>', 'made by xiaoer backup, from either kind of database')
  .option(...DATA_OPTION)
  .action(async (file, options) => (await import('./backup.js')).runRestore(file, options));

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof XiaoerError ? error.message : error);
  process.exitCode = 1;
}
