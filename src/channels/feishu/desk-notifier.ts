import type { Shop } from '../../conversation/shop.js';
import type { Notice, StaffNotifier } from '../notices/port.js';
import { inert } from '../text/plain.js';
import type { FeishuApi } from './api.js';
import { cardOf, toCard } from './cards.js';

/** The card itself says all there is to these. Any other notice is also written in its thread, which alerts people. */
const ON_THE_CARD: Notice['type'][] = [
  'ticket.opened',
  'ticket.closed',
  'approval.requested',
  'approval.decided',
  'case.changed',
];
const ABOUT_A_MESSAGE: Notice['type'][] = ['ticket.message', 'ticket.undelivered'];

/** Keeps one card for each ticket and case in the staff's group, with its news in the card's thread. */
export function deskNotifier(shop: Shop, api: FeishuApi, chatId: string): StaffNotifier {
  const { store } = shop;
  return {
    async notify(notice) {
      const { key, type, record, title, lines } = notice;
      if (!record) return void (await api.send({ chatId }, { card: toCard(shop, notice) }, key));
      const row = { shop: shop.id, record_id: record.id, chat_id: chatId };
      const known = await store.db
        .selectFrom('desk_cards')
        .select('message_id')
        .where((eb) => eb.and(row))
        .orderBy('created_at', 'desc')
        .executeTakeFirst();
      // A case that never needed staff gets no card just for moving on.
      if (!known && type === 'case.changed') return;
      const aboutMessage = ABOUT_A_MESSAGE.includes(type);
      let cardId = known?.message_id;
      if (!cardId || !aboutMessage) {
        const card = await cardOf(shop, record);
        if (!card) return;
        if (!cardId || !(await api.updateCard(cardId, card))) {
          const message_id = await api.send({ chatId }, { card }, `${key}-card`);
          await store.write(({ db, now }) =>
            db
              .insertInto('desk_cards')
              .values({ ...row, message_id, created_at: now })
              .onConflict((conflict) => conflict.doNothing())
              .execute(),
          );
          if (!aboutMessage) return;
          cardId = message_id;
        }
      }
      if (ON_THE_CARD.includes(type)) return;
      const text = inert([title, ...(aboutMessage ? lines : [])].join('\n'));
      await api.send({ chatId, replyTo: cardId, inThread: true }, { text }, key);
    },
  };
}
