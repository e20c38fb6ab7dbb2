import { createServer } from 'node:http';
import protobuf from 'protobufjs';

// The fields of opentelemetry-proto's trace service that the tests read, under their numbers there.
const EXPORT_REQUEST = protobuf
  .parse(`
    syntax = "proto3";
    message Request { repeated ResourceSpans resource_spans = 1; }
    message ResourceSpans { repeated ScopeSpans scope_spans = 2; }
    message ScopeSpans { repeated Span spans = 2; }
    message Span {
      bytes trace_id = 1; bytes span_id = 2; bytes parent_span_id = 4; string name = 5; int32 kind = 6;
      fixed64 start = 7; fixed64 end = 8; repeated KeyValue attributes = 9; Status status = 15;
    }
    message Status { int32 code = 3; }
    message KeyValue { string key = 1; AnyValue value = 2; }
    message AnyValue { oneof value { string text = 1; bool flag = 2; int64 whole = 3; double real = 4; } }`)
  .root.lookupType('Request');

function decode(body) {
  const { resourceSpans } = EXPORT_REQUEST.toObject(EXPORT_REQUEST.decode(body), { longs: Number, bytes: String });
  return resourceSpans
    .flatMap(({ scopeSpans }) => scopeSpans.flatMap(({ spans }) => spans))
    .map((span) => {
      const idsFit = atob(span.traceId).length === 16 && atob(span.spanId).length === 8;
      if (!idsFit || !span.name || !(span.start > 0 && span.end >= span.start)) throw new Error('a malformed span');
      const attributes = span.attributes.map(({ key, value }) => [key, Object.values(value)[0]]);
      return { ...span, attributes: Object.fromEntries(attributes) };
    });
}

/** An OTLP/HTTP collector at `path` that refuses any request without exactly the `required` header values. */
export async function startCollector(path = '', required = {}) {
  const collector = { url: '', spans: [], received: '', refusals: [], close: () => http.close().closeAllConnections() };
  const http = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray());
    collector.received += JSON.stringify(request.headers) + body;
    try {
      if (request.method !== 'POST' || request.url !== `${path}/v1/traces`) throw new Error(`no route ${request.url}`);
      for (const [name, value] of Object.entries({ 'content-type': 'application/x-protobuf', ...required }))
        if (request.headers[name] !== value) throw new Error(`a wrong ${name}`);
      collector.spans.push(...decode(body));
      response.writeHead(200, { 'content-type': 'application/x-protobuf' }).end();
    } catch (error) {
      collector.refusals.push(error.message);
      response.writeHead(400).end();
    }
  });
  await new Promise((resolve) => http.listen(0, '127.0.0.1', resolve));
  collector.url = `http://127.0.0.1:${http.address().port}${path}`;
  return collector;
}
