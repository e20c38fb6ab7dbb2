import type { OutgoingHttpHeaders } from 'node:http';
import type { FastifyReply } from 'fastify';
import { SECOND } from '../core/clock.js';

export interface EventStream {
  send(data: unknown, id?: number | string): void;
  end(): void;
  onClose(listener: () => void): void;
}

/** Well inside the 60 seconds after which a default nginx drops a silent response. */
const KEEP_ALIVE = 20 * SECOND;

/** Takes over `reply` as server-sent events. */
export function openEventStream(reply: FastifyReply): EventStream {
  const response = reply.hijack().raw;
  response.writeHead(200, {
    ...(reply.getHeaders() as OutgoingHttpHeaders),
    'content-type': 'text/event-stream; charset=utf-8',
    'cache-control': 'no-cache, no-transform',
    'x-accel-buffering': 'no',
  });
  response.flushHeaders();
  const write = (chunk: string): void => {
    if (!response.writableEnded) response.write(chunk);
  };
  const onClose = (listener: () => void): void =>
    void (response.destroyed ? listener() : response.once('close', listener));
  const keepAlive = setInterval(() => write(': keep-alive\n\n'), KEEP_ALIVE);
  onClose(() => clearInterval(keepAlive));
  return {
    send: (data, id) => write(`${id === undefined ? '' : `id: ${id}\n`}data: ${JSON.stringify(data)}\n\n`),
    end: () => void response.end(),
    onClose,
  };
}
