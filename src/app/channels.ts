import { openFeishu } from '../channels/feishu/channel.js';
import { ChannelHub, type ChannelPlugins } from '../channels/hub.js';
import { deliverNotice, queueNotice, sendNotice } from '../channels/notices/dispatch.js';
import { flushOutbox } from '../channels/outbox.js';
import { admitPhotoLost, attachPhotos, fetchPhotos } from '../channels/photos.js';
import { type Delivery, holdUnsent, pushUnsent } from '../channels/push.js';
import { openWechat } from '../channels/wechat/channel.js';
import type { Services } from '../conversation/services.js';
import type { Job, JobHandler } from '../storage/job-runner.js';
import { deliverMessage } from '../threads/messages.js';
import { staffNotice } from '../threads/notices.js';

type InThread = { threadId: string };

export function wireChannels({ inbox, jobs, store, shop }: Services, plugins: ChannelPlugins = {}): ChannelHub {
  const channels = { wechat: openWechat, feishu: openFeishu, ...plugins.channels };
  const hub = new ChannelHub(inbox, { channels, notifiers: plugins.notifiers });
  const outletsOf = (job: Job<unknown>) => hub.of(shop(job.shop));

  const deliveryOf = (job: Job<InThread>): Delivery => ({
    shop: shop(job.shop),
    outlets: outletsOf(job),
    threadId: job.payload.threadId,
  });
  const push: JobHandler<InThread> = {
    run: (job) => pushUnsent(deliveryOf(job), job.attempt),
    onDead: (tx, job) => holdUnsent(tx, deliveryOf(job)),
  };
  jobs.handle<InThread & { seq: number }>(deliverMessage, push);
  jobs.handle(flushOutbox, push);
  jobs.handle(fetchPhotos, {
    run: (job) => attachPhotos(shop(job.shop), outletsOf(job), job.payload),
    maxAttempts: 6,
    onDead: (tx, job) => admitPhotoLost(tx, shop(job.shop), job.payload.threadId),
  });

  jobs.handle(staffNotice, {
    async run(job) {
      const outlets = outletsOf(job);
      if (outlets.notifiers.size > 0)
        await store.write((tx) => queueNotice(tx, job.shop, outlets, job.payload, job.id));
    },
  });
  jobs.handle(sendNotice, {
    run: (job) => deliverNotice(shop(job.shop), outletsOf(job), job.payload, job.attempt),
    // About a day, so that a receiver which is down overnight misses nothing.
    maxAttempts: 36,
  });
  return hub;
}
