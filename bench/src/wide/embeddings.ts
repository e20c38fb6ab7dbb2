import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { readLanguageFile } from '../../../dist/core/language.js';
import { normalize } from '../../../dist/text/normalize.js';

/** As wide as the Chinese default's. */
const WIDTH = 512;

/** Xiaoer uses an encoder only if it pairs these, so each pair gets one vector. */
const PARAPHRASES = new Map(
  readLanguageFile<[string, string][]>('zh', 'paraphrases.yaml').map(([one, other]) => [
    normalize(one),
    normalize(other),
  ]),
);

function vectorOf(text: string): number[] {
  const vector = Array<number>(WIDTH).fill(0);
  for (const character of PARAPHRASES.get(text) ?? text) {
    const place = character.charCodeAt(0) % WIDTH;
    vector[place] = (vector[place] ?? 0) + 1;
  }
  return vector;
}

/** An embeddings endpoint that only counts characters, so that the time measured is Xiaoer's own. */
export async function startEmbeddings(): Promise<{ embedding: object; close(): void }> {
  const server = createServer(async (request, response) => {
    const { input } = (await json(request)) as { input: string[] };
    response.end(JSON.stringify({ data: input.map((text, index) => ({ index, embedding: vectorOf(text) })) }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    embedding: { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`, model: 'counts', batch: 64 },
    close: () => server.close().closeAllConnections(),
  };
}
