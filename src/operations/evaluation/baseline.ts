import { existsSync } from 'node:fs';
import { readFile, rename, writeFile } from 'node:fs/promises';
import { z } from 'zod';
import { messageOf, XiaoerError } from '../../core/errors.js';

export const BASELINE_FILE = 'baseline.json';

/** From best to worst. */
export const GRADES = ['passed', 'flaky', 'failed'] as const;
export type Grade = (typeof GRADES)[number];

const baselineSchema = z.strictObject({
  saved_at: z.iso.datetime(),
  runs: z.int().min(1).max(99),
  scenarios: z.record(z.string(), z.enum(GRADES)).default({}),
  figures: z.record(z.string(), z.number()).default({}),
});
export type Baseline = z.infer<typeof baselineSchema>;

export async function readBaseline(file: string): Promise<Baseline | undefined> {
  if (!existsSync(file)) return undefined;
  try {
    return baselineSchema.parse(JSON.parse(await readFile(file, 'utf8')));
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error).replace(/\s*\n\s*/g, ' ') : messageOf(error);
    throw new XiaoerError('invalid', `${file} is not a baseline: ${cause}. Restore it, or delete it and save anew.`);
  }
}

/** An interrupted save leaves the earlier baseline whole. */
export async function saveBaseline(file: string, baseline: Baseline): Promise<void> {
  try {
    await writeFile(`${file}.tmp`, `${JSON.stringify(baseline, null, 2)}\n`);
    await rename(`${file}.tmp`, file);
  } catch (error) {
    throw new XiaoerError('invalid', `Cannot save the baseline to ${file}: ${messageOf(error)}`);
  }
}
