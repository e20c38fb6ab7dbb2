import type { Shop } from '../../conversation/shop.js';
import type { NoticeTarget } from '../../shop/settings/notices.js';
import { sendEmail } from './email.js';
import { postToGroupBot } from './group-bots.js';
import type { Notice, StaffNotifier } from './port.js';
import { postWebhook } from './webhook.js';

function notify(shop: Shop, target: NoticeTarget, notice: Notice): Promise<void> {
  if (target.type === 'email') return sendEmail(target, notice);
  return target.type === 'webhook' ? postWebhook(shop.id, target, notice) : postToGroupBot(target, notice);
}

/** The targets in `notices`. Each is named for its type, and a second of one type is `wecom-2`. */
export function configuredNotifiers(shop: Shop): Map<string, StaffNotifier> {
  return new Map(
    shop.setup.notices.map((target, index, all) => {
      const earlier = all.slice(0, index).filter(({ type }) => type === target.type).length;
      const name = earlier > 0 ? `${target.type}-${earlier + 1}` : target.type;
      return [name, { events: target.events, notify: (notice) => notify(shop, target, notice) }];
    }),
  );
}
