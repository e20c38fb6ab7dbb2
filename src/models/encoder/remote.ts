import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { SECOND } from '../../core/clock.js';
import { digest } from '../../core/ids.js';
import { unit } from '../../learning/sparse.js';
import type { EmbeddingSetup } from '../../shop/settings/retrieval.js';
import { toFailure } from '../chat/failure.js';
import { post } from '../post.js';
import type { Backend } from './backend.js';

const DEADLINE = 30 * SECOND;
const ATTEMPTS = 3;
const indexedReply = z.object({ data: z.array(z.object({ index: z.int(), embedding: z.array(z.number()) })) });

/** An OpenAI-compatible `/embeddings` endpoint. One call is made at once, so that a wrong key shows at start. */
export async function connectRemote(setup: EmbeddingSetup, closed: AbortSignal): Promise<Backend> {
  const { url = '', key, model, dimensions, batch } = setup;

  async function ask(input: string[]): Promise<unknown> {
    const signal = AbortSignal.any([closed, AbortSignal.timeout(DEADLINE)]);
    const body = { model, input, dimensions, encoding_format: 'float' };
    for (let attempt = 1; ; attempt++) {
      try {
        return await (await post({ url, key }, '/embeddings', body, signal)).json();
      } catch (error) {
        const { kind, detail, retryAfter = attempt * SECOND } = toFailure(error, { key });
        if (kind !== 'passing' || attempt === ATTEMPTS || signal.aborted) throw new Error(detail);
        await sleep(retryAfter, undefined, { signal });
      }
    }
  }

  async function embed(values: string[]): Promise<Float32Array[]> {
    // Only `index` says which text a vector belongs to.
    const { data } = indexedReply.parse(await ask(values));
    if (data.length !== values.length) throw new Error(`it gave ${data.length} vectors for ${values.length} texts`);
    return data.sort((a, b) => a.index - b.index).map(({ embedding }) => unit(new Float32Array(embedding)));
  }

  const [sample] = await embed(['hello']);
  return { fingerprint: digest(`${url} ${sample?.length}`), batch, lanes: 8, embed };
}
