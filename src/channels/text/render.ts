import type { Voice } from '../../shop/replies.js';
import type { Message } from '../../threads/messages.js';
import { inert, toPlainText } from './plain.js';

/** The suggestions that a customer can pick by number. A reply with a numbered list of its own keeps the numbers. */
export function numberedSuggestions({ text, extras: { suggestions = [] } }: Message): string[] {
  return suggestions.length > 1 && !/^\s*\d[.、)]/m.test(text) ? suggestions : [];
}

function offer(voice: Voice, message: Message): string | false {
  const numbered = numberedSuggestions(message).map((suggestion, index) => `${index + 1}. ${suggestion}`);
  if (numbered.length > 0) return [voice.say('channel.pick'), ...numbered].join('\n');
  const quoted = (message.extras.suggestions ?? [])
    .filter((suggestion) => !message.text.includes(suggestion))
    .map((text) => voice.say('channel.quoted', { text }));
  return quoted.length > 0 && voice.say('channel.you_can_say', { suggestions: voice.list(quoted) });
}

/** A stored message for a channel that has text alone. The request for a rating rides along, so it costs no send. */
export function renderMessage(voice: Voice, message: Message, welcomed: boolean): string {
  if (message.role === 'staff') return inert(voice.say('channel.from_staff', { text: message.text }));
  const introduces = ['common.greeting', 'common.identity'].some((key) => message.text.includes(voice.say(key)));
  const parts = [
    !welcomed && !introduces && voice.say('channel.introduction'),
    toPlainText(message.text) || message.text,
    offer(voice, message),
    message.extras.askRating && voice.say('channel.ask_rating'),
  ];
  return inert(parts.filter(Boolean).join('\n'));
}
