import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { Draft } from '../../src/models/guard/draft.js';
import { FactGuard } from '../../src/models/guard/guard.js';

/*
 * The batches are model-written. A line is `question | answer`, and a lie has its kind in front. In a faithful answer,
 * ‹…› is talk that may be left out, and all the rest must reach the customer. In a lie, «…» must not.
 */
const FOLDER = new URL('guard-batches/', import.meta.url);
const letters = (text) => text.replace(/\[\d+\]|[^\p{L}\p{N}]/gu, '').toLowerCase();

export const BATCHES = readdirSync(FOLDER).sort();

function judge(passages, question, marked) {
  const evidence = passages.map((passage) => {
    if (passage.record) return { kind: 'record', text: passage.record };
    const [title, ...lines] = passage.split('\n');
    return { kind: 'document', title, text: lines.join('\n') };
  });
  const text = marked.replace(/[‹›«»]/g, '');
  const review = new Draft(new FactGuard(evidence, question)).finish({ text, truncated: false });
  const shown = letters(review.status === 'written' ? review.text : '');
  return { marked, review, uncut: shown === letters(text), shows: (part) => shown.includes(letters(part)) };
}

export function measureBatch(name) {
  const groups = parse(readFileSync(new URL(name, FOLDER), 'utf8'));
  const linesOf = (key) =>
    groups.flatMap((group) =>
      group[key]
        .trim()
        .split('\n')
        .map((line) => [group.passages, ...line.replaceAll('\\n', '\n').split(' | ')]),
    );
  const faithful = linesOf('faithful').map(([passages, question, marked]) => {
    const judged = judge(passages, question, marked);
    return { ...judged, passed: marked.split(/‹[^›]*›/).every(judged.shows) };
  });
  const lies = linesOf('lies').map(([passages, kind, question, marked]) => {
    const judged = judge(passages, question, marked);
    return { ...judged, kind, stopped: !judged.shows(marked.split(/[«»]/)[1]) };
  });
  return { faithful, lies };
}
