import { type Context, ROOT_CONTEXT, type Span, SpanStatusCode, trace } from '@opentelemetry/api';
import { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-proto';
import { resourceFromAttributes } from '@opentelemetry/resources';
import {
  AlwaysOnSampler,
  BasicTracerProvider,
  BatchSpanProcessor,
  type SpanExporter,
} from '@opentelemetry/sdk-trace-base';
import type { FinishedTurn } from '../../conversation/commit.js';
import { SECOND } from '../../core/clock.js';
import type { ShopContext } from '../../shop/context.js';
import { secretsOf } from '../../shop/secrets.js';
import { maskContacts } from '../../text/contacts.js';
import { HIDDEN, maskSecrets } from '../../text/mask.js';
import { type Disclose, planSpans, type SpanPlan } from './spans.js';
import type { Target } from './targets.js';

export interface TraceExporter {
  send(turn: FinishedTurn, endedAt: number, ms: number): void;
  /** Sends what is still queued. It never rejects. */
  close(): Promise<void>;
}

/** Past this many waiting spans new ones are dropped, so a collector that is down costs bounded memory. */
const BATCHING = { maxQueueSize: 8192, maxExportBatchSize: 512, scheduledDelayMillis: SECOND };
const TIMEOUT = 5 * SECOND;

export function openExporter(shop: ShopContext, targets: Target[], content: boolean): TraceExporter {
  const processors = targets.map((target) => new BatchSpanProcessor(connect(shop, target), BATCHING));
  const tracer = new BasicTracerProvider({
    resource: resourceFromAttributes({ 'service.name': 'xiaoer', 'xiaoer.shop': shop.id }),
    sampler: new AlwaysOnSampler(),
    spanProcessors: processors,
  }).getTracer('xiaoer');
  const disclose = content ? discloserFor(shop) : undefined;

  function record({ name, kind, at, ms, attributes }: SpanPlan, began: number, parent: Context): Span {
    const span = tracer.startSpan(name, { kind, attributes, startTime: began + at }, parent);
    if (attributes['error.type']) span.setStatus({ code: SpanStatusCode.ERROR });
    span.end(began + at + ms);
    return span;
  }
  return {
    send(turn, endedAt, ms) {
      const { root, steps } = planSpans(turn, ms, disclose);
      const parent = trace.setSpan(ROOT_CONTEXT, record(root, endedAt - ms, ROOT_CONTEXT));
      for (const step of steps) record(step, endedAt - ms, parent);
    },
    close: async () => void (await Promise.allSettled(processors.map((processor) => processor.shutdown()))),
  };
}

function discloserFor(shop: ShopContext): Disclose {
  const secrets = secretsOf(shop);
  const mask = (text: string): string =>
    maskContacts(maskSecrets(secrets.reduce((rest, { value }) => rest.replaceAll(value, HIDDEN), text)));
  return (content) =>
    typeof content === 'string'
      ? mask(content)
      : JSON.stringify(content, (_, value) => (typeof value === 'string' ? mask(value) : value));
}

/** The library keeps failures to itself, so the first of each run of them is logged here. */
function connect({ id, log }: ShopContext, { name, url, headers }: Target): SpanExporter {
  const exporter = new OTLPTraceExporter({
    url: `${url}/v1/traces`,
    headers: { ...blankAmbientHeaders(), ...headers },
    timeoutMillis: TIMEOUT,
  });
  let failing = false;
  return {
    shutdown: () => exporter.shutdown(),
    export: (spans, done) =>
      exporter.export(spans, (result) => {
        const cause =
          result.error && `${(result.error as { code?: unknown }).code ?? ''} ${result.error.message}`.trim();
        if (cause && !failing) log.warn({ shop: id, target: name, cause }, 'cannot export traces');
        failing = Boolean(cause);
        done(result);
      }),
  };
}

/** The library adds these variables' headers to every request, and they are some other collector's credentials. */
function blankAmbientHeaders(): Record<string, string> {
  const { OTEL_EXPORTER_OTLP_HEADERS: all = '', OTEL_EXPORTER_OTLP_TRACES_HEADERS: traces = '' } = process.env;
  const names = `${all},${traces}`.match(/(?<=(?:^|,)\s*)[\w-]+(?=\s*=)/g) ?? [];
  return Object.fromEntries(names.map((name) => [name, '']));
}
