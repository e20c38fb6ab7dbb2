import { parentPort, workerData } from 'node:worker_threads';
import { trainClassifier } from '../learning/classifier.js';
import { featuresOf } from './features.js';
import type { Lesson } from './training.js';

const { examples, classes, vectors } = workerData as Lesson;

parentPort?.postMessage(
  trainClassifier(
    examples.map(({ text, label, weight }, i) => ({ terms: featuresOf(text), label, weight, dense: vectors?.[i] })),
    { classes, denseWeight: 0.5 },
  ),
);
