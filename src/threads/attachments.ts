import { XiaoerError } from '../core/errors.js';
import { newSecret } from '../core/ids.js';
import type { Db, Tx } from '../storage/store.js';
import { createTable, type TableSet } from '../storage/table-set.js';
import type { Attachment } from './content.js';

export interface AttachmentRow {
  id: string;
  shop: string;
  user_id: string;
  media_type: string;
  content: Uint8Array;
  created_at: number;
}

declare module '../storage/store.js' {
  interface Tables {
    attachments: AttachmentRow;
  }
}

export const attachmentTables: TableSet[] = [
  {
    name: 'attachments',
    tables: ['attachments'],
    holds: 'traffic',
    migrations: [
      (tx) =>
        createTable(
          tx,
          'attachments',
          { id: 'text', shop: 'text', user_id: 'text', media_type: 'text', created_at: 'bigint', content: 'bytes' },
          { primary: ['id'], indexes: [['shop', 'user_id']] },
        ),
    ],
    async erase({ db }, { shop, userIds }) {
      await db.deleteFrom('attachments').where('shop', '=', shop).where('user_id', 'in', userIds).execute();
    },
    async expire({ db }, shop, { conversations }) {
      const withStaff = db
        .selectFrom('threads')
        .select('user_id')
        .where('shop', '=', shop)
        .where('ticket_id', 'is not', null);
      await db
        .deleteFrom('attachments')
        .where('shop', '=', shop)
        .where('created_at', '<', conversations)
        .where('user_id', 'not in', withStaff)
        .execute();
    },
  },
];

export const LARGEST_PHOTO = 10 * 1024 * 1024;

/** How each format's first bytes read in hex. SVG is left out because it can carry scripts. */
const SIGNATURES = {
  'image/jpeg': /^ffd8ff/,
  'image/png': /^89504e470d0a1a0a.{8}49484452/,
  'image/gif': /^474946383[79]61/,
  'image/webp': /^52494646.{8}57454250565038/,
};
export const PHOTO_TYPES = Object.keys(SIGNATURES);

/** Stores a customer's photo. Its type is read from its bytes, whatever the sender claimed. */
export async function storePhoto(tx: Tx, shop: string, userId: string, content: Uint8Array): Promise<Attachment> {
  if (content.length > LARGEST_PHOTO)
    throw new XiaoerError('too_large', `photo: must be at most ${LARGEST_PHOTO / 2 ** 20} MB`);
  const head = Buffer.from(content.subarray(0, 16)).toString('hex');
  const [mediaType] = Object.entries(SIGNATURES).find(([, signature]) => signature.test(head)) ?? [];
  if (!mediaType) throw new XiaoerError('invalid', 'photo: must be a JPEG, PNG, GIF or WebP image');
  const id = newSecret('photo');
  await tx.db
    .insertInto('attachments')
    .values({ id, shop, user_id: userId, media_type: mediaType, content, created_at: tx.now })
    .execute();
  return { type: 'image', id };
}

/** With `userId`, someone else's photo is as missing as one that never existed. */
export async function getPhoto(db: Db, shop: string, id: string, userId?: string): Promise<AttachmentRow> {
  const photo = await db
    .selectFrom('attachments')
    .selectAll()
    .where((eb) => eb.and({ shop, id, user_id: userId }))
    .executeTakeFirst();
  if (!photo) throw new XiaoerError('not_found', `there is no attachment ${id}`);
  return photo;
}

/** The photos `ids` as a message carries them, if all are this user's. */
export async function ownPhotos(db: Db, shop: string, userId: string, ids: string[]): Promise<Attachment[]> {
  const owned = await db
    .selectFrom('attachments')
    .select('id')
    .where((eb) => eb.and({ shop, user_id: userId }))
    .where('id', 'in', ids)
    .execute();
  const missing = ids.find((id) => !owned.some((row) => row.id === id));
  if (missing) throw new XiaoerError('invalid', `attachments: this user has uploaded no ${missing}`);
  return ids.map((id) => ({ type: 'image', id }));
}
