import { z } from 'zod';
import { sendTestNotices } from '../../channels/notices/dispatch.js';
import { recentPayloads } from '../../channels/payloads.js';
import { isoTime } from '../../core/clock.js';
import { XiaoerError } from '../../core/errors.js';
import { idParams, ok, type Routes, replies, timestamp } from '../api.js';
import { ADMINS } from '../auth.js';

/** Feishu's longest message, encrypted, is under half of this. */
const LARGEST_CALLBACK = 512 * 1024;
const MOST_PAYLOADS = 50;

const tags = ['channels'];
const config = { access: ADMINS };

/** Platforms prove themselves with signatures over the bytes that they sent, so each channel gets those bytes. */
const callbackRoutes: Routes = (api, { channels, shop: shopNamed, log }) => {
  api.removeAllContentTypeParsers();
  api.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));
  api.route({
    method: ['GET', 'POST'],
    url: '/channels/:shop/:channel',
    bodyLimit: LARGEST_CALLBACK,
    exposeHeadRoute: false,
    config: { access: 'public' },
    schema: { hide: true, params: z.object({ shop: z.string(), channel: z.string() }) },
    async handler({ method, url, params, headers, body }, reply) {
      const channel = channels.of(shopNamed(params.shop)).channels.get(params.channel);
      if (!channel?.callback) throw new XiaoerError('not_found', `this shop has no channel ${params.channel}`);
      const hungUp = new AbortController();
      reply.raw.once('close', () => hungUp.abort());
      try {
        const response = await channel.callback({
          method,
          query: new URL(url, 'http://localhost').searchParams,
          headers,
          body: Buffer.isBuffer(body) ? body : Buffer.alloc(0),
          signal: hungUp.signal,
        });
        return reply.type(`${response.type}; charset=utf-8`).send(response.body);
      } catch (error) {
        // The platform shows the owner no more than "verification failed".
        if (error instanceof XiaoerError) log.warn({ ...params, cause: error.message }, 'a callback was refused');
        throw error;
      }
    },
  });
};

export const channelRoutes: Routes = async (api, services) => {
  const { channels, shops, store } = services;
  await api.register(async (scope) => callbackRoutes(scope.withTypeProvider(), services));

  // Only a server takes events: a command that opened the same shop would draw some of them away.
  let disconnects: (() => Promise<void>)[] = [];
  api.addHook('onListen', async () => {
    disconnects = shops.map((shop) => channels.connect(shop));
  });
  api.addHook('preClose', async () => void (await Promise.all(disconnects.map((disconnect) => disconnect()))));

  api.get(
    '/api/channels',
    {
      config,
      schema: {
        tags,
        summary: "The shop's channels and notice targets",
        response: replies(
          z.object({
            channels: z.array(z.object({ name: z.string(), callback_path: z.string().nullable() })),
            notice_targets: z.array(z.string()),
          }),
        ),
      },
    },
    async ({ shop }) => {
      const outlets = channels.of(shop);
      return ok({
        channels: [...outlets.channels].map(([name, { callback }]) => ({
          name,
          callback_path: callback ? `/channels/${encodeURIComponent(shop.id)}/${name}` : null,
        })),
        notice_targets: [...outlets.notifiers.keys()],
      });
    },
  );

  api.post(
    '/api/notices/test',
    {
      config,
      schema: {
        tags,
        summary: 'Send a test notice to every target',
        response: replies(z.object({ items: z.array(z.object({ target: z.string(), error: z.string().nullable() })) })),
      },
    },
    async ({ shop }) => ok({ items: shop.scratch ? [] : await sendTestNotices(channels, shop) }),
  );

  const payload = z.object({ message_id: z.string(), arrivals: z.int(), body: z.unknown(), created_at: timestamp });
  api.get(
    '/api/threads/:id/payloads',
    {
      config,
      schema: {
        tags,
        summary: `The last ${MOST_PAYLOADS} payloads that a platform sent for a thread, masked, newest first`,
        params: idParams,
        response: replies(z.object({ items: z.array(payload) })),
      },
    },
    async ({ shop, params }) => {
      const rows = await recentPayloads(store.db, { shop: shop.id, id: params.id }, MOST_PAYLOADS);
      return ok({
        items: rows.map((row) => ({ ...row, body: JSON.parse(row.body), created_at: isoTime(row.created_at) })),
      });
    },
  );
};
