import { once } from 'node:events';
import { cached } from '../core/cache.js';
import { fingerprintCode } from '../core/fingerprint.js';
import { LANGUAGES } from '../core/language.js';
import { startWorker } from '../core/worker.js';
import type { Classifier } from '../learning/classifier.js';
import type { Encoder } from '../models/encoder.js';
import { normalize } from '../text/normalize.js';
import { builtInExamples, type LabelledText } from './examples.js';

export interface Lesson {
  examples: LabelledText[];
  classes: number;
  vectors?: Float32Array[];
}

const RECIPE = fingerprintCode(['understanding', 'knowledge/matching', 'learning', 'text']);
/** Small enough that the shop's own knowledge is embedded in between. */
const EMBEDDED_AT_ONCE = 64;

/**
 * Trains off the main thread, on the built-in examples and the shop's `own`, and only once for the same ones.
 * With an encoder, on their vectors as well.
 */
export function train(cache: string, own: LabelledText[], classes: number, encoder?: Encoder): Promise<Classifier> {
  return cached(cache, [RECIPE, own, classes, encoder?.id], async () => {
    // Read only when nothing is cached, since it would slow every restart.
    const groups = [...LANGUAGES.map(builtInExamples), own];
    const examples = groups.flat().map((example) => ({ ...example, text: normalize(example.text) }));
    const vectors = encoder && (await Promise.all(groups.map((group) => embed(cache, group, encoder)))).flat();
    const worker = startWorker(import.meta.url, 'training-worker', { examples, classes, vectors } satisfies Lesson);
    const [classifier] = await once(worker, 'message');
    await worker.terminate();
    return classifier as Classifier;
  });
}

/** Each group is kept apart, so that a shop's edit does not embed the built-in examples again. */
function embed(cache: string, group: LabelledText[], encoder: Encoder): Promise<Float32Array[]> {
  const texts = group.map(({ text }) => normalize(text));
  return cached(cache, [encoder.id, texts], async () => {
    const vectors: Float32Array[] = [];
    for (let at = 0; at < texts.length; at += EMBEDDED_AT_ONCE) {
      // A copy, because a view would carry its whole batch into the cache.
      for (const vector of await encoder.embedAll(texts.slice(at, at + EMBEDDED_AT_ONCE), 'sentence'))
        vectors.push(vector.slice());
    }
    return vectors;
  });
}
