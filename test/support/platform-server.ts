import { createServer } from 'node:http';

/**
 * A loopback server for a stand-in. `handle` gets `{ method, url, path, query, headers, raw, json }` and gives
 * `{ status, headers, body }`. A throw is a request that the real service would refuse, and goes into `refusals`.
 */
export async function startPlatformServer(handle) {
  const refusals = [];
  const http = createServer(async (incoming, response) => {
    const raw = Buffer.concat(await incoming.toArray()).toString();
    const { pathname: path, searchParams: query } = new URL(incoming.url, 'http://localhost');
    const { method, url, headers } = incoming;
    try {
      if (raw && !headers['content-type']?.startsWith('application/json')) throw new Error('the body must be JSON');
      const answer = await handle({ method, url, path, query, headers, raw, json: raw && JSON.parse(raw) });
      const binary = Buffer.isBuffer(answer.body);
      response.writeHead(answer.status ?? 200, {
        'content-type': binary ? 'image/png' : 'application/json',
        ...answer.headers,
      });
      response.end(binary ? answer.body : JSON.stringify(answer.body));
    } catch (error) {
      refusals.push(`${method} ${path}: ${error.message}`);
      response.writeHead(400).end();
    }
  });
  await new Promise((resolve) => http.listen(0, '127.0.0.1', () => resolve(undefined)));
  return {
    http,
    url: `http://127.0.0.1:${http.address().port}`,
    refusals,
    close() {
      http.closeAllConnections();
      return new Promise((resolve) => http.close(resolve));
    },
  };
}
