import type { Shop } from '../../conversation/shop.js';
import type { NoticeType } from '../../shop/settings/notices.js';

/** Something for staff, read from its record at the time of sending. */
export interface Notice {
  /** The same on every retry. */
  key: string;
  type: NoticeType | 'test';
  /** When it happened. */
  at: number;
  /** In the shop's language. It never holds a customer's words. */
  title: string;
  /** These do hold a customer's words: show them as text, never as markup. */
  lines: string[];
  /** Into the console, once `public_url` is set. */
  link?: string;
  /** The ticket or case that it is about. */
  record?: { kind: 'ticket' | 'case'; id: string };
  /** The facts, for programs. */
  data: Record<string, unknown>;
}

/** Somewhere that staff hear of things. */
export interface StaffNotifier {
  /** Default: every type. */
  events?: readonly NoticeType[];
  /** A throw is retried, for this notifier alone. Its message reaches the log, so it must hold no secret. */
  notify(notice: Notice): Promise<void>;
}

/** Called for each shop, and again when its settings change. It gives nothing for a shop that lacks the notifier. */
export type OpenNotifier = (shop: Shop) => StaffNotifier | undefined;
