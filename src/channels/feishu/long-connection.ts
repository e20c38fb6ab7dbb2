import { MINUTE, SECOND } from '../../core/clock.js';
import { messageOf } from '../../core/errors.js';
import type { ShopContext } from '../../shop/context.js';
import { Voice } from '../../shop/replies.js';
import type { FeishuSettings } from '../../shop/settings/channels.js';
import { raiseAlert, resolveAlert } from '../../threads/alerts.js';
import { CLICK_EVENT, MESSAGE_EVENT } from './events.js';

const ALERT = 'feishu-connection';

/** The SDK's own log would show the connection's ticket and customers' words. */
const SILENT = { error() {}, warn() {}, info() {}, debug() {}, trace() {} };

/** Takes events over a WebSocket. Feishu gets its acknowledgement when `handle` resolves, and retries if it throws. */
export async function connectToFeishu(
  shop: ShopContext,
  settings: FeishuSettings,
  handle: (type: string, event: unknown) => Promise<object | undefined>,
): Promise<() => void> {
  const { WSClient, EventDispatcher } = await import('@larksuiteoapi/node-sdk');
  const { id, store, log } = shop;
  const report = (error: unknown): void => log.error({ shop: id, cause: messageOf(error) }, 'Feishu connection failed');
  const handler = (type: string) => (event: unknown) =>
    handle(type, event).catch((error) => {
      report(error);
      throw error;
    });
  const eventDispatcher = new EventDispatcher({ logger: SILENT }).register({
    [MESSAGE_EVENT]: handler(MESSAGE_EVENT),
    [CLICK_EVENT]: handler(CLICK_EVENT),
  });

  const connected = (): void => void store.write((tx) => resolveAlert(tx, id, ALERT)).catch(report);
  const client = new WSClient({
    appId: settings.app_id,
    appSecret: settings.app_secret,
    domain: settings.api_url,
    logger: SILENT,
    handshakeTimeoutMs: 15 * SECOND,
    wsConfig: { pingTimeout: 30 },
    onReady: connected,
    onError: alert,
  });
  function alert(error: Error): void {
    report(error);
    const text = new Voice(shop.settings, shop.settings.language).say('notice.not_connected', { cause: error.message });
    store.write((tx) => raiseAlert(tx, id, ALERT, text)).catch(report);
  }

  // The SDK retries some faults for ever without a word, and gives up for good on others.
  const watch = setInterval(() => {
    const { state } = client.getConnectionStatus();
    if (state === 'connected') return connected();
    if (state === 'failed') client.start({ eventDispatcher }).catch(report);
    else alert(new Error(`still ${state}`));
  }, MINUTE).unref();
  await client.start({ eventDispatcher });
  return () => {
    clearInterval(watch);
    client.close({ force: true });
  };
}
