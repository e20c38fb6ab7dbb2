import type { Language } from '../../core/language.js';
import type { Ask } from '../../dialogue/commands.js';
import { type Deciding, need } from '../../dialogue/needs.js';
import type { Turn } from '../../dialogue/turn.js';
import { itemId, type Profile, type Setting } from '../../memory/profile.js';
import { namedByWords, ofLatestConversation, type PastFact, refersBack } from '../../memory/recall.js';
import { type MemoryRequest, readRequest, refusalOf, withoutRequestWords } from '../../memory/requests.js';
import { Voice } from '../../shop/replies.js';

export { recallSubject } from './recall.js';

type Request<Type> = Extract<MemoryRequest, { type: Type }>;

export function greeting({ voice, profile: { name } }: Turn): string {
  return name ? voice.say('memory.greeting', { name }) : voice.say('common.greeting');
}

export function* changeMemory(turn: Turn, text: string): Deciding {
  const { reply, voice, customer } = turn;
  const request = readRequest(text);
  if (customer.trust === 'public') return reply.say(voice.say('memory.not_here'));
  switch (request.type) {
    case 'save':
      // The part that was sent here may be a bare "remember", with the rest in the next clause.
      return save(turn, request.settings.length > 0 ? request : { ...request, refusal: refusalOf(turn.text) });
    case 'show':
      return yield* show(turn);
    case 'history':
      return yield* recount(turn);
    case 'forget':
      return yield* forget(turn, request, text);
    case 'consent':
    case 'withdraw':
      reply.cause('setConsent', { given: request.type === 'consent' });
      return reply.say(voice.say(request.type === 'consent' ? 'memory.consented' : 'memory.withdrawn'));
    case 'erase':
      forgetEverything(turn);
      reply.say(voice.say('memory.erase_by_staff'));
      return reply.handOff('privacy', {
        note: new Voice(turn.settings, turn.settings.language).say('memory.erase_note'),
      });
  }
}

/** False, with nothing said, if memory holds no answer. A question never changes what is remembered. */
export function* answerFromMemory(turn: Turn, { text }: Ask): Deciding<boolean> {
  const { type } = readRequest(text);
  if (type === 'show' || type === 'history') yield* changeMemory(turn, text);
  else if (refersBack(text)) yield* recount(turn);
  else return false;
  return true;
}

function save(turn: Turn, { settings, refusal }: Request<'save'>): void {
  const { reply } = turn;
  if (settings.length > 0 && turn.profile.optedOut) {
    reply.say(turn.voice.say('memory.is_off'));
    return;
  }
  if (settings.length > 0) reply.cause('saveToProfile', { settings });

  const chosen = Object.fromEntries(settings.map(({ kind, value }) => [kind, value]));
  const language = (chosen.language as Language | undefined) ?? turn.voice.language;
  const voice = new Voice(turn.settings, language, chosen.style ? chosen.style === 'brief' : turn.voice.brief);
  // The rest of this reply is already in the new style.
  turn.voice = voice;
  for (const { kind, value } of settings)
    reply.say(voice.say(`memory.saved_${kind === 'style' ? value : kind}`, { value }));
  if (refusal) reply.say(voice.say(`memory.declined_${refusal}`));
  else if (settings.length === 0) reply.say(voice.say('memory.what_can_be_kept'));
}

function* show({ reply, voice, profile }: Turn): Deciding {
  if (profile.optedOut) return reply.say(voice.say('memory.is_off'));
  const items = describe(voice, settingsOf(profile), yield* need('pastFacts'));
  if (!items) return reply.say(voice.say('memory.nothing'));
  reply.say(voice.sentences([voice.say('memory.shown', { items }), voice.say('memory.how_to_forget')]));
}

function* recount({ reply, voice, state }: Turn): Deciding {
  const all = yield* need('pastFacts');
  const earlier = all.filter((fact) => fact.conversation_id !== state.conversationId);
  const facts = ofLatestConversation(earlier.length > 0 ? earlier : all);
  if (!facts[0]) return reply.say(voice.say('memory.no_history'));
  reply.say(
    voice.say('memory.last_time', { date: voice.date(facts[0].last_used_at), items: describe(voice, [], facts) }),
  );
}

function* forget(turn: Turn, { kinds, everything }: Request<'forget'>, text: string): Deciding {
  const { reply, voice, state, understanding } = turn;
  const named = withoutRequestWords(text);
  if (!named && (everything || kinds.length === 0)) return forgetEverything(turn);
  const saved = settingsOf(turn.profile);
  const preferences = saved
    .filter((setting) => setting.kind === 'preference')
    .map((setting) => ({ setting, subject: '', label: setting.value, skus: [] }));
  const namedPreferences = namedByWords(preferences, named).map(({ setting }) => setting);
  // To a customer, "my preferences" are everything that they asked for.
  const ofKinds = saved.filter(({ kind }) => kinds.includes(kind) || kinds.includes('preference'));
  const settings = namedPreferences.length > 0 ? namedPreferences : ofKinds;
  const facts = settings.length > 0 ? [] : namedByWords(yield* need('pastFacts'), named, understanding.entities.skus);
  if (settings.length + facts.length === 0)
    return everything && kinds.length === 0 ? forgetEverything(turn) : reply.say(voice.say('memory.nothing_to_forget'));

  reply.cause('forgetSome', { itemIds: settings.map(itemId), facts });
  const stays = (id: string): boolean => !facts.some((fact) => fact.subject === id);
  Object.assign(state, { orderIds: state.orderIds.filter(stays), skus: state.skus.filter(stays) });
  reply.say(voice.say('memory.forgot', { items: describe(voice, settings, facts) }));
}

function forgetEverything({ reply, voice, state }: Turn): void {
  reply.cause('forgetAll', {});
  Object.assign(state, { orderIds: [], skus: [], lastAsk: undefined });
  reply.say(voice.say('memory.forgot_all'));
}

function settingsOf({ style, language, name, preferences = [] }: Profile): Setting[] {
  const single = Object.entries({ style, language, name }).filter(([, value]) => value !== undefined);
  return [...single, ...preferences.map((value) => ['preference', value])].map(
    ([kind, value]) => ({ kind, value }) as Setting,
  );
}

function describe(voice: Voice, settings: Setting[], facts: PastFact[]): string {
  return voice.list([
    ...settings.map(({ kind, value }) =>
      voice.say(`memory.item_${kind === 'style' || kind === 'language' ? value : kind}`, { value }),
    ),
    ...facts.map(({ kind, subject, label }) => voice.say(`memory.fact_${kind}`, { subject, label })),
  ]);
}
