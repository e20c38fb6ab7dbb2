import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { embedMany } from 'ai';
import { z } from 'zod';
import { SECOND } from '../../core/clock.js';
import { digest } from '../../core/ids.js';
import { unit } from '../../learning/sparse.js';
import type { EmbeddingSetup } from '../../shop/settings/retrieval.js';
import type { Backend } from './backend.js';

const DEADLINE = 30 * SECOND;
const indexedReply = z.object({ data: z.array(z.object({ index: z.int(), embedding: z.array(z.number()) })) });

/** An OpenAI-compatible `/embeddings` endpoint. One call is made at once, so that a wrong key shows at start. */
export async function connectRemote(setup: EmbeddingSetup, closed: AbortSignal): Promise<Backend> {
  const { url = '', key, model: name = '', dimensions, batch } = setup;
  const model = createOpenAICompatible({ name: 'remote', baseURL: url, apiKey: key }).embeddingModel(name);

  async function embed(values: string[]): Promise<Float32Array[]> {
    const { responses = [] } = await embedMany({
      model,
      values,
      providerOptions: { remote: dimensions ? { dimensions } : {} },
      abortSignal: AbortSignal.any([closed, AbortSignal.timeout(DEADLINE)]),
    });
    // The client takes vectors in the order they come, but only `index` says which text each belongs to.
    const { data } = indexedReply.parse(responses[0]?.body);
    if (data.length !== values.length) throw new Error(`it gave ${data.length} vectors for ${values.length} texts`);
    return data.sort((a, b) => a.index - b.index).map(({ embedding }) => unit(new Float32Array(embedding)));
  }

  const [sample] = await embed(['hello']);
  return { fingerprint: digest(`${url} ${sample?.length}`), batch, lanes: 8, embed };
}
