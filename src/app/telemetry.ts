import { setImmediate as letReplyGo } from 'node:timers/promises';
import type { Services } from '../conversation/services.js';
import type { Shop } from '../conversation/shop.js';
import { messageOf } from '../core/errors.js';
import type { TraceExporter } from '../operations/telemetry/exporter.js';
import { targetsOf } from '../operations/telemetry/targets.js';
import type { Setup } from '../shop/settings/schema.js';

/** Exports each turn's trace after its reply. OpenTelemetry is loaded only once a shop names a target. */
export function wireTelemetry({ observe, onClose, log }: Services): void {
  const opened = new Map<string, { setup: Setup; exporter: Promise<TraceExporter> | undefined }>();
  const unfinished = new Set<Promise<unknown>>();

  function inBackground(shop: string, work: Promise<void>): void {
    const done = work
      .catch((error) => log.error({ shop, cause: messageOf(error) }, 'cannot export traces'))
      .finally(() => unfinished.delete(done));
    unfinished.add(done);
  }

  /** An edit to `shop.yaml` makes a new `setup`, and so a new exporter. */
  function exporterFor(shop: Shop): Promise<TraceExporter> | undefined {
    const { id, setup } = shop;
    const earlier = opened.get(id);
    if (earlier?.setup === setup) return earlier.exporter;
    inBackground(id, close(earlier?.exporter));
    const targets = targetsOf(setup.telemetry);
    const open = async (): Promise<TraceExporter> => {
      await letReplyGo();
      const { openExporter } = await import('../operations/telemetry/exporter.js');
      return openExporter(shop, targets, setup.telemetry.content);
    };
    const exporter = targets.length > 0 ? open() : undefined;
    opened.set(id, { setup, exporter });
    return exporter;
  }

  async function close(exporter: Promise<TraceExporter> | undefined): Promise<void> {
    await Promise.all(unfinished);
    await (await exporter)?.close();
  }

  observe({
    afterCommit(turn) {
      const { shop, trace } = turn.scope;
      if (shop.scratch || Math.random() >= shop.setup.telemetry.sample) return;
      const exporter = exporterFor(shop);
      if (!exporter) return;
      const [endedAt, ms] = [Date.now(), trace.elapsed()];
      const ready = letReplyGo().then(() => exporter);
      inBackground(
        shop.id,
        ready.then((open) => open.send(turn, endedAt, ms)),
      );
    },
  });
  onClose(async () => void (await Promise.allSettled([...opened.values()].map(({ exporter }) => close(exporter)))));
}
