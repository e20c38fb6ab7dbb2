import type { z } from 'zod';
import { SECOND } from '../../../core/clock.js';
import { XiaoerError } from '../../../core/errors.js';
import { RELEASE_TOPIC } from '../../../shop/releases.js';
import { RESYNC, type StoreEvent } from '../../../storage/store.js';
import { DESK_TOPIC } from '../../../threads/notices.js';
import { THREAD_TOPIC } from '../../../threads/threads.js';
import type { Routes } from '../../api.js';
import { type EventStream, openEventStream } from '../../event-stream.js';
import { streamReplies } from '../chat.js';
import { forStaff } from './common.js';
import type { staffEventSchema } from './desk-schemas.js';

/** Changes are gathered for this long, so a busy shop sends a few events a second and not a thousand. */
const GATHERING = SECOND / 4;
const MOST_IDS = 200;
const MOST_STREAMS = 1000;

function summarise(events: Iterable<StoreEvent>): z.infer<typeof staffEventSchema> {
  const all = [...events];
  const idsOf = (wanted: string): string[] => all.filter(({ topic }) => topic === wanted).map(({ id }) => id);
  if (all.length > MOST_IDS || idsOf(RESYNC).length > 0) return { type: 'resync' };
  return {
    type: 'change',
    desk: idsOf(DESK_TOPIC),
    threads: idsOf(THREAD_TOPIC),
    releases: idsOf(RELEASE_TOPIC).length > 0,
  };
}

export const staffEventRoutes: Routes = (api, { store }) => {
  const streams = new Set<EventStream>();
  let closing = false;
  api.addHook('preClose', async () => {
    closing = true;
    for (const stream of streams) stream.end();
  });

  api.get(
    '/api/events',
    {
      config: forStaff,
      exposeHeadRoute: false,
      schema: {
        tags: ['inbox'],
        summary: 'Hear when anything that staff see changes',
        description:
          'Events: `{type: "resync"}`, first and whenever too much has changed to list, and `{type: "change", desk, threads, releases}`. They carry ids only.',
        response: streamReplies,
      },
    },
    async (request, reply) => {
      if (closing || streams.size >= MOST_STREAMS)
        throw new XiaoerError('unavailable', 'this server takes no more live connections; try again shortly');
      const stream = openEventStream(reply.header('connection', 'close'));
      const gathered = new Map<string, StoreEvent>();
      let timer: NodeJS.Timeout | undefined;

      async function flush(): Promise<void> {
        await api.identify(request);
        stream.send(summarise(gathered.values()));
        gathered.clear();
        timer = undefined;
      }
      function hear(event: StoreEvent): void {
        if (event.topic !== RESYNC && event.shop !== request.shop.id) return;
        if (gathered.size <= MOST_IDS) gathered.set(`${event.topic} ${event.id}`, event);
        timer ??= setTimeout(() => flush().catch(stream.end), GATHERING);
      }

      const subscriptions = [DESK_TOPIC, THREAD_TOPIC, RELEASE_TOPIC, RESYNC].map((topic) =>
        store.subscribe(topic, hear),
      );
      streams.add(stream);
      stream.onClose(() => {
        streams.delete(stream);
        clearTimeout(timer);
        for (const unsubscribe of subscriptions) unsubscribe();
      });
      stream.send({ type: 'resync' });
    },
  );
};
