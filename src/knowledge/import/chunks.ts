import { digest } from '../../core/ids.js';
import type { Block } from '../../files/blocks.js';
import { loadCues } from '../../text/cues.js';
import { clip, normalize } from '../../text/normalize.js';
import { withoutPlantedInstructions } from '../../text/planted.js';
import { type Chunk, type Passage, POLICY_TYPES, type PolicyType, passagesText, type Scope } from '../items.js';
import { attachException, countTokens, isException, passagesOf } from './passages.js';

export interface DocumentFacts {
  source: string;
  /** Heads the chunks of a document that has no title of its own. */
  title: string;
  scope: Scope;
  policy?: PolicyType;
}

interface Section {
  headings: string[];
  blocks: Block[];
}

const CHUNK_TOKENS = 300;
const OVERLAP_TOKENS = 50;
const LONGEST_HEADING = 120;
const POLICY_CUES = loadCues(
  'knowledge',
  POLICY_TYPES.map((type) => `policy_${type}`),
);

export function policyTypeOf(text: string): PolicyType | undefined {
  const normalized = normalize(text);
  return POLICY_TYPES.find((type) => POLICY_CUES[`policy_${type}`]?.test(normalized));
}

/** Text that speaks to a model is no part of the shop's knowledge, and must not be read out to a customer. */
function withoutInstructions(blocks: Block[]): Block[] {
  let announced = false;
  return blocks.flatMap((block): Block[] => {
    if (block.type === 'table')
      return [{ ...block, rows: block.rows.map((row) => row.map(withoutPlantedInstructions)) }];
    const text = announced ? '' : withoutPlantedInstructions(block.text);
    announced = text !== block.text && /[:：]$/.test(block.text);
    return text ? [{ ...block, text }] : [];
  });
}

function sectionsOf(blocks: Block[], title: string): Section[] {
  const path = [{ level: 0, text: title }];
  const sections: Section[] = [{ headings: [title], blocks: [] }];
  for (const [at, block] of blocks.entries()) {
    if (block.type !== 'heading') {
      sections.at(-1)?.blocks.push(block);
      continue;
    }
    const next = blocks[at + 1];
    // Word sets a title and its chapters at one level.
    if (at === 0 && block.level === 1 && next?.type === 'heading' && next.level === 1) {
      path[0] = { level: 0, text: clip(block.text, LONGEST_HEADING) };
      continue;
    }
    if (at === 0 && block.level === 1) path.pop();
    while ((path.at(-1)?.level ?? 0) >= block.level) path.pop();
    path.push({ level: block.level, text: clip(block.text, LONGEST_HEADING) });
    sections.push({ headings: path.map(({ text }) => text), blocks: [] });
  }
  return sections.filter((section) => section.blocks.length > 0);
}

function windowsOf(passages: Passage[]): Passage[][] {
  const windows: Passage[][] = [];
  let window: Passage[] = [];
  for (const passage of passages) {
    if (window.length > 0 && countTokens(passagesText([...window, passage])) > CHUNK_TOKENS) {
      windows.push(window);
      window = window.slice(1);
      while (countTokens(passagesText(window)) > OVERLAP_TOKENS) window.shift();
    }
    window.push(passage);
  }
  return window.length > 0 ? [...windows, window] : windows;
}

/** Chunks end at headings and between passages. A section of exceptions is also added to the rule that it follows. */
export function chunkDocument(blocks: Block[], { source, title, scope, policy }: DocumentFacts): Chunk[] {
  const sections = sectionsOf(withoutInstructions(blocks), title).map((section) => ({
    ...section,
    passages: passagesOf(section.blocks),
  }));
  for (const [at, { headings, passages }] of sections.entries()) {
    const heading = headings.at(-1) ?? '';
    const rules = sections[at - 1]?.passages;
    if (!rules || !isException(heading) || /[?？]$/.test(heading)) continue;
    attachException(rules, `${heading}\n${passagesText(passages)}`, rules[0]);
  }
  return sections.flatMap(({ headings, passages }) => {
    const type = policy ?? headings.map(policyTypeOf).findLast(Boolean);
    return windowsOf(passages).map((window) => ({
      id: `doc_${digest(JSON.stringify([source, headings, window])).slice(0, 16)}`,
      source,
      headings,
      passages: window,
      policy: type,
      scope,
    }));
  });
}
