export type Language = 'zh' | 'en';

/** The parts of the API's replies that the widget reads; `/docs` has them in full. */
export interface WidgetSettings {
  shop: string;
  name: string | null;
  language: Language;
  greeting: string | null;
  suggestions: string[];
  color: string;
  longest_message: number;
}

export interface Card {
  type: 'order' | 'product';
  id: string;
  title: string;
  fields: { label: string; value: string }[];
}

export interface Answer {
  trace_id: string | null;
  text: string;
  sources: { title: string }[];
  suggestions: string[];
  cards: Card[];
}

export interface Message extends Answer {
  seq: number;
  role: 'customer' | 'bot' | 'staff';
  message_id: string | null;
  created_at: string;
  attachments: { id?: string }[];
  ask_rating: boolean;
}

export interface Feedback {
  kind: 'reply' | 'ticket';
  subject: string;
  score: number;
  created_at: string;
}

export type ThreadEvent = { type: 'history'; items: Message[] } | { type: 'message'; data: Message };

export type ReplyEvent =
  | { type: 'token'; content: string }
  | { type: 'done'; data: Omit<Answer, 'text'> & { answer: string } }
  | { type: 'error' };

export interface PageContext {
  sku?: string;
  order_id?: string;
}

/** A customer's JWT, or a function that fetches a fresh one. Nothing means an anonymous visitor. */
export type TokenSource = string | null | undefined | (() => Promise<string | null>);

/** `window.Xiaoer`, which exists once the script has run. */
export interface WidgetControls {
  open(): void;
  close(): void;
  send(text: string): void;
  identify(token: TokenSource): void;
  setContext(context: PageContext): void;
  setLanguage(language: Language): void;
}

declare global {
  interface Window {
    Xiaoer?: WidgetControls;
  }
}
