import { z } from 'zod';
import { XiaoerError } from '../../core/errors.js';
import type { Attachment } from '../../threads/content.js';
import { parseObject } from '../platform.js';

export const MESSAGE_EVENT = 'im.message.receive_v1';
export const CLICK_EVENT = 'card.action.trigger';

const MOST_PHOTOS = 9;

/** Ids go into the paths of API calls. */
const id = z.string().regex(/^[\w-]{1,200}$/);

const messageEvent = z.object({
  sender: z.object({ sender_type: z.string(), sender_id: z.object({ open_id: id }) }),
  message: z.object({
    message_id: id,
    root_id: z.string().nullish(),
    chat_id: id,
    chat_type: z.string(),
    message_type: z.string(),
    content: z.string(),
    mentions: z
      .array(z.object({ key: z.string(), name: z.string(), id: z.object({ open_id: z.string().nullish() }) }))
      .nullish(),
  }),
});
export type MessageEvent = z.infer<typeof messageEvent>;

const clickEvent = z.object({
  operator: z.object({ open_id: id }),
  action: z.object({ value: z.object({ action: z.string(), id }) }),
  context: z.object({ open_chat_id: z.string().optional() }).optional(),
});
export type ClickEvent = z.infer<typeof clickEvent>;

const postElement = z.object({
  text: z.string().optional(),
  href: z.string().optional(),
  user_id: z.string().optional(),
  image_key: id.optional(),
});
const contentSchema = z.object({
  text: z.string().optional(),
  image_key: id.optional(),
  title: z.string().optional(),
  content: z.array(z.array(postElement)).optional(),
});

function read<Schema extends z.ZodType>(schema: Schema, event: unknown): z.infer<Schema> {
  const { data, error } = schema.safeParse(event);
  if (error) throw new XiaoerError('invalid', `event.${error.issues[0]?.path.join('.')}: missing or malformed`);
  return data;
}

export const readMessageEvent = (event: unknown): MessageEvent => read(messageEvent, event);
export const readClickEvent = (event: unknown): ClickEvent => read(clickEvent, event);

export interface Said {
  text: string;
  photos: string[];
  attachments: Attachment[];
}

/** A message's words and pictures. A mention of the bot is dropped, and one of a person becomes their name. */
export function readContent({ message }: MessageEvent, botId: string | undefined): Said {
  const { message_id, message_type: type, mentions } = message;
  const readable = ['text', 'post', 'image'].includes(type);
  const parsed = readable ? contentSchema.safeParse(parseObject(message.content)).data : undefined;
  const { title = '', content: lines = [], ...single } = parsed ?? {};
  const rows: z.infer<typeof postElement>[][] = [[{ text: title }], [single], ...lines];
  const text = rows
    .map((row) => row.map(({ text, href, user_id }) => user_id ?? [text, href].filter(Boolean).join(' ')).join(''))
    .join('\n')
    .replace(/@_user_\d+/g, (key) => {
      const mention = mentions?.find((one) => one.key === key);
      return mention ? (mention.id.open_id === botId ? '' : `@${mention.name}`) : key;
    })
    .trim();
  const photos = rows.flat().flatMap(({ image_key }) => (image_key ? [`${message_id}/${image_key}`] : []));
  return {
    text,
    photos: photos.slice(0, MOST_PHOTOS),
    attachments: parsed ? [] : [{ type: type === 'audio' ? 'voice' : 'other' }],
  };
}
