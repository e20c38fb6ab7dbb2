import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { runScenario } from '../src/operations/evaluation/run-scenario.js';
import { parseScenarios, readScenarios } from '../src/operations/evaluation/scenario.js';
import { demoFolder, startShop } from './support/shop.js';

for (const language of ['zh', 'en']) {
  describe(`the ${language} demo shop`, async () => {
    let shop;
    beforeAll(async () => {
      shop = await startShop({ folders: [demoFolder(language)] });
    });
    afterAll(() => shop.close());
    const run = (scenario) => runScenario(shop.app, shop.app.shops[0], scenario);

    test('loads without a problem', () => {
      expect([...shop.app.shops[0].reports.values()].flatMap((report) => report.problems)).toEqual([]);
    });

    test.each(await readScenarios(demoFolder(language)))('$file: $name', async (scenario) => {
      const { failures, transcript } = await run(scenario);
      expect(failures, transcript.join('\n')).toEqual([]);
    });

    test('a scenario whose expectations do not hold fails on each of them', async () => {
      const expectations =
        '{ outcome: handed_off, contains: zzz, cites: zzz, suggests: zzz, max_length: 1, tickets: 1, approvals: 1 }';
      const [scenario] = parseScenarios(
        'wrong.yaml',
        `name: wrong\nsteps:\n  - say: hello\n    expect: ${expectations}`,
      );
      expect((await run(scenario)).failures).toHaveLength(7);
    });
  });
}
