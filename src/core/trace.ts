import { z } from 'zod';
import { messageOf } from './errors.js';
import { newId } from './ids.js';

export const traceStepSchema = z.object({
  kind: z.enum(['understand', 'retrieval', 'tool', 'model', 'guard', 'effect']),
  name: z.string(),
  at: z.number().describe('Milliseconds since the turn began'),
  ms: z.number(),
  detail: z.record(z.string(), z.unknown()).optional(),
});
export type TraceStep = z.infer<typeof traceStepSchema>;

export interface Usage {
  calls: number;
  inputTokens: number;
  outputTokens: number;
  /** Millionths of the currency in which model prices are set. */
  cost: number;
}

const toTenths = (milliseconds: number): number => Math.round(milliseconds * 10) / 10;

/** What one turn did, in order. It is stored with the reply. */
export class Trace {
  readonly id = newId('tr');
  readonly steps: TraceStep[] = [];
  readonly usage: Usage = { calls: 0, inputTokens: 0, outputTokens: 0, cost: 0 };
  readonly #started = performance.now();

  elapsed(): number {
    return toTenths(performance.now() - this.#started);
  }

  /** `since` is an earlier `elapsed()`; without it the step took no time. */
  record(kind: TraceStep['kind'], name: string, detail?: TraceStep['detail'], since?: number): void {
    const now = this.elapsed();
    this.steps.push({ kind, name, at: since ?? now, ms: toTenths(now - (since ?? now)), detail });
  }

  async span<T>(
    kind: TraceStep['kind'],
    name: string,
    work: () => Promise<T> | T,
    describe?: (result: T) => TraceStep['detail'],
  ): Promise<T> {
    const since = this.elapsed();
    try {
      const result = await work();
      this.record(kind, name, describe?.(result), since);
      return result;
    } catch (error) {
      this.record(kind, name, { error: messageOf(error) }, since);
      throw error;
    }
  }
}
