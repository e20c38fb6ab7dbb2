import type { Shop } from '../conversation/shop.js';
import { XiaoerError } from '../core/errors.js';
import { defineJob } from '../storage/jobs.js';
import type { Db, Tx } from '../storage/store.js';
import { storePhoto } from '../threads/attachments.js';
import { listMessages, type Message, postMessage } from '../threads/messages.js';
import { findThread, THREAD_TOPIC, type ThreadKey } from '../threads/threads.js';
import type { Outlets } from './hub.js';
import { voiceIn } from './outbox.js';
import { isFinal } from './platform.js';

interface PhotoJob {
  threadId: string;
  seq: number;
  /** The platform's ids, in the order of the message's attachments. */
  photos: string[];
}

/** A download can outlast the few seconds that a platform waits for its acknowledgement, so it is a job. */
export const fetchPhotos = defineJob<PhotoJob>('fetch-photos');

export async function messageAt(db: Db, thread: ThreadKey, seq: number): Promise<Message | undefined> {
  const { items } = await listMessages(db, thread, { limit: 1, cursor: String(seq - 1) });
  return items.find((message) => message.seq === seq);
}

export async function attachPhotos(shop: Shop, { channels }: Outlets, job: PhotoJob): Promise<void> {
  const { store } = shop;
  const { threadId, seq, photos } = job;
  const thread = await findThread(store.db, { shop: shop.id, id: threadId });
  const channel = thread && channels.get(thread.channel);
  if (!thread || !channel?.fetchPhoto) return;
  try {
    for (const [index, id] of photos.entries()) {
      if ((await messageAt(store.db, thread, seq))?.extras.attachments?.[index]?.id) continue;
      const content = await channel.fetchPhoto(id);
      await store.write(async (tx) => {
        // Erasure locks the thread too, so it either takes this photo along or leaves no message to attach it to.
        const locked = tx.db.updateTable('threads').set({ updated_at: tx.now });
        await locked.where((eb) => eb.and({ shop: shop.id, id: threadId })).execute();
        const extras = (await messageAt(tx.db, thread, seq))?.extras;
        if (!extras?.attachments) return;
        extras.attachments[index] = await storePhoto(tx, shop.id, thread.user_id, content);
        await tx.db
          .updateTable('messages')
          .set({ extras: JSON.stringify(extras) })
          .where((eb) => eb.and({ shop: shop.id, thread_id: threadId, seq }))
          .execute();
        tx.publish({ topic: THREAD_TOPIC, shop: shop.id, id: threadId });
      });
    }
  } catch (error) {
    const isNoPhoto = error instanceof XiaoerError && error.code !== 'unavailable';
    if (!isNoPhoto && !isFinal(error)) throw error;
    await store.write((tx) => admitPhotoLost(tx, shop, threadId));
  }
}

/** The customer has been told that staff can see the picture, so they must hear when that is not so. */
export async function admitPhotoLost(tx: Tx, shop: Shop, id: string): Promise<void> {
  const thread = await findThread(tx.db, { shop: shop.id, id });
  if (thread) await postMessage(tx, thread, { role: 'bot', text: voiceIn(shop, thread).say('channel.photo_lost') });
}
