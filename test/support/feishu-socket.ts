import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { on } from 'node:events';
import protobuf from 'protobufjs';
import { vi } from 'vitest';
import { WebSocketServer } from 'ws';

const Frame = protobuf
  .parse(`
    message Header { required string key = 1; required string value = 2; }
    message Frame {
      required uint64 SeqID = 1; required uint64 LogID = 2; required int32 service = 3; required int32 method = 4;
      repeated Header headers = 5; optional bytes payload = 8;
    }`)
  .root.lookupType('Frame');
const DATA = 1;

/** Feishu's long connection: an address for the app's credentials, then events as protobuf frames. */
export function acceptLongConnections(server, app) {
  const sockets = new WebSocketServer({ server: server.http, path: '/ws' });
  return {
    connections: () => sockets.clients.size,
    endpoint({ AppID, AppSecret }) {
      if (AppID !== app.app_id || AppSecret !== app.app_secret)
        return { body: { code: 514, msg: 'auth failed', data: {} } };
      const URL = `${server.url.replace('http', 'ws')}/ws?device_id=1&service_id=1`;
      const ClientConfig = { PingInterval: 120, ReconnectCount: -1, ReconnectInterval: 1, ReconnectNonce: 0 };
      return { body: { code: 0, data: { URL, ClientConfig } } };
    },
    /** Resolves, with the handler's response, once the event is acknowledged. */
    async push(envelope) {
      const socket = await vi.waitUntil(() => [...sockets.clients].find((one) => one.readyState === one.OPEN), {
        timeout: 30_000,
      });
      const message_id = randomUUID();
      const headers = Object.entries({ type: 'event', message_id, sum: '1', seq: '0' }).map(([key, value]) => ({
        key,
        value,
      }));
      const frames = on(socket, 'message');
      const payload = Buffer.from(JSON.stringify(envelope));
      socket.send(Frame.encode({ SeqID: 0, LogID: 0, service: 1, method: DATA, headers, payload }).finish());
      for await (const [bytes] of frames) {
        const frame = Frame.decode(bytes);
        if (!frame.headers.some(({ value }) => value === message_id)) continue;
        const { code, data } = JSON.parse(frame.payload.toString());
        assert.equal(code, 200);
        return data ? JSON.parse(Buffer.from(data, 'base64').toString()) : {};
      }
    },
    drop() {
      for (const socket of sockets.clients) socket.terminate();
    },
  };
}
