import { SECOND } from '../core/clock.js';
import { newId } from '../core/ids.js';
import { repeat } from '../core/repeat.js';
import { causeOf } from '../storage/outage.js';
import { RESYNC } from '../storage/store.js';
import { FOLDER_PARTS, type OpenShop } from './shop.js';

const LOADED = 'folder-loaded';
const ALIVE = 'replica-alive';
const BEATS_MISSED = 4;

/**
 * Replicas serve the settings and order files of whichever loaded its folder last. When that one has gone, as after a
 * deploy that was undone, the rest load theirs again. While it lives they don't, so differing folders cannot flap.
 * Returns how to stop.
 */
export async function reclaimFolder(shop: OpenShop, beat = 5 * SECOND): Promise<() => Promise<void>> {
  const { store, log } = shop;
  const me = newId('replica');
  const say = (topic: string): Promise<void> => store.write(async (tx) => tx.publish({ topic, shop: shop.id, id: me }));
  let loadedAfterMe: string | undefined;
  let missed = 0;

  async function tick(): Promise<void> {
    await say(ALIVE);
    const gone = loadedAfterMe;
    if (gone === undefined || ++missed < BEATS_MISSED) return;
    missed = 0;
    for (const part of FOLDER_PARTS) await shop.reload(part);
    await say(LOADED);
    if (loadedAfterMe === gone) loadedAfterMe = undefined;
  }

  const stops = [
    store.subscribe(LOADED, (event) => {
      if (event.shop === shop.id && event.id !== me) [loadedAfterMe, missed] = [event.id, 0];
    }),
    ...[ALIVE, RESYNC].map((topic) =>
      store.subscribe(topic, ({ id }) => {
        if (topic === RESYNC || id === loadedAfterMe) missed = 0;
      }),
    ),
  ];
  await say(LOADED);
  const stopBeating = repeat(beat, () =>
    tick().catch((error) =>
      log.error({ shop: shop.id, cause: causeOf(error) }, 'cannot keep the shop folder in force'),
    ),
  );
  return async () => {
    for (const stop of stops) stop();
    await stopBeating();
  };
}
