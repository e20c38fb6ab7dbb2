import { join } from 'node:path';
import { messageOf } from '../core/errors.js';
import { LABEL_NAMES } from '../core/labels.js';
import { userCache } from '../core/user-cache.js';
import type { Intent } from '../dialogue/commands.js';
import { type Classifier, classify, softmax } from '../learning/classifier.js';
import { highest } from '../learning/sparse.js';
import { knows } from '../learning/tf-idf.js';
import type { Encoder } from '../models/encoder.js';
import type { ShopContext } from '../shop/context.js';
import { type Examples, labelled } from './examples.js';
import { featuresOf } from './features.js';
import { LABELS, type Meaning } from './labels.js';
import { train } from './training.js';

export interface Guess {
  meaning: Meaning;
  intent: Intent;
  /** The share of all the labels that have this intent. */
  confidence: number;
  /** Some word or character of it occurs in an example. */
  familiar: boolean;
  /** The label is about a flow, and not about a rule that mentions one. */
  namesFlow: boolean;
  /** The share of all such labels. */
  flowShare: number;
  /** The shop's own flow whose examples the message is most like, and how much. */
  ownFlow?: { name: string; share: number };
}

/** The classifier over example messages. */
export interface Router {
  guess(normalized: string): Promise<Guess>;
}

export interface Routers {
  onWords: Router;
  /** Better, and far slower. Undefined until it is trained. */
  readonly withEncoder: Router | undefined;
  isEnglish(word: string): boolean;
  /** Resolves, never rejects, once the encoder's part is trained or given up. */
  settled: Promise<void>;
}

export interface OwnFlow {
  name: string;
  examples: string[];
}

/** A shop gives a few examples against thousands, and knows its customers better. */
const OWN_WEIGHT = 4;
/** A term that is a Chinese character or a whole English word. */
const WHOLE_WORD = /^(?:\p{Script=Han}$|=)/u;
const SHARPNESS = 5;

export async function createRouters(
  shop: ShopContext,
  ownExamples: Examples,
  ownFlows: OwnFlow[],
  encoder: Encoder,
): Promise<Routers> {
  const meanings: Meaning[] = [
    ...LABEL_NAMES.map((name) => LABELS[name]),
    ...ownFlows.map((): Meaning => ({ intent: 'aftersale', topic: 'knowledge' })),
  ];
  const flowExamples = ownFlows.flatMap(({ examples }, i) =>
    examples.map((text) => ({ text, label: LABEL_NAMES.length + i, weight: OWN_WEIGHT })),
  );
  const own = [...labelled(ownExamples, OWN_WEIGHT), ...flowExamples];
  const cache = join(userCache(shop.env), 'routing');
  const onWords = await train(cache, own, meanings.length);
  let withEncoder: Classifier | undefined;
  const settled = encoder.settled
    .then(async () => {
      if (encoder.state === 'ready') withEncoder = await train(cache, own, meanings.length, encoder);
    })
    .catch((error) => shop.log.warn({ shop: shop.id, cause: messageOf(error) }, 'routing stays on words alone'));

  function weigh(margins: Float32Array, terms: string[]): Guess {
    const shares = softmax(margins, SHARPNESS);
    const [label = 0] = highest(shares, 1);
    const meaning = meanings[label] as Meaning;
    const ownFlow = ownFlows[label - LABEL_NAMES.length];
    const shareOf = (test: (other: Meaning) => boolean): number =>
      shares.reduce((sum, share, i) => sum + (test(meanings[i] as Meaning) ? share : 0), 0);
    return {
      meaning,
      intent: meaning.intent,
      confidence: shareOf(({ intent }) => intent === meaning.intent),
      familiar: terms.some((term) => WHOLE_WORD.test(term) && knows(onWords.tfIdf, term)),
      namesFlow: 'flow' in meaning,
      flowShare: shareOf((other) => 'flow' in other),
      ownFlow: ownFlow && { name: ownFlow.name, share: shares[label] ?? 0 },
    };
  }

  async function guess(normalized: string, dense?: Float32Array): Promise<Guess> {
    const terms = featuresOf(normalized);
    return weigh(dense && withEncoder ? classify(withEncoder, { terms, dense }) : classify(onWords, { terms }), terms);
  }
  const byMeaning: Router = {
    guess: async (normalized) => guess(normalized, await encoder.embedQuery(normalized).catch(() => undefined)),
  };

  return {
    settled,
    isEnglish: (word) => knows(onWords.tfIdf, `=${word}`),
    onWords: { guess },
    get withEncoder() {
      return withEncoder && byMeaning;
    },
  };
}
