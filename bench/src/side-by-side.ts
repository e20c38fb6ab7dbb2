import { join } from 'node:path';
import { type Figures, measure } from './measure.js';
import { ModelServer } from './model-server.js';
import { type Report, rounded } from './statistics.js';
import { writeShop } from './workload.js';

type Numeric = Exclude<keyof Figures, 'encoder' | 'right'>;

/** `of: 'ratio'` compares Xiaoer's figure with the baseline's; `'own'` judges it alone. */
const TARGETS: { measure: string; figure: Numeric; of: 'ratio' | 'own'; most?: number; least?: number }[] = [
  { measure: 'Model calls per conversation', figure: 'calls', of: 'ratio', most: 0.25 },
  { measure: 'Prompt tokens per conversation', figure: 'promptTokens', of: 'ratio', most: 0.2 },
  { measure: 'First text, median over the mix (ms)', figure: 'firstText', of: 'ratio', most: 0.1 },
  { measure: 'First text, model-written document answers (ms)', figure: 'documentFirstText', of: 'ratio', most: 0.7 },
  { measure: 'Turns a second, order status', figure: 'statusTurns', of: 'ratio', least: 10 },
  { measure: 'Turns a second, the mix', figure: 'mixTurns', of: 'ratio', least: 4 },
  { measure: 'Turns a second, the mix, words alone', figure: 'mixTurnsOnWords', of: 'ratio', least: 4 },
  { measure: 'Turn 500 against turn 5, time', figure: 'lateTime', of: 'own', most: 1.2 },
  { measure: 'Turn 500 against turn 5, bytes stored', figure: 'lateBytes', of: 'own', most: 1.2 },
  { measure: 'Stored per order-status turn (KB)', figure: 'kilobytesPerTurn', of: 'own', most: 3 },
  { measure: 'Memory, words alone, under load (MB)', figure: 'megabytes', of: 'ratio', most: 1 },
];

/** Both systems, one after the other, on the same shop, conversations and model server. */
export async function sideBySide(scratch: string, data: string): Promise<Report> {
  const shop = join(scratch, 'shop');
  const questions = writeShop(shop, data);
  const model = new ModelServer();
  const env = { XIAOER_MODEL: 'scripted', OPENAI_BASE_URL: await model.listen(), OPENAI_API_KEY: 'scripted' };
  const figuresOf = (name: 'xiaoer' | 'baseline'): Promise<Figures> => {
    console.error(`Measuring ${name}…`);
    return measure({ name, shop, data: join(scratch, name), env }, model, data);
  };
  const [xiaoer, baseline] = [await figuresOf('xiaoer'), await figuresOf('baseline')];
  model.close();

  const tally = ({ right }: Figures): string =>
    Object.entries(right)
      .map(([kind, [good, all]]) => `${kind} ${good}/${all}`)
      .join(', ');
  return {
    facts: {
      encoder: `${process.env.XIAOER_EMBEDDING ?? 'the default'} (${xiaoer.encoder})`,
      faq_questions: questions,
      xiaoer_right: tally(xiaoer),
      baseline_right: tally(baseline),
      caveat: 'A scripted model shows calls, tokens and time, not answer quality.',
    },
    rows: TARGETS.map(({ measure: name, figure, of, most = Infinity, least = 0 }) => {
      const ratio = xiaoer[figure] / baseline[figure];
      const judged = of === 'ratio' ? ratio : xiaoer[figure];
      const target = `${of === 'ratio' ? 'ratio ' : ''}${least > 0 ? `≥ ${least}` : `≤ ${most}`}`;
      return {
        measure: name,
        xiaoer: rounded(xiaoer[figure]),
        baseline: rounded(baseline[figure]),
        ratio: rounded(ratio),
        target,
        met: judged <= most && judged >= least,
      };
    }),
  };
}
