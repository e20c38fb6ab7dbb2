import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as readText } from 'node:stream/consumers';

/** A text to stream, or a way of being down. `wantsJson` marks a request for commands. */
export type Conduct = (wantsJson: boolean) => { text: string } | 'error' | 'silence';

export interface LoopbackModel {
  url: string;
  /** The body of every request so far. */
  requests: string[];
  close(): void;
}

/** An OpenAI-compatible server on this machine that misbehaves to order, so that a check costs nothing and repeats. */
export async function startLoopbackModel(conduct: Conduct): Promise<LoopbackModel> {
  const requests: string[] = [];
  const server = createServer(async (request, response) => {
    const body = await readText(request).catch(() => '');
    requests.push(body);
    const act = conduct(body.includes('"response_format"'));
    if (act === 'silence') return;
    if (act === 'error') return void response.writeHead(503).end('{"error":{"message":"down for the launch check"}}');
    const chunk = { choices: [{ index: 0, delta: { role: 'assistant', content: act.text }, finish_reason: 'stop' }] };
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.end(`data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    close: () => server.close().closeAllConnections(),
  };
}
